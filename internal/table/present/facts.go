package present

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// bounds says how many of some cards a hand has.
type bounds struct {
	cards       card.Set
	least, most int
}

// facts gives all that an answer said of a hand, or nothing if counts of cards cannot say it.
func facts(e table.Event, deck card.Set) (list []protocol.Fact) {
	for _, b := range boundsOf(formula.Open(e.Question), e.Yes, deck) {
		if b.least > 0 || b.most < b.cards.Len() {
			list = append(list, protocol.Fact{Cards: Cards(b.cards), Least: b.least, Most: b.most})
		}
	}
	return list
}

// boundsOf returns bounds that all hold exactly when the formula has that answer, or nil.
func boundsOf(f formula.Formula, yes bool, deck card.Set) (all []bounds) {
	switch f.Op {
	case formula.Not:
		return boundsOf(f.Parts[0], !yes, deck)
	case formula.Odd:
		return nil
	case formula.And, formula.Or:
		for _, part := range f.Parts {
			more := boundsOf(part, yes, deck)
			if more == nil || (f.Op == formula.And) != yes && len(more) > 1 {
				return nil
			}
			all = append(all, more...)
		}
		if (f.Op == formula.And) == yes {
			return all
		}
		return either(all)
	}
	if f.Left.Measure != formula.Count || f.Right.Measure != formula.Number {
		return nil
	}
	b, fitting := bounds{cards: f.Left.Cards & deck, least: -1}, 0
	for n := range b.cards.Len() + 1 {
		if f.Op.Holds(n, f.Right.N) == yes {
			if b.most, fitting = n, fitting+1; b.least < 0 {
				b.least = n
			}
		}
	}
	if fitting != b.most-b.least+1 {
		return nil
	}
	return []bounds{b}
}

// either joins alternatives that each say "some of these", or that each say "not all of these".
func either(choices []bounds) []bounds {
	var cards card.Set
	some, notAll := true, true
	for _, b := range choices {
		cards |= b.cards
		some = some && b.least == 1 && b.most == b.cards.Len()
		notAll = notAll && b.least == 0 && b.most == b.cards.Len()-1
	}
	switch {
	case some:
		return []bounds{{cards, 1, cards.Len()}}
	case notAll:
		return []bounds{{cards, 0, cards.Len() - 1}}
	}
	return nil
}
