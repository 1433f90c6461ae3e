package present

import (
	"fmt"
	"slices"
	"testing"

	"diplomat/card"
	"diplomat/table"
	"diplomat/table/question"
)

// Over every hand of the cards asked about, the facts hold exactly when the answer is the one given.
func TestFactsSayAllThatTheAnswerSaid(t *testing.T) {
	for text, want := range map[string][2]string{
		"Are you missing both the ace of diamonds and the 9 of diamonds?": {"[{[AD 9D] 1 2}]", "[{[AD 9D] 0 0}]"},
		"{count(AD,9D)>=2}":                    {"[{[AD 9D] 0 1}]", "[{[AD 9D] 2 2}]"},
		"{count(AD)>=1 and not count(9D)>=1}":  {"[]", "[{[AD] 1 1} {[9D] 0 0}]"},
		"{count(AD)>=1 and count(9D)>=1}":      {"[{[AD 9D] 0 1}]", "[{[AD] 1 1} {[9D] 1 1}]"},
		"{count(A*)>0 or count(9D,9H)>0}":      {"[{[AC AD AH AS] 0 0} {[9D 9H] 0 0}]", "[{[AC AD AH AS 9D 9H] 1 6}]"},
		"{count(A*)=2}":                        {"[]", "[{[AC AD AH AS] 2 2}]"},
		"{odd(count(A*))}":                     {"[]", "[]"},
		"{count(A*)>0 and total(A*,9D,9H)>10}": {"[]", "[]"},
	} {
		q, err := question.Read(text)
		if err != nil {
			t.Fatal(text, err)
		}
		for i, yes := range []bool{false, true} {
			got := facts(table.Event{Action: table.Action{Kind: table.Ask, Question: q}, Yes: yes}, card.Deck)
			if fmt.Sprint(got) != want[i] {
				t.Errorf("%s, %v: got %v, want %s", text, yes, got, want[i])
			}
			for hand := q.About(); got != nil; hand = (hand - 1) & q.About() {
				fits := true
				for _, f := range got {
					n := len(slices.DeleteFunc(Cards(hand), func(c string) bool { return !slices.Contains(f.Cards, c) }))
					fits = fits && f.Least <= n && n <= f.Most
				}
				if fits != (q.Answer(hand) == yes) {
					t.Errorf("%s, %v: %v is wrong about %v", text, yes, got, hand)
				}
				if hand == 0 {
					break
				}
			}
		}
	}
}
