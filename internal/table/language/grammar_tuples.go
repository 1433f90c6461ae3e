package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

func ranksWith(n int, cards card.Set) formula.Term {
	return formula.Term{Measure: formula.Ranks, N: n, Cards: cards}
}

func suitsWith(n int, cards card.Set) formula.Term {
	return formula.Term{Measure: formula.Suits, N: n, Cards: cards}
}

func runOf(cards card.Set) formula.Term { return formula.Term{Measure: formula.Run, Cards: cards} }

// tuple is how many cards of one rank make a pair, a triple or a set.
type tuple int

func addTuples(g *chart.Grammar) {
	g.Rule("Tuple", "[matching/pocket] pair/pairs | doubles/duplicates/duplicate | duplicate/repeated/matching cards/ranks/rank", tuple(2))
	g.Rule("Tuple", "trips/triple/triples/triplet/triplets/trio", tuple(3))
	g.Rule("Tuple", "quads/quad/quartet | [complete/full/whole] set/sets/book/books", tuple(4))
	g.Rule("Tuple", "Number of a kind/kinds | set/sets of Number [of a kind]", func(n int) any { return provided(n > 0, tuple(n)) })
	g.Rule("Tuples", "[different/distinct/separate] [Adjectives] Tuple [Modifier]", func(a adjectives, n tuple, m modifier) any {
		cards := orDeck(a.colour) & orDeck(a.parity) & orDeck(m.cards)
		return provided(!m.suited && cards != 0, ranksWith(int(n), cards))
	})
	g.Rule("Tuples", "Tuple [,] Exception", func(n tuple, e exception) any {
		cards := card.Deck &^ e.group().cards
		return provided(!e.weak && cards != 0, ranksWith(int(n), cards))
	})
	g.Rule("Tuples", "Tuple of (anything | any rank | [Different] ranks)", func(n tuple) any { return costing(-1, ranksWith(int(n), card.Deck)) })
	g.Rule("Holding", "the complete/full/whole set of Ranks", func(r card.Rank) any { return allOf(card.OfRank(r)) })
	g.Rule("Feature", "Tuples", atLeast(1).of)
	g.Rule("Holding", "Quantity Tuples", func(q quantity, t formula.Term) any { return holds(q.of(t)) })
	g.Rule("Holding", "Quantity Tuples Afterthought", func(q quantity, t formula.Term, r relation) any {
		if amended, ok := q.amended(r); ok {
			return holds(amended.of(t))
		}
		return nil
	})
	g.Rule("Holding", "Quantity Tuple of Kind", func(q quantity, n tuple, k kind) any {
		return provided(!oneRank(k.cards()) && k.plural, holds(q.of(ranksWith(int(n), k.cards()))))
	})
	g.Rule("Feature", "Tuple [of/in] Items", func(n tuple, it items) any {
		p, alike := it.group(), ranksWith(int(n), it.group().cards)
		switch {
		case !it.plain() || it.some(func(k kind) bool { return k.numeral || k.particular || k.elliptic }):
			return nil
		case !it.some(func(k kind) bool { return !oneRank(k.cards()) }) || alike.Value(card.Deck) == 0:
			return provided(len(p.parts) == 1 || p.op != commaOnly, countEach(p.op, atLeast(int(n)), p.parts))
		case wholeRanks(p.cards):
			return provided(p.op != formula.And, atLeast(1).of(alike))
		}
		// "A pair of red cards" may be any two of them.
		return chart.Several{atLeast(1).of(alike), atLeast(int(n)).of(formula.CountOf(p.cards))}
	})
}
