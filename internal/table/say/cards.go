// Package say gives the phrases that proofs, puzzles, hints and reviews have in common.
package say

import (
	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
)

// AllOf lists cards with "and", and all four of a rank as "the 7s".
func AllOf(cards card.Set) message.Message { return message.And(byRank(cards, cardwords.TheRank)...) }

// AnyOf lists cards with "or", and all four of a rank as "any 7".
func AnyOf(cards card.Set) message.Message { return message.Or(byRank(cards, anyOfRank)...) }

// NoneOf is [AnyOf] after a negative. Its sort is "card", "rank" or "several", which languages deny in different ways.
func NoneOf(cards card.Set) (list message.Message, sort string) {
	names := byRank(cards, anyOfRank)
	last := len(names) - 1
	list = names[last]
	for i := last - 1; i >= 0; i-- {
		list = message.New("say.nor", "first", names[i], "rest", list, "last", i == last-1)
	}
	switch {
	case last > 0:
		return list, "several"
	case cards.Len() > 1:
		return list, "rank"
	}
	return list, "card"
}

func anyOfRank(r card.Rank) message.Message {
	return message.New("say.anyOfRank", "rank", cardwords.Rank(r), "one", cardwords.ARank(r))
}

func byRank(cards card.Set, whole func(card.Rank) message.Message) (names []message.Message) {
	for r := card.Ace; r <= card.King; r++ {
		if some := cards & card.OfRank(r); some == card.OfRank(r) {
			names = append(names, whole(r))
		} else {
			names = append(names, cardwords.Each(some)...)
		}
	}
	return names
}

// Numbers lists indexes that start at 0 as numbers that start at 1: "2 and 5".
func Numbers(indexes []int) message.Message {
	numbers := make([]message.Message, len(indexes))
	for i, index := range indexes {
		numbers[i] = message.Number(index + 1)
	}
	return message.And(numbers...)
}
