package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"diplomat/card"
	"diplomat/internal/table/logic"
	"diplomat/table"
)

// fittingDeals lists, by brute force, every way to deal the hidden cards. It shares no search with package logic.
func fittingDeals(p *Puzzle) (deals [][4]card.Set) {
	var hands [4]card.Set
	var deal func(rest []card.Card)
	deal = func(rest []card.Card) {
		if len(rest) == 0 {
			deals = append(deals, hands)
			return
		}
		for s := 1; s < len(p.Hands); s++ {
			if before := hands[s]; before.Len() < p.Hands[s].Len() {
				hands[s] |= card.SetOf(rest[0])
				deal(rest[1:])
				hands[s] = before
			}
		}
	}
	deal(p.Hidden().Cards())
	return deals
}

// unfoldAtRandom plays a puzzle by marks that the generator never planned, and judges every open square at each step.
func unfoldAtRandom(t *testing.T, p *Puzzle, random *rand.Rand) {
	deals, clues := fittingDeals(p), p.Clues()
	var marks logic.Grid
	var shown []int
	for marks.Placed() != p.Hidden() {
		more := p.Unfold(marks, shown)
		if added := len(more) - len(shown); added > 2 || len(more) == 0 || !slices.Equal(more[:len(shown)], shown) {
			t.Fatalf("%s: clues %v unfold to %v", p.Code(), shown, more)
		}
		for _, clue := range more[len(shown):] {
			e := clues[clue]
			deals = slices.DeleteFunc(deals, func(d [4]card.Set) bool { return e.Question.Answer(d[e.Target-1]) != e.Yes })
		}
		shown = more
		var possible [4]card.Set
		certain := [4]card.Set{0, card.Deck, card.Deck, card.Deck}
		for _, d := range deals {
			for s, hand := range d {
				possible[s], certain[s] = possible[s]|hand, certain[s]&hand
			}
		}
		var forced []logic.Mark
		for s := table.Seat(2); int(s) <= len(p.Hands); s++ {
			for c := range (p.Hidden() &^ marks.Placed() &^ marks.Lacks[s]).All() {
				for m, want := range map[logic.Mark]bool{{Seat: s, Card: c, Holds: true}: certain[s-1].Has(c), {Seat: s, Card: c}: !possible[s-1].Has(c)} {
					if got := p.Showing(shown).Follows(marks, m); got != want {
						t.Fatalf("%s, clues %v: %v follows: %t, want %t", p.Code(), shown, m, got, want)
					} else if want {
						forced = append(forced, m)
					}
				}
			}
		}
		step, found := p.Showing(shown).Hint(marks)
		if !found {
			t.Fatalf("%s: stuck with clues %v", p.Code(), shown)
		}
		for m := range step.Marks.Marks() {
			if !slices.Contains(forced, m) {
				t.Fatalf("%s, clues %v: the hint's %v is marked already, or would be turned back", p.Code(), shown, m)
			}
		}
		marks.Add(forced[random.IntN(len(forced))])
		marks = p.WithLastPlaces(marks)
	}
}

func TestAMarkIsAcceptedExactlyWhenItFollowsAndNobodyIsStuck(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	unfoldAtRandom(t, First(), random)
	for day := range 21 {
		p, err := Daily(time.Date(2027, 3, 1+day, 0, 0, 0, 0, time.UTC))
		if err != nil {
			t.Fatal(err)
		}
		unfoldAtRandom(t, p, random)
	}
}
