package say

import (
	"strconv"

	"diplomat/card"
)

// Card writes "the 7 of hearts".
func Card(c card.Card) Text {
	const article = "the "
	words := article + c.Name()
	return Text{Words: words, Cards: []Mention{{c, len(article), len(words)}}}
}

// Cards lists cards with a conjunction: "the 7 of hearts and the jack of clubs".
func Cards(conjunction string, cards card.Set) Text {
	var names []Text
	for c := range cards.All() {
		names = append(names, Card(c))
	}
	return List(conjunction, names...)
}

// Rank writes a rank's cards: "the 7s", "the jacks".
func Rank(r card.Rank) Text { return Text{Words: "the " + r.Name() + "s"} }

// Count writes "1 card" or "3 cards".
func Count(n int, noun string) Text {
	if n != 1 {
		noun += "s"
	}
	return Text{Words: strconv.Itoa(n) + " " + noun}
}
