package card_test

import (
	"fmt"
	"strings"
	"testing"

	"diplomat/card"
)

func Example() {
	hand, _ := card.ParseSet("10♥, js, AC")
	fmt.Println(hand, (hand & card.OfSuit(card.Hearts)).Len())
	// Output: AC,TH,JS 1
}

func TestSpellingsOfOneCard(t *testing.T) {
	for _, text := range []string{"TH", "th", "10h", " 10♥ ", "T♡", "10♥\ufe0f"} {
		if c, err := card.Parse(text); err != nil || c != card.New(10, card.Hearts) {
			t.Errorf("Parse(%q) = %v, %v", text, c, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"1H": `"1H" is not a card`, "AS,HT": `"HT" is not a card`, "AS,as": "ace of spades is listed twice",
	} {
		if _, err := card.ParseSet(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseSet(%q) = %v, want %q", text, err, want)
		}
	}
}

func TestRankAndSuitSetsMeetInOneCard(t *testing.T) {
	for c := range card.Deck.All() {
		if got := card.OfRank(c.Rank()) & card.OfSuit(c.Suit()); got != card.SetOf(c) {
			t.Errorf("%v: got %v", c, got)
		}
	}
}

func FuzzCards(f *testing.F) {
	f.Add("AS,10♥ kd")
	f.Fuzz(func(t *testing.T, text string) {
		set, err := card.ParseSet(text)
		if err != nil {
			return
		}
		if again, err := card.ParseSet(set.String()); err != nil || again != set {
			t.Fatalf("%q reads back as %v, %v", set, again, err)
		}
	})
}
