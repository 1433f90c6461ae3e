package proof_test

import (
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/internal/table/proof"
	"diplomat/table"
)

func TestAProofSaysWhatCameFirstAndWhenItIsCutShort(t *testing.T) {
	g, err := table.ReadGame(`players 4
ranks 2468T
dealer 4
hand 1 2C,4D,6H,8S,TC
hand 2 2D,2H,4C,6S,TD
hand 3 4H,6C,8C,8D,TH
hand 4 2S,4S,6D,8H,TS
1 ask 2 "is your total less than 25?" yes
1 ask 2 "any 10s?" yes
1 ask 4 "do you have a pair?" no
2 pass
3 lay 4 8H yes
3 pass`)
	if err != nil {
		t.Fatal(err)
	}
	for c, want := range map[card.Card]string{
		card.New(8, card.Clubs):    "Cy said no to “Do you have a pair?” Cy still held the 8 of hearts then.",
		card.New(2, card.Diamonds): "The rest of the proof is too long to give here.",
	} {
		if p, _ := proof.Of(g.View(1), 3, c); !strings.Contains(told(p), want) {
			t.Errorf("%v:\n%s", c, told(p))
		}
	}
}
