package advice_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diplomat/internal/table/advice"
	"diplomat/internal/table/say"
	"diplomat/internal/table/tabletest"
	"diplomat/table"
)

func grade(t testing.TB, v table.View) advice.Review {
	t.Helper()
	r, err := advice.Grade(t.Context(), v, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func gradeRecord(t *testing.T, record string) advice.Review {
	t.Helper()
	v, err := table.ReadView(record, 1)
	if err != nil {
		t.Fatal(err)
	}
	return grade(t, v)
}

const threeKings = "players 4\nranks 789TJQK\ndealer 4\nhand 1 7C,8D,9H,TS,KC,KD,KH\n"

func TestEachFaultIsNamed(t *testing.T) {
	const found = "1 ask 2 {count(KS,7C)>=1} yes\n"
	for actions, want := range map[string]string{
		"1 pass":        "Passing gave up a turn in which you could have come nearer to the kings.",
		"1 lay 2 KC no": "You could have known that the answer was no",
		"1 lay 2 QS no": "Your chance of guessing where all the queens were was about 5%. For the kings it was about 35%.",
		"1 lay 2 KS no": "The chance of keeping your turn was only about 35%",
		"1 ask 2 {count(KS,7C)=0} yes\n1 ask 2 {count(*H)>=3} no": "Neither answer would bring you",
		found + "1 pass":        "You passed when the kings were there for the taking.",
		found + "1 lay 2 QS no": "You risked your turn when the kings were there for the taking.",
		found + "1 lay 3 KS no": "The answers so far had located all the kings, and you asked the wrong player.",
	} {
		r := gradeRecord(t, threeKings+actions)
		i := slices.IndexFunc(r.Remarks, func(m advice.Remark) bool { return m.Kind == advice.Mistake })
		if i < 0 {
			t.Errorf("%q is no mistake: %+v", actions, r)
		} else if text := r.Remarks[i].Say(say.Roster{You: 1}).String(); !strings.HasPrefix(text, want) || r.Remarks[i].Step != strings.Count(actions, "\n") {
			t.Errorf("%q, at step %d: %s", actions, r.Remarks[i].Step, text)
		}
	}
}

func TestTheAnswerDoesNotChangeTheGrade(t *testing.T) {
	const sound = threeKings + "1 ask 2 {count(K*)=0} "
	lucky, unlucky := gradeRecord(t, sound+"yes"), gradeRecord(t, sound+"no")
	if lucky.Accuracy != unlucky.Accuracy || lucky.Accuracy < 95 {
		t.Errorf("a yes gets %v, and a no %v", lucky.Accuracy, unlucky.Accuracy)
	}
}

func TestBadLuckIsCalledBadLuck(t *testing.T) {
	r := gradeRecord(t, threeKings+"1 ask 2 {count(K*)=0} no")
	var kinds []advice.RemarkKind
	for _, m := range r.Remarks {
		kinds = append(kinds, m.Kind)
	}
	if !slices.Contains(kinds, advice.BadLuck) || slices.Contains(kinds, advice.Mistake) {
		t.Errorf("got %+v", r.Remarks)
	}
}

func TestHarmlessQuestionsCostNothing(t *testing.T) {
	if r := gradeRecord(t, threeKings+strings.Repeat("1 ask 2 {count(*)=7} yes\n1 ask 3 {count(KC)=0} yes\n", 3)); r.Accuracy < 90 {
		t.Errorf("got %+v", r)
	}
}

func TestAnyGameGetsAWellFormedReview(t *testing.T) {
	for seed := range uint64(12) {
		dice := rand.New(rand.NewPCG(seed, 4))
		g := tabletest.Deal(t, tabletest.Options(dice, 3+int(seed%4), 2+int(seed%5)), dice)
		for n := 0; n < 12 && !g.Over(); n++ {
			tabletest.Play(t, g, tabletest.AnyAction(dice, g.View(g.Turn())))
		}
		playOn(t, g, seed, "counter")
		v := g.View(1)
		r := grade(t, v)
		if last := r.Chart[len(r.Chart)-1]; !(r.Accuracy >= 0 && r.Accuracy <= 100) || len(r.Remarks) == 0 || last.Step != len(v.Events()) || (last.Chance > 0) != slices.Contains(v.Winners(), 1) {
			t.Errorf("got %+v\n%s", r, g.Record())
		}
		if r.Practice.Say().String() == "" {
			t.Errorf("there is nothing to practise: %+v", r.Practice)
		}
		for _, m := range r.Remarks {
			text := m.Say(say.Roster{You: 1}).String()
			if m.Better != nil {
				text += m.SayBetter(say.Roster{You: 1}).String()
				if err := v.At(m.Step).Check(m.Better.Action); err != nil || m.Better.Action.String() == m.Event.Action.String() {
					t.Errorf("%v in place of %v: %v", m.Better.Action, m.Event, err)
				}
			}
			if (m.Kind == advice.Mistake) != (m.Better != nil) || strings.Contains(text, "?s") || strings.Contains(text, "NaN") || strings.Contains(text, "seat 0") {
				t.Errorf("%s\n%+v", text, m)
			}
		}
	}
}

func TestGradingReportsProgressAndStopsWithItsContext(t *testing.T) {
	g := tabletest.Deal(t, table.Options{Players: 4}, rand.New(rand.NewPCG(1, 1)))
	playOn(t, g, 1, "counter")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var shares []float64
	r, err := advice.Grade(ctx, g.View(1), func(share float64) {
		if shares = append(shares, share); len(shares) == 5 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || len(shares) != 5 || !slices.IsSorted(shares) || len(r.Turns) != 2 {
		t.Errorf("got %v after %v, with %d turns", err, shares, len(r.Turns))
	}
}

func TestNotesFindEachKind(t *testing.T) {
	g, err := table.ReadGame(`players 4
ranks TJQK
dealer 4
hand 1 JC,JD,JH,QC
hand 2 TC,KC,KD,KH
hand 3 TD,TH,QD,KS
hand 4 TS,JS,QH,QS
1 ask 3 {count(T*)>=1} yes
1 ask 2 {count(JS)=0} yes
1 ask 3 {count(JS)=0} yes
1 ask 3 {count(KS)=1} yes
1 lay 2 JS no
2 lay 3 KS yes
2 claim K`)
	if err != nil {
		t.Fatal(err)
	}
	notes, err := advice.Notes(t.Context(), g, 1)
	var got []string
	for _, n := range notes {
		got = append(got, fmt.Sprint(n.Event, " ", n.Say(say.Roster{Names: names, You: 1})))
	}
	if want := []string{
		"3 After this answer, Ben could be sure where all the kings were, and later claimed them.",
		"4 You could have known that the answer was no. It ended your turn.",
		"4 You could have taken the jacks for certain before this ended your turn.",
	}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	if notes, _ := advice.Notes(t.Context(), g, 2); len(notes) != 0 {
		t.Errorf("faultless play got %v", notes)
	}
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	if notes, err := advice.Notes(stopped, g, 1); len(notes) != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", notes, err)
	}
}

func TestARemarkFaultsOnlyWhatTheBetterActionDoesBetter(t *testing.T) {
	riskier := 0
	for n := range uint64(10) {
		for _, m := range grade(t, gameAmongLevels(t, table.EvenRanks, n).View(table.Seat(2+n%3))).Remarks {
			if m.Better == nil {
				continue
			}
			played, better, text := m.Played, m.Better.Price, m.Say(say.Roster{You: 1}).String()
			blamesRisk := m.Fault == advice.LongShot || m.Fault == advice.WrongPlayer || m.Fault == advice.MissedTell
			if blamesRisk && better.Yes <= played.Yes || m.Fault == advice.FarSet && better.Now.Guess <= played.Now.Guess {
				t.Errorf("%s\nplayed %+v\nbetter %+v", text, played, better)
			}
			if better.Yes < played.Yes-0.05 && played.Yes < 1 {
				if riskier++; !strings.Contains(text, "likelier to end your turn") {
					t.Errorf("it does not own up to the risk: %s", text)
				}
			}
		}
	}
	if riskier == 0 {
		t.Error("no better action was the riskier one")
	}
}

func TestThePracticeIsTheCostliestFault(t *testing.T) {
	const round = "2 pass\n3 pass\n4 pass\n"
	got := gradeRecord(t, threeKings+"1 lay 2 QS no\n"+round+"1 pass\n"+round+"1 pass\n"+round+"1 pass").Practice
	if got.Fault != advice.Passed || got.Times != 3 || !strings.HasPrefix(got.Say().String(), "Use every turn.") {
		t.Errorf("got %+v", got)
	}
}
