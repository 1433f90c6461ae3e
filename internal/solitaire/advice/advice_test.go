package advice

import (
	"reflect"
	"slices"
	"testing"

	"diplomat/internal/solitaire/engine"
	"diplomat/internal/solitaire/engine/testgames"
	"diplomat/solitaire"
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

func TestTheStoryOfAWinNeverPeeks(t *testing.T) {
	g := deal(solitaire.Diplomat, 50_002)
	play(t, g, Outlook(g).Moves[:40]...)
	layout := g.Layout()
	slices.Reverse(layout.Stock[len(layout.Stock)-len(g.Peek()):])
	twin, _ := solitaire.NewGame(layout)
	play(t, twin, g.Moves()...)
	story := Story(g)
	if !reflect.DeepEqual(story, Story(twin)) {
		t.Error("the order of the unseen cards changed the story")
	}
	if !slices.ContainsFunc(story, func(m ChartPoint) bool { return m.Saved > 0 }) {
		t.Error("none of the solver's moves was better than a draw")
	}
	blind := testgames.DrawAll(g).After(80)
	var e engine.Engine
	if was, now := story[len(story)-1].Chance, e.Rate(blind.View()).Best; now > was/2 {
		t.Errorf("forty blind draws took the chance from %.2f only to %.2f", was, now)
	}
}

func TestReviewCallsItBadLuckOnlyIfTheCoachDoesNoBetter(t *testing.T) {
	g := testgames.DrawAll(deal(solitaire.Diplomat, 617))
	r := Review(g)
	hint := new(Hinter).Hint(g.After(r.Winnable)).Moves()[0]
	if hint == r.Played || r.Coach == CoachMisses {
		t.Errorf("the coach hints %v for %v, and the review says that it %s", hint, r.Played, r.Coach)
	}
}

func TestTheWinThatIsShownIsNoShorterThanPar(t *testing.T) {
	g := solitaire.Start(solitaire.Diplomat, solitaire.NumberOf(1))
	if shown, par := len(ShortOutlook(g).Moves), len(solver.SolveShort(g, 0).Moves); shown == 0 || shown < par {
		t.Errorf("a win in %d moves, and par is %d", shown, par)
	}
}
