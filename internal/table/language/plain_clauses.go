package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// addPlainRules completes a language's own rules with those that all the plain grammars share.
func addPlainRules(g *chart.Grammar, adjectivesFollow bool) {
	addPlainCards(g, adjectivesFollow)
	addPlainCounts(g)
	addPlainHoldings(g, adjectivesFollow)
	addPlainNegations(g, adjectivesFollow)
	addPlainClauses(g)
	g.Declare(formula.Formula{}, "Clause", "Denial", "Statement", "Demand")
	g.Declare(holding{}, "Holding", "Later", "None")
	g.Declare(kind{}, "Noun", "Head", "Item", "Out")
	g.Declare(qualifier{}, "Qualifier")
	g.Declare(quantity{}, "Quantity", "Limit", "Portion", "Test")
	g.Declare(relation{}, "Relation", "Ranking", "Onward", "RankOnward", "Afterthought")
}

func addPlainCounts(g *chart.Grammar) {
	for op, sign := range []string{formula.Equal: "=", formula.Less: "<", formula.AtMost: "<=", formula.More: ">", formula.AtLeast: ">="} {
		if sign != "" {
			g.Rule("Relation", sign, relation{op: formula.Op(op)})
		}
	}
	g.Rule("Onward", "+", relation{op: formula.AtLeast})
	g.Rule("Afterthought", "[,] Onward", nil)
	g.Rule("Amendment", "Afterthought", func(r relation) any { return &r })
	g.Rule("Amount", "Number", nil)
	g.Rule("Amount", "One", 1)
	g.Rule("Exact", "Amount", func(n int) any { return compared(formula.Equal, n) })
	g.Rule("Limit", "Relation Amount | Amount Onward", func(r relation, n int) any { return compared(r.op, n) })
	g.Rule("Limit", "Number – Number", between)
	g.Rule("Choice", "Exact Or Exact | Exact , Choice", func(a, b quantity) any { return both(formula.Or, a, b) })
	g.Rule("Quantity", "Limit | Only Exact | [Either/Only] Choice", nil)
	g.Rule("Quantity", "Relation Choice", func(r relation, q quantity) any { return provided(r.op == formula.Equal, q) })
	g.Rule("Quantity", "Limit [,] And/But Limit", func(a, b quantity) any { return both(formula.And, a, b) })
	g.Rule("Quantity", "Number", bareNumber)
	// "Dos de corazones" may be two hearts, or the 2.
	g.Rule("Few", "Spelled | One", func(n int) any { return provided(n <= 4, bareNumber(max(n, 1))) })
	g.Rule("Portion", "Quantity", nil)
	g.Rule("Portion", "One", bareNumber(1))

	g.Rule("Holding", "Quantity Plain [Together] [Amendment]", func(q quantity, it items, t together, r *relation) any { return amendedCount(q, r, it, t) })
	g.Rule("Holding", "One Plain Amendment", func(it items, r *relation) any {
		// "Un 7 o más" is about ranks, and "una dama o más" may be.
		k := it.first()
		return provided(r.op == formula.Equal || !oneRank(k.noun) || k.noun&numbers == 0 || k.described(), amendedCount(bareNumber(1), r, it, false))
	})
	g.Rule("Holding", "Quantity Plain [,] And/But Limit", func(a quantity, it items, b quantity) any {
		q, ok := both(formula.And, a, b).(quantity)
		return provided(ok, counted(q, it, false))
	})
	g.Rule("Holding", "Number Head Onward Narrowing", func(n int, k kind, r relation, q qualifier) any {
		narrowed, ok := qualified(k, q).(chart.Costly)
		if !ok {
			return nil
		}
		return counted(compared(r.op, n), items{list: listOf(narrowed.Meaning.(kind))}, false)
	})
	// "Un rey o dos" may be one king or two, or a king or a 2.
	g.Rule("Holding", "Amount Plain Or Number", costing(itemCost, func(low int, it items, high int) any {
		return provided(high == low+1, counted(both(formula.Or, compared(formula.Equal, low), compared(formula.Equal, high)).(quantity), it, false))
	}))
	// In "exactamente 2 reyes y 2 damas", the first word may be for both.
	g.Rule("Holding", "Quantity Plain Conjunction Number Plain", costing(holdingCost, func(q quantity, a items, s separator, n int, b items) any {
		if q.bare || len(q.tests) > 1 || !q.numeric() || len(a.members)+len(b.members) > 2 || a.first().elliptic || b.first().elliptic {
			return nil
		}
		first, second := q.of(formula.CountOf(a.group().cards)), compared(q.tests[0].op, n).of(formula.CountOf(b.group().cards))
		return holding{Formula: formula.Join(s.op, first, second), listed: s.op}
	}))
	// After a count, "y 3 de corazones" may be another.
	g.Rule("Later", "Digits Of Suit/Suits", func(n int, suit card.Set) any { return holds(bareNumber(n).of(formula.CountOf(suit))) })
	g.Rule("Holding", "[A/Any] Tuple [Of Plain]", tupleOf)
	g.Rule("Holding", "Quantity Tuples/Tuple", func(q quantity, size int) any { return holds(q.of(ranksWith(size, card.Deck))) })
	g.Rule("Holding", "Quantity [Plain] Alike", func(q quantity, it items, a axis) any { return asHolding(inSome(q, a, orDeck(it.group().cards))) })
	g.Rule("Holding", "[Portion] [Plain] Every", func(q quantity, it items, a axis) any {
		if q.tests == nil {
			q = atLeast(1)
		}
		return holds(inEvery(q, a, orDeck(it.group().cards)))
	})
	g.Rule("Test", "Limit | Exact", nil)
	g.Rule("Test", "Ranking Number", func(r relation, n int) any { return compared(r.op, n) })
}

