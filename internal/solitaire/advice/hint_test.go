package advice

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/solitaire/engine/testgames"
	"diplomat/solitaire"
)

var (
	numberedPile = regexp.MustCompile(`(?i)pile \d`)
	unworded     = regexp.MustCompile(`<nil>|solHint|  |[^.]$`)
)

func weakHinter() *Hinter { return NewHinter(1000) }

func TestPlansNeverLoopAndTheirReasonsAreTrue(t *testing.T) {
	count := map[Gain]int{}
	for _, v := range solitaire.Variants() {
		spoilt := testgames.Wander(v, 7, 60, func(*solitaire.Game, solitaire.Move) {})
		for _, g := range []*solitaire.Game{deal(v, 50_004), spoilt} {
			hinter, seen := weakHinter(), map[string]bool{}
			for plan := hinter.Hint(g); plan.Gain != GainNone; plan = hinter.Hint(g) {
				position := fmt.Sprint(g.View())
				if seen[position] {
					t.Fatalf("hints came back to a position:\n%s", g.Record())
				}
				seen[position] = true
				count[plan.Gain]++
				before := g.Clone()
				play(t, g, plan.Moves()...)
				said := plan.Words().String()
				if !gainHolds(plan, before, g) || !reasonHolds(plan.Reason, plan, before, g) || !reasonHolds(plan.Aside, plan, before, g) {
					t.Fatalf("%s, %q is not true of %v after\n%s", plan.Gain, said, plan.Moves(), before.Record())
				}
				for _, language := range message.Languages {
					if text := plan.Words().In(language); unworded.MatchString(text) {
						t.Fatalf("%q is not whole", text)
					}
				}
				if numberedPile.MatchString(said) {
					t.Fatalf("%q numbers a pile", said)
				}
			}
		}
	}
	if 9*count[GainReady] > count[GainHome]+count[GainSpace]+count[GainWaste]+count[GainOrder] {
		t.Errorf("more than one plan in ten is merely ready: %v", count)
	}
}

// tally counts a position afresh, in the order of the real gains.
func tally(g *solitaire.Game) (counts [4]int) {
	view := g.View()
	counts[0], counts[2] = g.Home(), -len(view.Waste)
	for _, pile := range view.Piles {
		counts[1] += 1 - min(len(pile), 1)
		for i := range len(pile) - 1 {
			if !view.Variant.Rules().Fits(pile[i+1], pile[i]) {
				counts[3]--
			}
		}
	}
	return counts
}

func gains(before, after *solitaire.Game) (won []Gain) {
	for i, gain := range []Gain{GainHome, GainSpace, GainWaste, GainOrder} {
		if tally(after)[i] > tally(before)[i] {
			won = append(won, gain)
		}
	}
	return won
}

func gainHolds(plan Plan, before, after *solitaire.Game) bool {
	moves := plan.Moves()
	turns := slices.Contains(moves, solitaire.Draw()) || slices.Contains(moves, solitaire.Redeal())
	switch plan.Gain {
	case GainDraw:
		return turns && len(moves) == 1
	case GainReady:
		return !turns && gains(before, after) == nil
	}
	return !turns && slices.Contains(gains(before, after), plan.Gain)
}

// anyMove reports whether some move passes a test: one of a line as it is played, or with no line any legal one.
func anyMove(g *solitaire.Game, line []solitaire.Move, test func(m solitaire.Move, c card.Card, was, now *solitaire.Game) bool) bool {
	moves := line
	if line == nil {
		moves = g.Legal()
	}
	for _, m := range moves {
		c, _ := g.Moved(m)
		now := g.Clone()
		if now.Play(m) == nil && m != solitaire.Draw() && test(m, c, g, now) {
			return true
		}
		if line != nil {
			g = now
		}
	}
	return false
}

func tops(view solitaire.View) (cards []card.Card) {
	for _, pile := range view.Piles {
		cards = append(cards, pile[max(len(pile)-1, 0):]...)
	}
	return cards
}

