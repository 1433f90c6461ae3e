package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// axis is a way to sort cards into classes.
type axis uint8

const (
	byRank axis = iota + 1
	bySuit
	byColour
)

// String is what the catalogue selects it by.
func (a axis) String() string {
	return [...]string{byRank: "rank", bySuit: "suit", byColour: "colour"}[a]
}

func (a axis) with(n int, cards card.Set) formula.Term {
	if a == byRank {
		return ranksWith(n, cards)
	}
	return suitsWith(n, cards)
}

// classes lists the cards of each class that has any.
func (a axis) classes(cards card.Set) (classes []card.Set) {
	all := eachSuit
	switch a {
	case byColour:
		all = eachColour
	case byRank:
		all = nil
		for rank := card.Ace; rank <= card.King; rank++ {
			all = append(all, card.OfRank(rank))
		}
	}
	for _, class := range all {
		if class&cards != 0 {
			classes = append(classes, class&cards)
		}
	}
	return classes
}

// inSome asks whether some class has that many of the cards.
func inSome(q quantity, a axis, cards card.Set) any {
	op, n, ok := q.single()
	switch {
	case a != byColour && ok && op == formula.AtLeast:
		return atLeast(1).of(a.with(n, cards))
	case a != byColour && ok && op == formula.Equal:
		return formula.Compare(a.with(n, cards), formula.More, a.with(n+1, cards))
	case ok && op == formula.AtMost:
		// "At most 2 of a suit" is said of every suit as often as of some suit.
		return chart.Several{inEvery(q, a, cards), countEach(formula.Or, q, a.classes(cards))}
	}
	return countEach(formula.Or, q, a.classes(cards))
}

func inEvery(q quantity, a axis, cards card.Set) formula.Formula {
	op, n, ok := q.single()
	switch {
	case a != byColour && ok && op == formula.AtLeast:
		return compared(formula.Equal, len(a.classes(cards))).of(a.with(n, cards))
	case a != byColour && ok && op == formula.AtMost:
		return compared(formula.Equal, 0).of(a.with(n+1, cards))
	}
	return countEach(formula.And, q, a.classes(cards))
}

// varied asks how many classes the cards fall into.
func varied(q quantity, a axis, cards card.Set) any {
	if a != byColour {
		return q.of(a.with(1, cards))
	}
	mixed := inEvery(atLeast(1), byColour, cards)
	switch op, n, ok := q.single(); {
	case ok && n == 2 && (op == formula.AtLeast || op == formula.Equal):
		return mixed
	case ok && n == 1 && (op == formula.AtMost || op == formula.Equal):
		return alike(byColour, cards)
	}
	return nil
}

func alike(a axis, cards card.Set) formula.Formula {
	if a == byColour {
		f := joinEach(formula.Or, a.classes(cards), formula.None)
		if cards == card.Deck {
			f.Origin = oneColour{}
		}
		return f
	}
	return compared(formula.AtMost, 1).of(a.with(1, cards))
}

// asHolding wraps each formula among an action's results.
func asHolding(meaning any) any {
	switch m := meaning.(type) {
	case formula.Formula:
		return holds(m)
	case chart.Several:
		return each(m, asHolding)
	}
	return meaning
}

