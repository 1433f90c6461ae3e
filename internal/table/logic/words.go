package logic

import (
	"diplomat/card"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// Say words marks: "Ada has the 7 of hearts but not the 8 of clubs, and Bo has
// the 2 of spades". It speaks in the past of cards that have left the hands.
func (g Grid) Say(r say.Roster, inHands card.Set) say.Text {
	var clauses []say.Text
	for s := table.Seat(1); s <= table.MaxPlayers; s++ {
		has, lacks := g.Has[s], g.Lacks[s]
		have, do := r.Does(s, "have"), r.Does(s, "do")
		if (has|lacks)&^inHands != 0 {
			have, do = say.Phrase("%v had", r.Name(s)), say.Phrase("%v did", r.Name(s))
		}
		switch {
		case has != 0 && lacks != 0:
			clauses = append(clauses, say.Phrase("%v %v, but not %v", have, Cards("and", has), Cards("or", lacks)))
		case has != 0:
			clauses = append(clauses, say.Phrase("%v %v", have, Cards("and", has)))
		case lacks != 0:
			clauses = append(clauses, say.Phrase("%v not have %v", do, Cards("or", lacks)))
		}
	}
	if len(clauses) == 2 {
		return say.Join(", and ", clauses...)
	}
	return say.Join("; ", clauses...)
}

// Cards lists cards, with all four of a rank as "the 7s", or after "or" as "any 7".
func Cards(conjunction string, cards card.Set) say.Text {
	var names []say.Text
	for c := range cards.All() {
		switch whole := card.OfRank(c.Rank())&^cards == 0; {
		case !whole:
			names = append(names, say.Card(c))
		case c.Suit() != card.Clubs:
		case conjunction == "or":
			names = append(names, say.Phrase("any %v", c.Rank().Name()))
		default:
			names = append(names, say.Rank(c.Rank()))
		}
	}
	return say.List(conjunction, names...)
}
