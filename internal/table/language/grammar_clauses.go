package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

func addClauses(g *chart.Grammar) {
	g.Rule("Have", "have [got] [yourself] | got [yourself] | hold | own/possess/carry | has", nil)
	g.Rule("Holder", "[do/would/might/could] you [now/must/do] Have | have/has you [got] | Have | do have", nil)
	g.Rule("Holder", "[are you | you [are]] [now] (holding/carrying/hiding/keeping/packing | sitting on | holding on to | holding onto | in possession of)", nil)
	g.Rule("Holder", "(would/might/could | do) you be holding/hiding/carrying | is/are there | there is/are | would/might there be", nil)
	g.Rule("Holder", "[does/do] [your] hand/cards (contain/contains/include/includes/feature | have/has [got] | hold/holds) | has your hand got", nil)
	g.Rule("Holder", "would/will/could i find | can you make/form", nil)
	g.Rule("Clause", "Holder [,] Holdings [there | in it]", func(h holding) any { return h.Formula })
	g.Rule("Clause", "(do you | [are] you | does your hand) only/just have/hold/got/holding/contain (Items | Exact Items)", func(q quantity, it items) any {
		if q.tests != nil {
			return asFormula(counted(q, it, false))
		}
		return asFormula(only(it))
	})
	g.Rule("Clause", "[do] you only/just have/hold/got [cards of/in/from] Exact Axes", func(q quantity, a axis) any { return varied(q, a, card.Deck) })
	g.Rule("Clause", "do you either Have Holding [,] or [Have] Holding", func(a, b holding) any { return joinMerging(formula.Or, a.Formula, b.Formula) })
	g.Rule("Clause", "⟨ Statement ⟩", nil)
	g.Rule("Clause", "(is it | it is) (true | the case | correct/right) [that] Statement", nil)
	g.Rule("Clause", "(is it | it is) (false/untrue) [that] Statement | it is not (true | the case) that Statement", formula.Negate)
	g.Rule("Clause", "not ⟨ Statement ⟩", formula.Negate)

	// "You don't have any kings" is clear inside a question, but not as one.
	g.Rule("Denial", "([you] do not Have | you have not [got] | you are not holding | your hand does not contain/have) Holding", func(h holding) any {
		return provided(h.listed != formula.And, opposite(h.Formula))
	})
	g.Rule("Clipped", "Holdings [there]", func(h holding) any { return h.Formula })
	// After a whole clause, "or a king" is more likely to be part of it.
	g.Rule("Later", "[that] (Clause | Denial)", nil)
	g.Rule("Later", "any Listed", func(it items) any {
		return provided(it.plain() && it.group().op != formula.And, formula.Any(it.group().cards))
	})
	g.Rule("Later", "no Listed", func(it items) any { return provided(it.plain(), formula.None(it.group().cards)) })
	g.Rule("Laters", "Later", listOf[formula.Formula])
	g.Rule("Laters", "Later WideSeparator Laters", prepending[formula.Formula](clauseCost))
	joined := costing(clauseCost, joinedClauses)
	g.Rule("Clauses", "Clause | Clipped", nil)
	g.Rule("Clauses", "[either] Clause/Clipped WideSeparator Laters", joined)
	g.Rule("Statement", "Clauses | Denial", nil)
	g.Rule("Statement", "[either] Denial WideSeparator Laters", joined)

	g.Rule("Scope", "Exception", func(e exception) any { return provided(!e.weak, card.Deck&^e.group().cards) })
	g.Rule("Scope", "(among/amongst/of/in | out of | counting/considering | looking at) Items", func(it items) any {
		return provided(it.first().plural, it.group().cards)
	})
	g.Rule("Scoped", "Clauses", nil)
	g.Rule("Scoped", "Scope [,] Clause | Scope , Clipped | Clause [,] Scope | Clause ⟨ Scope ⟩", func(cards card.Set, f formula.Formula) any {
		return costing(clauseCost, restricted(f, cards))
	})
	g.Rule("Counting", "(counting/considering only/just | looking only/just at) Items", func(it items) any {
		return provided(it.first().plural || it.first().particular, it.group().cards)
	})
	g.Rule("Scoped", "Counting [,] Clause | Counting , Clipped | Clause [,] Counting | Clause ⟨ Counting ⟩", func(cards card.Set, f formula.Formula) any {
		// Outright "only" is obeyed even where it puts the number out of reach.
		if f.Parts == nil && f.Left.Cards == card.Deck && f.Right.Measure == formula.Number {
			f.Left.Cards, f.Origin = cards, nil
			return costing(clauseCost, f)
		}
		return costing(clauseCost, restricted(f, cards))
	})
}

func asFormula(meaning any) any {
	switch m := meaning.(type) {
	case holding:
		return m.Formula
	case chart.Several:
		return each(m, asFormula)
	case chart.Costly:
		return costing(m.Cost, asFormula(m.Meaning))
	}
	return meaning
}

// restricted asks f of only some of the hand. It refuses where that puts a
// number out of reach, as in "every suit except hearts".
func restricted(f formula.Formula, cards card.Set) any {
	if f.Parts != nil {
		parts := make([]formula.Formula, len(f.Parts))
		for i, part := range f.Parts {
			var ok bool
			if parts[i], ok = restricted(part, cards).(formula.Formula); !ok {
				return nil
			}
		}
		return formula.Formula{Op: f.Op, Parts: parts}
	}
	f.Origin = nil
	for _, t := range []*formula.Term{&f.Left, &f.Right} {
		if t.Cards &= cards; t.Measure != formula.Number && t.Cards == 0 {
			return nil
		}
	}
	return provided(f.Right.Measure != formula.Number || f.Left.Value(card.Deck) >= f.Right.N, f)
}

func joinedClauses(f formula.Formula, s separator, rest list[formula.Formula]) any {
	return each(groupings(prepend(f, s, rest), formula.Join), func(f formula.Formula) any { return f })
}