func addSpreads(g *chart.Grammar) {
	g.Rule("Axis", "rank/value/number/denomination/kind", byRank)
	g.Rule("Axis", "suit", bySuit)
	g.Rule("Axis", "colour", byColour)
	g.Rule("Axes", "[card] ranks/values/denominations | rank | kinds of card/cards", byRank)
	g.Rule("Axes", "suits/suit", bySuit)
	g.Rule("Axes", "colours/colour", byColour)
	g.Rule("Different", "different/distinct/unique/separate", nil)
	g.Rule("Counted", "Kind", func(k kind) any { return provided(!k.particular && !k.numeral && !k.vague && !k.headless, k.cards()) })
	g.Rule("Some", "Quantity", nil)
	g.Rule("Some", "[at least] a/an/any", atLeast(1))

	g.Rule("OneClass", "([the] same | 1 | a [single] | any [1/single/given] | some | matching/equal) Axis", nil)
	g.Rule("OneClass", "the same [card]", byRank)
	g.Rule("Sharing", "[all] of/in/from/with | sharing | that share/have | that are [all] [of/in]", nil)
	g.Rule("Holding", "Quantity [Counted] [Sharing] OneClass", func(q quantity, cards card.Set, a axis) any {
		return asHolding(inSome(q, a, orDeck(cards)))
	})
	g.Rule("Holding", "Quantity (matching cards | cards that match | [cards] alike)", func(q quantity) any { return asHolding(inSome(q, byRank, card.Deck)) })
	g.Rule("Holding", "Quantity suited cards", func(q quantity) any { return asHolding(inSome(q, bySuit, card.Deck)) })
	g.Rule("Holding", "[any] Kind Sharing the same Axis", func(k kind, a axis) any {
		return provided(k.plural, asHolding(inSome(atLeast(2), a, k.cards())))
	})
	g.Rule("Holding", "[all] Quantity of anything/something | all Quantity of any/some/1 rank", func(q quantity) any { return asHolding(inSome(q, byRank, card.Deck)) })
	g.Rule("Holding", "no Number [Counted] Sharing OneClass", func(n int, cards card.Set, a axis) any {
		return provided(n > 0, holds(inEvery(compared(formula.Less, n), a, orDeck(cards))))
	})
	g.Rule("Holding", "Some Axes (with | in/of which you have | where you have) Quantity [Counted]", func(classes quantity, a axis, q quantity, cards card.Set) any {
		if op, n, ok := q.single(); ok && op == formula.AtLeast && a != byColour {
			return holds(classes.of(a.with(n, orDeck(cards))))
		}
		op, n, _ := classes.single()
		return provided(op == formula.AtLeast && n == 1, holds(countEach(formula.Or, q, a.classes(orDeck(cards)))))
	})

	g.Rule("EveryClass", "each/every Axis | (all | each of) [[of] the] Axes", nil)
	g.Rule("EveryClass", "(all | each of) [[of] the] 4 [Different] suits", bySuit)
	g.Rule("EveryClass", "all 13 ranks", byRank)
	g.Rule("EveryClass", "both colours", byColour)
	g.Rule("Holding", "[([Some] Counted | Quantity) of/in/from] EveryClass [represented/covered | Exception]", func(q quantity, cards card.Set, a axis, e exception) any {
		if q.tests == nil {
			q = atLeast(1)
		}
		cards = orDeck(cards) &^ e.group().cards
		return provided(cards != 0 && !e.negated, holds(inEvery(q, a, cards)))
	})
	g.Rule("Holding", "[[any] Counted of/in/from] Quantity [Different] Axes [represented]", func(cards card.Set, q quantity, a axis) any {
		return asHolding(varied(q, a, orDeck(cards)))
	})
	g.Rule("Holding", "Quantity [Different] Axes (of/among/in Group | Afterthought)", func(q quantity, a axis, p group, r relation) any {
		ok := true
		if p.cards == 0 {
			q, ok = q.amended(r)
		}
		return provided(ok, asHolding(varied(q, a, orDeck(p.cards))))
	})
	g.Rule("Holding", "Quantity Different numbers", func(q quantity) any {
		return chart.Several{holds(q.of(ranksWith(1, card.Deck))), holds(q.of(ranksWith(1, numbers)))}
	})
	g.Rule("Holding", "Quantity Different Counted", func(q quantity, cards card.Set) any {
		if oneRank(cards) || cards == card.Deck {
			return provided(oneRank(cards), holds(q.of(formula.CountOf(cards))))
		}
		return provided(cards != numbers, chart.Several{holds(q.of(ranksWith(1, cards))), holds(q.of(formula.CountOf(cards)))})
	})
	g.Rule("Holding", "[Quantity] Counted of/in/from/with Different Axes", func(q quantity, cards card.Set, a axis) any {
		if q.tests == nil {
			q = atLeast(2)
		}
		op, _, _ := q.single()
		return provided(op == formula.AtLeast, asHolding(varied(q, a, cards)))
	})
	g.Rule("Holding", "all [cards of] (the same | 1) Axis", func(a axis) any { return holds(alike(a, card.Deck)) })
}