func reasonHolds(r Reason, plan Plan, before, after *solitaire.Game) bool {
	view, end, fits := before.View(), after.View(), before.View().Variant.Rules().Fits
	fitting := func(cards []card.Card, on card.Card) int {
		return len(slices.DeleteFunc(slices.Clone(cards), func(c card.Card) bool { return !fits(c, on) }))
	}
	line := plan.Moves()
	if plan.Gain == GainDraw {
		line = nil
	}
	moves := func(test func(m solitaire.Move, was, now solitaire.View) bool) bool {
		return anyMove(before, line, func(m solitaire.Move, c card.Card, was, now *solitaire.Game) bool {
			return c == r.Card && test(m, was.View(), now.View())
		})
	}
	goesHome := func(m solitaire.Move, _, _ solitaire.View) bool { return m.To == solitaire.Foundation }
	onto := func(m solitaire.Move, was solitaire.View) []card.Card {
		if !m.To.IsPile() {
			return nil
		}
		return was.Piles[m.To]
	}
	switch r.Kind {
	case 0:
		return true
	case SendsHome, FreesHome:
		covered := slices.ContainsFunc(append(view.Piles[:], view.Waste), func(pile []card.Card) bool {
			return slices.Contains(pile[:max(len(pile)-1, 0)], r.Card)
		})
		counted := r != plan.Reason || r.Count == max(after.Home()-before.Home()-1, 0)
		return moves(goesHome) && counted && (r.Kind == SendsHome || covered)
	case EmptiesPile:
		return moves(func(m solitaire.Move, _, now solitaire.View) bool {
			return m.From.IsPile() && len(now.Piles[m.From]) == 0
		})
	case LeavesWaste:
		return slices.Contains(view.Waste[len(end.Waste):], r.Card)
	case Unblocks:
		return !fits(r.Card, r.Other) && moves(func(m solitaire.Move, _, now solitaire.View) bool {
			return m.From.IsPile() && top(now.Piles[m.From]) == r.Other
		})
	case TurnsUp:
		return len(end.Stock) == len(view.Stock)-1
	case MakesPlace:
		return slices.Contains(tops(end), r.Card) && !slices.Contains(tops(view), r.Card) && fitting(view.Stock, r.Card) == r.Count
	case Exposes:
		return slices.Contains(tops(end), r.Card)
	case BuildsOn, WouldCrowd:
		return (r.Kind == BuildsOn || fitting(view.Stock, r.Other) == r.Count) && moves(func(m solitaire.Move, was, _ solitaire.View) bool {
			return len(onto(m, was)) > 0 && top(onto(m, was)) == r.Other
		})
	case TakesSpace, KeepsSpace:
		return moves(func(m solitaire.Move, was, _ solitaire.View) bool { return m.To.IsPile() && len(onto(m, was)) == 0 })
	case OnlyMove:
		return len(before.Legal()) == 1
	case NoGain, CanWait:
		return (r.Kind == CanWait) == anyMove(before, nil, func(_ solitaire.Move, _ card.Card, was, now *solitaire.Game) bool {
			return gains(was, now) != nil
		})
	case NoKingWaits:
		return tally(before)[1] > 0 && !anyMove(before, nil, func(m solitaire.Move, c card.Card, was, now *solitaire.Game) bool {
			return c.Rank() == card.King && m.To.IsPile() && gains(was, now) != nil
		})
	case StillNeeded:
		return moves(goesHome) && fitting(view.Stock, r.Card)+fitting(view.Waste, r.Card) == r.Count
	case WouldBury:
		return r.Other.Rank() < r.Card.Rank() && moves(func(m solitaire.Move, was, _ solitaire.View) bool {
			return slices.Contains(onto(m, was), r.Other)
		})
	case KeepsRefill:
		return moves(func(m solitaire.Move, _, now solitaire.View) bool {
			return m.From.IsPile() && slices.Equal(now.Piles[m.From], []card.Card{r.Other})
		})
	}
	return r.Kind == StockIsEmpty && len(view.Stock) == 0
}

// lesson has two piles that go home whole, a run in pile 3, and a 10 to take it in pile 4.
func lesson(t *testing.T, moves string) *solitaire.Game {
	t.Helper()
	return withPiles(t, "4C,3C,2C,AC/4D,3D,2D,AD/AS,9H,8S,7H/KC,KD,KH,TC/QC,QD,AH,9C/JC,JD,JH,TD/KS,QH,QS,7C/KS,JS,5C,5D", moves)
}

