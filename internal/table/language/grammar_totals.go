package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

func addTotals(g *chart.Grammar) {
	g.Rule("Total", "[grand/overall] total [sum/value/points/score] | sum [total] | combined/summed value/total/values | point/points total/value/count | score", nil)
	g.Rule("Values", "[the] [face/point] value/values/points/ranks of/on", nil)
	g.Rule("Sum", "[The] Total [of/for/in/on/from [Values] Group [Together] | Held] | Total ⟨ Group ⟩", func(p group) any { return totalOf(orDeck(p.cards)) })
	g.Rule("Sum", "[The] (hand Total/value | card values | points) | [the] value of your [whole/entire] hand", totalOf(card.Deck))
	g.Rule("Sum", "[the] value of Items [Together]", func(it items) any {
		return provided(!it.some(func(k kind) bool { return !k.plural }), totalOf(it.group().cards))
	})
	g.Rule("Sum", "[The] Counted Total/value", totalOf)
	g.Rule("Sum", "[The] sum Counted", totalOf)
	g.Rule("Sum", "[The] total Counted", func(cards card.Set) any { return chart.Several{totalOf(cards), formula.CountOf(cards)} })
	g.Rule("Sum", "Group [,] (added/summed/totalled/totaled [up/together]) [,]", func(p group) any { return totalOf(p.cards) })

	g.Rule("AddUp", "(add/adds/sum/sums/total/totals/come/comes/amount/amounts) [up] [to] | make/makes", nil)
	g.Rule("AddingUp", "(adding/summing/totalling/totaling | that/which AddUp) [up] [to] | with a Total [of]", nil)
	total := func(p group, q quantity) any {
		return provided(p.op != formula.Or && !q.inCards, q.of(totalOf(orDeck(p.cards))))
	}
	g.Rule("Clause", "[do/does/would/will] [Values] Group [Together] [all] AddUp Test [Together]", total)
	g.Rule("Clause", "[do/does] your card values AddUp Test", total)
	g.Rule("Clause", "[do/does] Group have a Total [of] Test", total)
	g.Rule("Clause", "(is/are Group | Group [is/are]) [Together] worth Test [Together]", func(p group, q quantity, t together) any {
		if q.numeric() && q.largest() <= int(card.King) && !bool(t) {
			return objection("reading.eachOrTotal")
		}
		return total(p, q)
	})
	g.Rule("Clause", "is/are Group Test Together | is/are Group Together Test", func(p group, q quantity) any {
		return provided(q.largest() > min(p.cards.Len(), largestHand), total(p, q))
	})
	g.Rule("Holding", "Quantity points/pips [worth] [in/of/from Group] [Together]", func(q quantity, p group) any { return asHolding(total(p, q)) })
	g.Rule("Clause", "do you break/beat/top/exceed Number [points] in total", func(n int) any {
		return provided(n > largestHand, compared(formula.More, n).of(totalOf(card.Deck)))
	})
	g.Rule("Holding", "Limit in Group", func(q quantity, p group) any {
		return provided(q.largest() > min(p.cards.Len(), largestHand), asHolding(total(p, q)))
	})
	g.Rule("Holding", "a/an [Counted] Total [of | that is] Test [in/from Group]", func(cards card.Set, q quantity, p group) any {
		return provided(cards == 0 || p.cards == 0, holds(q.of(totalOf(orDeck(cards|p.cards)))))
	})
	g.Rule("Holding", "[an] Parity Total [of/in/for Group]", func(q quantity, p group) any { return asHolding(total(p, q)) })
	g.Rule("Holding", "Counted AddingUp Test | Counted worth Test Together", func(cards card.Set, q quantity) any {
		// Some of the cards might make a total that all of them overshoot.
		op, _, _ := q.single()
		return provided(op == formula.AtLeast, holds(q.of(totalOf(cards))))
	})

	g.Rule("Suppose", "[if/when/once] you/i/we [were to] | if/when/once 1", nil)
	g.Rule("Add", "add/added/adds/sum/summed/total/totalled/totaled/tally/adding/summing/totalling/totaling", nil)
	g.Rule("Adding", "[Suppose] Add [up/together] [just/only] [Values] Group [up/together]", func(p group) any { return totalOf(p.cards) })
	g.Rule("Adding", "[Suppose] Add [up] Group to Group", func(a, b group) any { return provided(a.cards&b.cards == 0, totalOf(a.cards|b.cards)) })
	g.Rule("Adding", "[Suppose] (count/counted [up] [just/only] | counting [up]) Group [Together]", func(p group) any { return formula.CountOf(p.cards) })
	g.Rule("Adding", "Suppose take the Total of Group", func(p group) any { return totalOf(p.cards) })
	g.Rule("Outcome", "it/that/they | the/your/their/that total/sum/result/answer/number/count", nil)
	g.Rule("Result", "is/are Outcome Test | [do/does/would/will] Outcome (VerbTest | AddUp Test) | [Outcome [is]] Test", nil)
	g.Rule("Result", "[do/would/will] you/i/we (get/have/make [to] Test | VerbTest) | are there Test", nil)
	g.Rule("Clause", "Adding [, | and] Result", satisfying)
	g.Rule("Clause", "Result [,] if/when Adding", satisfying)
	g.Rule("Clause", "(added up/together | Together) [,] are/is Group Test", func(p group, q quantity) any {
		return provided(q.largest() > int(card.King), total(p, q))
	})
}
