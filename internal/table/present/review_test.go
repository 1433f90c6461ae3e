package present_test

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

// A name that looks like a seat must stay as it is.
const passedUp = `# seat 1: Ada
# seat 2: seat 1
players 3
ranks JQK
dealer 3
hand 1 JC,KC,KD,KH
hand 2 JD,QC,QD,KS
hand 3 JH,JS,QH,QS
1 ask 2 {count(K*)>=1} yes
1 pass
2 lay 1 KC yes
2 lay 1 KD yes
2 lay 1 KH yes
2 claim K
`

func study(t *testing.T, seat int) *present.Study {
	t.Helper()
	s, err := present.NewStudy(t.Context(), protocol.RecordQuery{Record: passedUp, Seat: seat})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAReviewKeepsTheFindingsOfTheFirstRelease(t *testing.T) {
	r, err := study(t, 1).Review(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	got, _ := json.Marshal(r)
	const before, after = `"findings":[{"kind":"missedSet","step":2,"seat":1,"rank":"K","to":2,`,
		`"text":"You could have taken the kings for certain before this ended your turn. They went to seat 1."}]`
	if !strings.Contains(string(got), before) || !strings.Contains(string(got), after) || r.Findings[0].Words.String() != r.Findings[0].Text {
		t.Errorf("got %s", got)
	}
	mistake := r.Seats[0].Moments[slices.IndexFunc(r.Seats[0].Moments, func(m protocol.Moment) bool { return m.Step == 2 })]
	if better := mistake.Better; better.Step != 1 || better.Seat != 2 || better.Card != "KS" || better.Reason[better.Cards[0].Start:better.Cards[0].End] != "king of spades" {
		t.Errorf("got %+v", better)
	}
}

func TestAReviewOfEveryoneReportsProgressAndCanBeCutShort(t *testing.T) {
	var shares []float64
	r, err := study(t, 0).Review(present.WithProgress(t.Context(), func(share float64) { shares = append(shares, share) }))
	if err != nil || len(r.Seats) != 3 || r.Partial || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
		t.Errorf("got %+v, %v after %v", r, err, shares)
	}
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	if r, err := study(t, 0).Review(stopped); err != nil || !r.Partial {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestTheNotebookStandsAsItStood(t *testing.T) {
	for step, want := range [][]float64{{0, 0.5, 0.5}, {0, 1, 0}} {
		if n, err := study(t, 1).Notebook(step); err != nil || n.Step != step || !slices.Equal(n.Cards["KS"], want) {
			t.Errorf("step %d: got %+v, %v", step, n, err)
		}
	}
	for _, step := range []int{-1, 7} {
		if _, err := study(t, 1).Notebook(step); err == nil {
			t.Errorf("step %d was accepted", step)
		}
	}
}

func TestAReviewRevealsARivalsHabitButNotANamesakes(t *testing.T) {
	const game = `# seat 2: Nettle
players 3
ranks JQK
dealer 1
hand 1 JC,KC,KD,KH
hand 2 JD,QC,QD,KS
hand 3 JH,JS,QH,QS
2 ask 1 {count(QH,KS)>=1} no
`
	for comment, want := range map[string]string{"": "[]", "# seat 2 bot: sharp\n": `"text":"Nettle held the king of spades.","cards":[{"card":"KS","start":16,"end":30}]`} {
		s, err := present.NewStudy(t.Context(), protocol.RecordQuery{Record: comment + game, Seat: 1})
		if err != nil {
			t.Fatal(err)
		}
		r, _ := s.Review(t.Context())
		if got, _ := json.Marshal(r.Rivals); !strings.Contains(string(got), want) {
			t.Errorf("under %q: %s", comment, got)
		}
	}
}