func withPiles(t *testing.T, piles, moves string) *solitaire.Game {
	t.Helper()
	stock := slices.Concat(card.Deck.Cards(), card.Deck.Cards())
	used, _ := card.ParseList(strings.ReplaceAll(piles, "/", ","))
	for _, c := range used {
		stock = slices.Delete(stock, slices.Index(stock, c), slices.Index(stock, c)+1)
	}
	g, err := solitaire.ParseRecord("diplomat - " + piles + " " + card.Join(stock) + "\n" + moves)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestPlansInWords(t *testing.T) {
	const twoSpaces = "1-f 1-f 1-f 1-f 2-f 2-f 2-f 2-f"
	for _, c := range []struct{ played, line, moves, words string }{
		{twoSpaces, "3-1 3-2 3-4 2-4 1-4 3-f 4-1 d", "3-1 3-2 3-4 2-4 1-4 3-f",
			"Move the 9–7 run onto the 10 of clubs, to free the ace of spades for its foundation."},
		{"", "1-f 1-f d", "1-f 1-f", "Send the ace of clubs to its foundation, so that the 2 of clubs can follow. In all, 2 cards go home."},
		{"", "5-4 d", "5-4", "Move the 9 of clubs onto the 10 of clubs, to get it off the ace of hearts, where it is out of order."},
	} {
		line, _ := solitaire.ParseMoves(c.line)
		plan := planOf(lesson(t, c.played), line)
		if said := plan.Words().String(); said != c.words || solitaire.JoinMoves(plan.Moves()) != c.moves {
			t.Errorf("%s gives %v: %s", c.line, plan.Moves(), said)
		}
	}
}

func TestAPlanTellsTwinCardsApart(t *testing.T) {
	g := withPiles(t, "KC,3C,8H,7S/KD,KH,KS,8H/QC,QD,QH,9C/JC,JD,JH,TD/2C,2D,2H,2S/3D,3H,3S,4C/4D,4H,4S,5C/5D,5H,5S,6C", "")
	line, _ := solitaire.ParseMoves("1-2 1-3 d")
	const want = "Move the 7 of spades onto the 8 of hearts, to get the other 8 of hearts off the 3 of clubs, where it is out of order."
	if said := planOf(g, line).Words().String(); said != want {
		t.Error(said)
	}
}

func TestHintsFromRecordsAloneFollowOneLineAndNeverPeek(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, v := range []solitaire.Variant{solitaire.Diplomat, solitaire.Congress} {
		g, remembering := deal(v, 50_004), weakHinter()
		for want := remembering.Hint(g); want.Gain != GainNone; want = remembering.Hint(g) {
			if random.IntN(4) > 0 {
				play(t, g, want.Moves()...)
				continue
			}
			layout := g.Layout()
			unseen := layout.Stock[len(layout.Stock)-len(g.Peek()):]
			random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
			twin, _ := solitaire.NewGame(layout)
			play(t, twin, g.Moves()...)
			if got := weakHinter().Recall(twin); got.Words().String() != want.Words().String() || !slices.Equal(got.Moves(), want.Moves()) {
				t.Fatalf("got %v, want %v, after\n%s", got.Moves(), want.Moves(), g.Record())
			}
			play(t, g, want.Moves()...)
		}
	}
}

func TestTheHintIsToDrawThoughOtherMovesAreLegal(t *testing.T) {
	g, hinter := deal(solitaire.Diplomat, 50_004), weakHinter()
	for plan := hinter.Hint(g); plan.Gain != GainNone; plan = hinter.Hint(g) {
		if plan.Gain == GainDraw && len(g.Legal()) > 1 {
			return
		}
		play(t, g, plan.Moves()...)
	}
	t.Error("the coach drew only when it had to")
}

func TestNoHintIsNotStuck(t *testing.T) {
	hinter := weakHinter()
	for n := range uint64(20) {
		g := testgames.DrawAll(deal(solitaire.Diplomat, 50_001+n))
		for plan := hinter.Hint(g); plan.Gain != GainNone; plan = hinter.Hint(g) {
			play(t, g, plan.Moves()...)
		}
		if len(g.Legal()) > 0 {
			if g.Status() != solitaire.Playing {
				t.Errorf("with no hint but legal moves the game is %s", g.Status())
			}
			return
		}
	}
	t.Error("no game ran out of hints with moves left")
}