func amendedCount(q quantity, r *relation, it items, t together) any {
	ok := true
	if r != nil {
		q, ok = q.amended(*r)
	}
	if !ok {
		return nil
	}
	return counted(q, it, t)
}

func tupleOf(size int, it items) any {
	if it.members == nil {
		return holds(atLeast(1).of(ranksWith(size, card.Deck)))
	}
	return counted(bareNumber(size), it, false)
}

func addPlainHoldings(g *chart.Grammar, adjectivesFollow bool) {
	g.Rule("Holding", "Items", having)
	g.Rule("Holding", "Only Items", onlyKinds)
	// "Cartas de picas y de corazones" asks for one of each.
	g.Rule("Holding", "[Article/Some/Those] Head Of SuitSeries", func(k kind, suits series) any {
		if suits.op != formula.And || oneRank(k.cards()) && !k.plural || k.cards()&suits.cards == 0 || k.cards()&^suits.cards == 0 {
			return nil
		}
		return holds(joinEach(formula.And, bySuit.classes(k.cards()&suits.cards), formula.Any))
	})
	// "El as de picas pero no el de corazones" borrows the rank.
	g.Rule("Holding", "Item [,] But/And Not Again Suit/Suits", func(k kind, suit card.Set) any {
		cards, lacked := k.cards(), ranksOf(k.cards())&suit
		apart := holding{Formula: formula.Join(formula.And, formula.Any(cards), formula.None(lacked)), listed: formula.And}
		if !oneRank(cards) || cards&^suit == 0 {
			return nil
		}
		if cards&suit == 0 {
			return apart
		}
		return costing(holdingCost, chart.Several{holds(formula.Any(cards &^ suit)), apart})
	})
	g.Rule("Holding", "⟨ Holdings ⟩", func(h holding) any { return holds(h.Formula) })
	g.Rule("Member", "Holding | None", nil)
	g.Rule("Later", "[Yes] Holding | None", nil)
	g.Rule("Later", "Not/Without Positive [Nor Others]", denying)
	g.Rule("Laters", "Later", listOf[holding])
	g.Rule("Laters", "Later WideSeparator Laters", prepending[holding](holdingCost))
	g.Rule("HoldingList", "Member", listOf[holding])
	g.Rule("HoldingList", "Member WideSeparator Laters", prepending[holding](holdingCost))
	g.Rule("List", "HoldingList", func(l list[holding]) any {
		// In "mindestens eine rote und eine schwarze Dame", the noun is for both.
		for i, h := range l.members[1:] {
			if cards := h.About(); !adjectivesFollow && l.members[i].elliptic && h.named && (within(cards, red) || within(cards, black)) && len(bySuit.classes(cards)) == 2 {
				return nil
			}
		}
		return combined(l)
	})
	g.Rule("Holdings", "List", nil)
	g.Rule("Holdings", "Either List | List OrBoth", func(h holding) any { return provided(h.listed == formula.Or, h) })
	g.Rule("Holdings", "Both List | List Both", func(h holding) any { return provided(h.listed == formula.And, h) })
	g.Rule("Holdings", "Positive [,] Without Positive", func(a, b holding) any {
		return provided(!b.elliptic, costing(holdingCost, holds(formula.Join(formula.And, a.Formula, opposite(b.Formula)))))
	})
	g.Rule("Holdings", "[Either] Holding [,] Or Holding NotBoth", justOne)

	g.Rule("Conjunction", "And | +", separator{op: formula.And})
	g.Rule("Conjunction", "Or", separator{op: formula.Or})
	g.Rule("Separator", "Conjunction", nil)
	g.Rule("Separator", ", Conjunction", func(s separator) any { return separator{s.op, 4} })
	g.Rule("Separator", ",", separator{})
	g.Rule("WideSeparator", "Separator", nil)
	g.Rule("WideSeparator", "[,] But", separator{formula.And, 2})
}

