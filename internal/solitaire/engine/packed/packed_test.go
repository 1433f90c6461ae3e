package packed_test

import (
	"maps"
	"slices"
	"testing"

	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/testgames"
	"diplomat/solitaire"
)

// describe writes a position down without regard to pile order or talon indexes.
func describe(b *packed.Board, p packed.Position) string {
	if b.AwaitsRefill(&p) {
		b.Apply(&p, packed.Turn)
	}
	text := p.Once.String() + "|" + p.Twice.String() + "|" + string('0'+rune(p.RedealsLeft))
	for _, part := range []packed.Talon{p.Waste(), p.Stock()} {
		for text += "|"; !part.Empty(); part = part.Rest() {
			text += b.Cards[part.First()].String()
		}
	}
	slices.Sort(p.Piles[:])
	for _, pile := range p.Piles {
		text += "/" + string('a'+rune(pile.Run()))
		for i := range pile.Height() {
			text += pile.At(i).String()
		}
	}
	return text
}

func describeAfter(t *testing.T, g *solitaire.Game, moves ...solitaire.Move) string {
	t.Helper()
	g = g.Clone()
	if err := g.Play(moves...); err != nil {
		t.Fatalf("%v\n%s then %s", err, g.Record(), solitaire.JoinMoves(moves))
	}
	var b packed.Board
	return describe(&b, b.Load(testgames.Open(g)))
}

func eachPosition(visit func(g *solitaire.Game, b *packed.Board, p packed.Position)) {
	for _, v := range solitaire.Variants() {
		for seed := range uint64(4) {
			testgames.Wander(v, seed, 250, func(g *solitaire.Game, _ solitaire.Move) {
				var b packed.Board
				visit(g, &b, b.Load(testgames.Open(g)))
			})
		}
	}
}

func TestCompleteStepsReachWhatTheRulesReach(t *testing.T) {
	eachPosition(func(g *solitaire.Game, b *packed.Board, p packed.Position) {
		want, got := map[string]bool{}, map[string]bool{}
		for _, m := range g.Legal() {
			if m.From != solitaire.Foundation || !b.Safe(&p).Has(m.Card) {
				want[describeAfter(t, g, m)] = true
			}
		}
		delete(want, describe(b, p))
		steps := b.Steps(&p, packed.Complete, nil)
		if p.CanTurn() {
			steps = append(steps, packed.Turn)
		}
		for _, step := range steps {
			next := p
			b.Apply(&next, step)
			got[describe(b, next)] = true
		}
		delete(got, describe(b, p))
		if !maps.Equal(got, want) {
			t.Fatalf("after\n%s got %v\nwant %v", g.Record(), got, want)
		}
	})
}

func TestStepsSpellAsLegalMoves(t *testing.T) {
	runs := 0
	eachPosition(func(g *solitaire.Game, b *packed.Board, p packed.Position) {
		settled := p
		b.Settle(&settled)
		for _, step := range b.Steps(&settled, packed.Thorough, nil) {
			next := settled
			b.Play(&next, step)
			if got, want := describeAfter(t, g, b.Spell(p, []packed.Step{step})...), describe(b, next); got != want {
				t.Fatalf("step %v gives %s, want %s", step, got, want)
			}
			if step.Count > 1 {
				runs++
			}
		}
	})
	if runs == 0 {
		t.Fatal("no run was moved")
	}
}

func TestACardWaitsWhileItsTwinOrALowerCardMayNeedThePlace(t *testing.T) {
	for _, c := range []struct {
		game        solitaire.Variant
		foundations [4][2]card.Rank
		card        string
		safe        bool
	}{
		{solitaire.Diplomat, [4][2]card.Rank{}, "AH", true},
		{solitaire.Diplomat, [4][2]card.Rank{2: {1, 0}}, "2H", false},
		{solitaire.Diplomat, [4][2]card.Rank{2: {1, 1}}, "2H", true},
		{solitaire.Diplomat, [4][2]card.Rank{{1, 1}, {1, 1}, {2, 2}, {1, 0}}, "3H", false},
		{solitaire.Diplomat, [4][2]card.Rank{{1, 1}, {1, 1}, {2, 2}, {1, 1}}, "3H", true},
		{solitaire.FortyAndEight, [4][2]card.Rank{2: {6, 6}}, "7H", true},
		{solitaire.FortyAndEight, [4][2]card.Rank{2: {6, 5}}, "7H", false},
	} {
		var b packed.Board
		p := b.Load(solitaire.View{Variant: c.game, Foundations: c.foundations})
		if subject, _ := card.Parse(c.card); b.Safe(&p).Has(subject) != c.safe {
			t.Errorf("%v with %v: %s safe is not %v", c.game, c.foundations, c.card, c.safe)
		}
	}
}
