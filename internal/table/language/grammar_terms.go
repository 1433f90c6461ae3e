package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

func totalOf(cards card.Set) formula.Term { return formula.Term{Measure: formula.Total, Cards: cards} }

// largestHand is a third of the deck. A greater number is about a total.
const largestHand = 17

func satisfying(t formula.Term, q quantity) any {
	return provided(!q.inCards || t.Measure != formula.Total, q.of(t))
}

func addTerms(g *chart.Grammar) {
	g.Rule("The", "the/your", nil)
	g.Rule("NumberOf", "[The] [total/combined] number/count/amount of", nil)
	g.Rule("Term", "NumberOf Group [Together] | count ⟨ Group ⟩", func(p group) any { return formula.CountOf(p.cards) })
	g.Rule("Term", "[The] Counted count", formula.CountOf)
	g.Rule("Term", "[The] hand size | [the] size of your hand", formula.CountOf(card.Deck))
	g.Rule("Term", "NumberOf [Different] Axes [Held | among/of/in Group]", func(a axis, p group) any {
		return provided(a != byColour, a.with(1, orDeck(p.cards)))
	})
	g.Rule("Term", "NumberOf Axes (in/of which you have | with) at least Number Group", func(a axis, n int, p group) any {
		return provided(a != byColour, a.with(n, p.cards))
	})
	g.Rule("Term", "NumberOf Tuples [Held]", nil)
	g.Rule("Term", "[[the] length of] [The] longest/best Run [of/in/among Group | Held]", func(s stretch, p group) any {
		cards := orDeck(s.cards) & orDeck(p.cards)
		return provided(!s.suited && cards != 0, runOf(cards))
	})
	g.Rule("Term", "the number Number", formula.Num)
	g.Rule("Term", "Sum", nil)

	g.Rule("OneTest", "(Limit | Exact | Choice) [points | long] | Parity | a/an Parity number/total/sum/amount/value", nil)
	g.Rule("OneTest", "Number points Afterthought", func(n int, r relation) any { return compared(r.op, n) })
	g.Rule("InCards", "(Limit | Exact | Choice) card/cards [long]", nil)
	g.Rule("InCards", "Number card/cards Afterthought", func(n int, r relation) any { return compared(r.op, n) })
	g.Rule("OneTest", "InCards", func(q quantity) any {
		q.inCards = true
		return q
	})
	g.Rule("OneTest", "divisible by 2 | a multiple of 2", quantity{tests: []test{{op: formula.Odd, even: true}}})
	g.Rule("OneTest", "(not | other than) Exact", func(q quantity) any { return compared(formula.Unequal, q.largest()) })
	g.Rule("OneTest", "Relation Term", func(r relation, t formula.Term) any { return quantity{tests: []test{{op: r.op, right: t}}} })
	g.Rule("OneTest", "Relation [that of] Items [Together] [do/does]", func(r relation, it items) any {
		ok := !it.some(func(k kind) bool {
			return k.numeral || k.headless || k.vague || k.article == indefinite || !k.plural && !k.elliptic
		})
		return provided(ok && it.group().op != formula.Or, quantity{tests: []test{{op: r.op, peers: it.group().cards}}})
	})
	g.Rule("Test", "OneTest", nil)
	g.Rule("Test", "[either/both] OneTest WideSeparator [is it] OneTest", func(a quantity, s separator, b quantity) any {
		// "Odd or even?" wants to be told which.
		which := a.tests[0].op == formula.Odd && b.tests[0].op == formula.Odd
		return provided(s.op != commaOnly && !which, costing(itemCost, both(s.op, a, b)))
	})
	g.Rule("Reaching", "exceed/exceeds/top/tops/beat/beats/surpass", relation{op: formula.More})
	g.Rule("Reaching", "reach/reaches", relation{op: formula.AtLeast})
	g.Rule("Reaching", "equal/equals/match/matches", relation{op: formula.Equal})
	g.Rule("VerbTest", "Reaching Number", func(r relation, n int) any { return compared(r.op, n) })
	g.Rule("VerbTest", "Reaching Term", func(r relation, t formula.Term) any { return quantity{tests: []test{{op: r.op, right: t}}} })
	g.Rule("VerbTest", "(come/comes [out] [to] | go/goes | equal/equals | be) Test", nil)

	g.Rule("Clause", "is/are Term [,] Test | Term [is] Test | [does/do/would/will] Term VerbTest", satisfying)
	g.Rule("Clause", "is your hand Test", func(q quantity) any {
		if q.inCards {
			return q.of(formula.CountOf(card.Deck))
		}
		return provided(q.largest() > largestHand, q.of(totalOf(card.Deck)))
	})
	g.Rule("Clause", "is/are Term and Term (equal | the same)", func(a, b formula.Term) any { return formula.Compare(a, formula.Equal, b) })
	// "Hearts > 3" and "are your hearts even?" may be about how many there are.
	g.Rule("Clause", "[is/are] Items [is/are] Test", func(it items, q quantity) any {
		cards := it.group().cards
		if it.some(func(k kind) bool {
			return !k.plural && !k.elliptic || k.article != noArticle && k.article != possessive
		}) {
			return nil
		}
		byRankAlone := slices.ContainsFunc(q.tests, func(t test) bool { return t.op == formula.Odd }) && it.first().article == noArticle
		return provided(q.largest() <= min(cards.Len(), int(card.King)) && it.group().op != formula.Or && !byRankAlone, q.of(formula.CountOf(cards)))
	})
	g.Rule("Clause", "is your longest suit Test | your longest suit is Test | does your longest suit have Quantity cards", func(q quantity) any {
		switch op, n, ok := q.single(); {
		case !ok || op == formula.Unequal:
			return nil
		case op == formula.AtLeast:
			return inSome(q, bySuit, card.Deck)
		case op == formula.AtMost:
			return inEvery(q, bySuit, card.Deck)
		default:
			return formula.Join(formula.And, atLeast(1).of(suitsWith(n, card.Deck)), inEvery(compared(formula.AtMost, n), bySuit, card.Deck))
		}
	})
}