func onlyKinds(it items) any {
	k := it.first()
	return provided(k.article != indefinite && k.article != definite && !k.particular && !k.headless, only(it))
}

func hasNegation(f formula.Formula) bool {
	return isNone(f) || f.Op == formula.Not && !isEven(f) || slices.ContainsFunc(f.Parts, hasNegation)
}

// denying is "not a", or "neither a nor b" if there is a b.
func denying(a, b holding) any {
	if b.Op == formula.Equal && b.Left.Cards == 0 {
		return holds(opposite(a.Formula))
	}
	return neither(a.Formula, b.Formula)
}

// addPlainNegations lets negative words agree, so that "no tienes ningún rey" denies once.
func addPlainNegations(g *chart.Grammar, adjectivesFollow bool) {
	g.Rule("Positive", "Holding", func(h holding) any { return provided(h.listed != formula.And && !hasNegation(h.Formula), h) })
	g.Rule("Bare", "Plain", func(it items) any {
		mixed := it.group().op == formula.And && it.some(func(k kind) bool { return k.particular })
		return provided(!mixed, it.holds(formula.Any(it.group().cards)))
	})
	g.Rule("Bare", "Tuple", func(size int) any { return tupleOf(size, items{}) })
	g.Rule("Other", "Positive | No/Of Bare", nil)
	g.Rule("Others", "Other", nil)
	either := func(a, b holding) any { return holds(joinMerging(formula.Or, a.Formula, b.Formula)) }
	g.Rule("Others", "Other Nor/, Others", either)
	g.Rule("Firsts", "Other", nil)
	g.Rule("Firsts", "Other , Firsts", either)
	g.Rule("Denied", "No Bare | Neither Positive", nil)
	g.Rule("Denied", "(No Bare | Neither Positive) , Firsts", either)
	g.Rule("None", "No Bare | Denied Nor Others", denying)
	// In "ni el rey ni la dama de picas", the suit may be for both.
	g.Rule("NorKind", "Item", func(k kind) any { return provided(k.article == noArticle || k.article == definite, k) })
	g.Rule("NorKinds", "NorKind", listOf[kind])
	g.Rule("NorKinds", "NorKind Nor NorKinds", func(k kind, rest list[kind]) any { return prepend(k, separator{op: formula.Or}, rest) })
	g.Rule("Sharing", "NorKinds", func(l list[kind]) any {
		ways := reach(l, adjectivesFollow)
		return each(ways[min(1, len(ways)):], func(way list[kind]) any { return holds(formula.None(items{list: way}.group().cards)) })
	})
	g.Rule("None", "Neither/No Sharing", nil)
	g.Rule("None", "Neither Item Nor Again Suit/Suits", func(k kind, suit card.Set) any {
		return provided(k.particular && k.cards().Len() == 1, holds(formula.None(k.cards()|ranksOf(k.cards())&suit)))
	})
	g.Rule("None", "Nothing Narrowing/Colour", func(q qualifier, a adjectives) any { return holds(formula.None(q.all() & orDeck(a.colour))) })
	g.Rule("None", "NoneOf", func(p group) any { return holds(formula.None(p.cards)) })
	g.Rule("Negations", "None", nil)
	g.Rule("Negations", "None WideSeparator Laters", costing(holdingCost, func(h holding, s separator, rest list[holding]) any {
		return combined(prepend(h, s, rest))
	}))

	// These follow a verb that is itself denied, and are no polite way to ask for a card.
	g.Rule("Absence", "None | Sharing", nil)
	g.Rule("Absence", "Positive Nor Others", denying)
	g.Rule("Absence", "Plain", func(it items) any {
		return provided(it.group().op != formula.And && !it.first().particular, holds(formula.None(it.group().cards)))
	})
	g.Rule("Absence", "NoMore", nil)
	g.Rule("NoMore", "Positive", func(h holding) any { return provided(h.Op == formula.More, holds(opposite(h.Formula))) })
	g.Rule("Absences", "Absence", func(h holding) any { return h.Formula })
	g.Rule("Absences", "Absence [,] (But [Yes] | And Yes) Holdings", costing(holdingCost, func(a, b holding) any {
		return formula.Join(formula.And, a.Formula, b.Formula)
	}))
}

