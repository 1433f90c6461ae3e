package advice

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"diplomat/internal/solitaire/engine/testgames"
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/solver"
)

func deal(v solitaire.Variant, n uint64) *solitaire.Game {
	return solitaire.Start(v, solitaire.NumberOf(n))
}

func play(t *testing.T, g *solitaire.Game, moves ...solitaire.Move) {
	t.Helper()
	if err := g.Play(moves...); err != nil {
		t.Fatal(err)
	}
}

func TestHintsNeverLoopAndTheirReasonsAreTrue(t *testing.T) {
	for _, v := range solitaire.Variants() {
		spoilt := testgames.Wander(v, 7, 60, func(*solitaire.Game, solitaire.Move) {})
		for _, g := range []*solitaire.Game{deal(v, 50_004), spoilt} {
			hinter, seen := Hinter{coach.New(1000)}, map[string]bool{}
			for hint, ok := hinter.Hint(g); ok; hint, ok = hinter.Hint(g) {
				before := g.View()
				position := fmt.Sprint(before)
				if seen[position] {
					t.Fatalf("hints came back to a position:\n%s", g.Record())
				}
				seen[position] = true
				play(t, g, hint.Move)
				if !reasonHolds(hint, before, g.View()) {
					t.Fatalf("%q is not true of the last move of\n%s", hint.Reason, g.Record())
				}
			}
		}
	}
}

func reasonHolds(hint Hint, before, after solitaire.View) bool {
	switch from := hint.Move.From; {
	case hint.Reason == "frees a pile":
		return spaces(after) == spaces(before)+1
	case hint.Reason == "clears the waste":
		return len(after.Waste) == 0
	case strings.HasPrefix(hint.Reason, "uncovers") && from == solitaire.Waste:
		return hint.Reason == "uncovers the "+after.Waste[len(after.Waste)-1].Name()+" in the waste"
	case strings.HasPrefix(hint.Reason, "uncovers"):
		return hint.Reason == "uncovers the "+after.Piles[from][len(after.Piles[from])-1].Name()
	case strings.HasPrefix(hint.Reason, "frees a pile for the"):
		return strings.HasSuffix(hint.Reason, after.Piles[from][0].Name())
	}
	return hint.Reason != ""
}

func TestTheHintIsToDrawThoughOtherMovesAreLegal(t *testing.T) {
	g, hinter := deal(solitaire.Diplomat, 50_004), Hinter{coach.New(1000)}
	for hint, ok := hinter.Hint(g); ok; hint, ok = hinter.Hint(g) {
		if hint.Move == solitaire.Draw() && len(g.Legal()) > 1 {
			return
		}
		play(t, g, hint.Move)
	}
	t.Error("the coach drew only when it had to")
}

func TestNoHintIsNotStuck(t *testing.T) {
	hinter := Hinter{coach.New(1000)}
	for n := range uint64(20) {
		g := testgames.DrawAll(deal(solitaire.Diplomat, 50_001+n))
		for hint, ok := hinter.Hint(g); ok; hint, ok = hinter.Hint(g) {
			play(t, g, hint.Move)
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

func TestSafeMovesKeepAGameWinnable(t *testing.T) {
	for _, v := range solitaire.Variants() {
		g, tried := deal(v, 50_002), 0
		for _, next := range Outlook(g).Moves {
			for _, m := range g.Legal() {
				if !Safe(g, m) || tried == 6 {
					continue
				}
				after := g.Clone()
				play(t, after, m)
				if tried++; Outlook(after).Verdict != solver.Won {
					t.Errorf("%v is not safe after\n%s", m, g.Record())
				}
			}
			play(t, g, next)
		}
		if tried == 0 {
			t.Errorf("%v: no move was safe", v)
		}
	}
}

func TestAPlainlyWonGameFinishesOnlyOnceTheStockIsEmpty(t *testing.T) {
	g := deal(solitaire.Diplomat, 50_002)
	for _, m := range Outlook(g).Moves {
		if rest, ok := Finish(g); ok {
			if len(g.Peek()) > 0 || slices.ContainsFunc(rest, func(m solitaire.Move) bool { return m.To != solitaire.Foundation }) {
				t.Fatalf("finished with %v", rest)
			}
			if play(t, g, rest...); g.Status() != solitaire.Won {
				t.Error("the finish does not win")
			}
			return
		}
		play(t, g, m)
	}
	t.Error("the game never finished itself")
}

func TestNoUsefulMove(t *testing.T) {
	g := deal(solitaire.FortyAndEight, 50_001)
	if NoUsefulMove(g) || NoUsefulMove(testgames.DrawAll(g)) {
		t.Error("a draw or a redeal is a useful move")
	}
	g = testgames.Stalled()
	if !NoUsefulMove(g) || Outlook(g).Verdict != solver.Lost {
		t.Error("random play to the end of the stock leaves a useful move")
	}
}

func TestReviewFindsWhereTheGameSlipped(t *testing.T) {
	g := deal(solitaire.Diplomat, 50_002)
	solution := Outlook(g).Moves
	play(t, g, solution[:len(solution)/2]...)
	if r := Review(g); r.Slipped || r.Winnable != len(solution)/2 {
		t.Errorf("half a solution is reviewed as %+v", r)
	}
	g = testgames.DrawAll(g.After(len(solution) / 10))
	r := Review(g)
	if !r.Slipped || r.Winnable < len(solution)/10 || r.Played != solitaire.Draw() {
		t.Fatalf("drawing blindly is reviewed as %+v", r)
	}
	better := g.After(r.Winnable)
	if play(t, better, r.Line...); r.Better == r.Played || r.Better != r.Line[0] || better.Status() != solitaire.Won {
		t.Errorf("%v is no better", r.Better)
	}
}

func TestEveryOfferedDealHasASolutionThatReplays(t *testing.T) {
	for _, v := range solitaire.Variants() {
		var offered []solitaire.Number
		for seed, difficulty := range []Difficulty{AnyDifficulty, Easy, Medium, Hard} {
			n := Find(v, uint64(seed), difficulty)
			if got := Rate(solitaire.Start(v, n)); difficulty != AnyDifficulty && got != difficulty {
				t.Errorf("%v %v is %s, not %s", v, n, got, difficulty)
			}
			offered = append(offered, n)
		}
		for year := FirstDailyYear; year <= LastDailyYear; year++ {
			n, winnable := Daily(v, year, 1+year%12, 1+year%28)
			if offered = append(offered, n); !winnable {
				t.Errorf("%v has no daily deals for %d", v, year)
			}
		}
		for _, n := range offered {
			g := solitaire.Start(v, n)
			if play(t, g, Outlook(g).Moves...); g.Status() != solitaire.Won {
				t.Errorf("%v %v is offered but not won", v, n)
			}
		}
	}
}

func TestReviewCallsItBadLuckOnlyIfTheCoachDoesNoBetter(t *testing.T) {
	g := testgames.DrawAll(deal(solitaire.Diplomat, 617))
	r := Review(g)
	hint, _ := new(Hinter).Hint(g.After(r.Winnable))
	if hint.Move == r.Played || r.Coach == CoachMisses {
		t.Errorf("the coach hints %v for %v, and the review says that it %s", hint.Move, r.Played, r.Coach)
	}
}
