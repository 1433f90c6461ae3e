package language

import (
	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
)

// amountOf is "at least 2 pairs".
func amountOf(op formula.Op, n int, things message.Message) message.Message {
	return message.New("question.count", "op", opTokens[op], "n", n, "cards", things)
}

// soMany is "at least 2 red kings".
func soMany(op formula.Op, n int, cards card.Set) message.Message {
	return amountOf(op, n, counting(cards, n == 1))
}

// against is "more hearts than spades".
func against(op formula.Op, cards card.Set, others message.Message) clause {
	return youHave(message.New("question.against", "op", opTokens[op], "cards", counting(cards, false), "others", others))
}

func ofTheSame(a axis) message.Message { return message.New("question.ofTheSame", "axis", a) }

// idiom gives the everyday wording of a comparison, where it has one.
func idiom(f formula.Formula) (clause, bool) {
	t, n := f.Left, f.Right.N
	switch {
	case t.Measure == formula.Count && f.Right.Measure == formula.Count && plainNoun(t.Cards) && plainNoun(f.Right.Cards):
		return against(f.Op, t.Cards, counting(f.Right.Cards, false)), true
	case f.Right.Measure != formula.Number || f.Op == formula.Unequal:
		return clause{}, false
	case isAny(f):
		return youHave(aCard(t.Cards)), true
	case isNone(f):
		return noneOf(t.Cards), true
	case t.Measure == formula.Count:
		return youHave(countIdiom(f.Op, n, t.Cards)), true
	case t.Measure == formula.Run:
		short := plainNoun(t.Cards) && n > 1 && !oneRank(t.Cards) && t.Cards != numbers || t.Cards == card.Deck
		return youHave(message.New("question.run", "cards", soMany(f.Op, n, t.Cards))), short && f.Op == formula.AtLeast
	case t.Measure >= formula.Ranks && t.Cards == card.Deck:
		c := spreadIdiom(axisOf(t), t.N, f.Op, n)
		return c, !c.IsZero()
	}
	return clause{}, false
}

func countIdiom(op formula.Op, n int, cards card.Set) message.Message {
	switch all := op == formula.Equal && n == cards.Len(); {
	case all && n == 2 && plainNoun(cards):
		return message.New("question.both", "cards", counting(cards, false))
	case all && n > 2 && plainNoun(cards):
		return message.New("question.all", "n", n, "cards", counting(cards, false))
	case all && n == 2:
		return message.New("question.bothOf", "cards", theCards(cards))
	case all && n > 2:
		return message.New("question.allOf", "cards", theCards(cards))
	case n == 1 && cards.Len() == 1 && (op == formula.Equal || op == formula.AtMost):
		c := lowest(cards)
		return message.New("question.oneCopy", "op", opTokens[op], "card", cardwords.Name(c), "rank", c.Rank())
	}
	return soMany(op, n, cards)
}

// spreadIdiom words how many of the hand's ranks, or suits, have at least size cards.
func spreadIdiom(a axis, size int, op formula.Op, n int) clause {
	some, none, allSuits := op == formula.AtLeast && n == 1, op == formula.Equal && n == 0, a == bySuit && op == formula.Equal && n == 4
	switch pairs := a == byRank && size == 2; {
	case a == bySuit && size == 1 && op == formula.AtMost && n == 1:
		return allYours(card.Deck, ofTheSame(bySuit))
	case allSuits && size == 1:
		return youHave(message.New("question.allSuits"))
	case a == bySuit && size > 1 && none:
		return youHave(message.New("question.inEverySuit", "cards", soMany(formula.AtMost, size-1, card.Deck)))
	case a == byRank && size > 2 && none:
		return youHaveNo(message.New("question.noneOfAKind", "n", size))
	case size == 1 && n > 1:
		return youHave(amountOf(op, n, message.New("question.different", "axis", a)))
	case pairs && some:
		return youHave(message.New("question.aPair"))
	case pairs && none:
		return youHaveNo(message.New("question.noPair"))
	case pairs:
		return youHave(amountOf(op, n, message.New("question.pairs")))
	case a == byRank && size > 2 && some:
		return youHave(message.New("question.ofAKind", "n", size))
	case some:
		return youHave(alikeIn(a, soMany(formula.AtLeast, size, card.Deck)))
	case allSuits && size > 1:
		return youHave(message.New("question.inEverySuit", "cards", soMany(formula.AtLeast, size, card.Deck)))
	}
	return clause{}
}

// alikeIn is "at least 3 cards of the same suit".
func alikeIn(a axis, cards message.Message) message.Message {
	return message.New("question.alike", "cards", cards, "axis", a)
}

func lacking(c card.Card) clause {
	return clause{Message: message.New("question.lack", "card", cardwords.The(c)), negative: true}
}

func noneOf(cards card.Set) clause {
	switch {
	case cards.Len() == 1:
		return lacking(lowest(cards))
	case allPlural(cover(cards)):
		return youHaveNo(shortest(cards, noCards(cards), "question.no"))
	case cards.Len() == 2:
		return clause{Message: message.New("question.lackBoth", "cards", theCards(cards))}
	}
	if name := counting(cards, false); name.Kind == except {
		return youHaveNo(message.New("question.no", "cards", name))
	}
	return youHaveNo(message.New("question.noneOf", "cards", theCards(cards)))
}

// scoped words a pair, a run or a total that only some cards count towards,
// where those cards have no short name.
func scoped(f formula.Formula) (message.Message, bool) {
	t := f.Left
	if f.Op >= formula.Odd || f.Right.Measure != formula.Number || t.Measure <= formula.Count || t.Cards == card.Deck {
		return message.Message{}, false
	}
	if _, ok := idiom(f); ok || t.Measure == formula.Total && len(cover(t.Cards)) == 1 && t.Cards.Len() > 1 {
		return message.Message{}, false
	}
	f.Left.Cards = card.Deck
	return message.New("question.countingOnly", "cards", theCards(t.Cards), "clause", spelledOut(f).Message), true
}