func addPlainClauses(g *chart.Grammar) {
	g.Rule("Clause", "Holder [,] Holdings", held)
	g.Rule("Clause", "⟨ Statement ⟩ | TrueThat Statement", nil)
	g.Rule("Clause", "FalseThat Statement", formula.Negate)
	g.Rule("Clause", "Denial [,] But [Yes] Holdings", costing(holdingCost, func(f formula.Formula, h holding) any {
		return formula.Join(formula.And, f, h.Formula)
	}))
	g.Rule("Part", "[Asking] Clause/Denial", nil)
	g.Rule("Parts", "[That] Part", listOf[formula.Formula])
	g.Rule("Parts", "[That] Part WideSeparator Parts", prepending[formula.Formula](clauseCost))
	g.Rule("Clipped", "Holdings", held)
	g.Rule("Clauses", "[Asking] Clause | Clipped", nil)
	g.Rule("Clauses", "[Either] Part WideSeparator Parts", costing(clauseCost, func(f formula.Formula, s separator, rest list[formula.Formula]) any {
		if s.op == commaOnly && len(rest.members) == 1 {
			return costing(commasCost, joinedClauses(f, s, rest))
		}
		return joinedClauses(f, s, rest)
	}))
	g.Rule("Clauses", "Clipped WideSeparator Parts", costing(clauseCost, func(f formula.Formula, s separator, rest list[formula.Formula]) any {
		return provided(s.op != commaOnly, joinedClauses(f, s, rest))
	}))
	g.Rule("Statement", "Clauses | Denial", nil)

	g.Rule("Asked", "Clauses | Demand | Denial Tag", nil)
	// A yes to "¿no tienes un rey?" could mean either thing.
	g.Rule("Asked", "[Asking] Denial", costing(1, func(f formula.Formula) any { return chart.Several{opposite(f), f} }))
	g.Rule("Question", "[Opening] Asked [Closing]", nil)
}

func held(h holding) any { return h.Formula }
