package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// together marks "combined", which makes a list one set.
type together bool

func addCounts(g *chart.Grammar) {
	g.Rule("Together", "[,] (combined/altogether/together/total/overall | in total/all | put/added/taken together | all together/told | between them)", together(true))
	g.Rule("Holding", "Quantity Items [Together]", counted)
	g.Rule("Holding", "a [combined] total of Quantity Items", func(q quantity, it items) any {
		if !q.bare {
			return counted(q, it, true)
		}
		return chart.Several{counted(q, it, true), counted(compared(formula.Equal, q.largest()), it, true)}
	})
	g.Rule("Holding", "Quantity total/different/distinct cards", func(q quantity) any { return holds(q.of(formula.CountOf(card.Deck))) })
	g.Rule("Holding", "Quantity Items [Together] Afterthought [Together]", func(q quantity, it items, r relation, t together) any {
		amended, ok := q.amended(r)
		if !ok {
			return nil
		}
		return counted(amended, it, t)
	})
	g.Rule("Holding", "Exact Items [,] or none", func(q quantity, it items) any {
		return counted(quantity{tests: append(compared(formula.Equal, 0).tests, q.tests...), op: formula.Or}, it, false)
	})
	g.Rule("Holding", "no Listed , no Listed", func(a, b items) any {
		return provided(a.plain() && b.plain(), costing(holdingCost, holds(formula.None(a.group().cards|b.group().cards))))
	})
	// The second limit borrows the noun: "at least 2 hearts but fewer than 5".
	g.Rule("Holding", "Quantity Items WideSeparator Limit [of them]", func(a quantity, it items, s separator, b quantity) any {
		if q, ok := both(s.op, a, b).(quantity); ok && s.op != commaOnly {
			return counted(q, it, false)
		}
		return nil
	})
	g.Rule("Holding", "Quantity [cards] (of | out of | from/among) [These] Items", func(q quantity, it items) any {
		cards := it.group().cards
		switch k := it.first(); {
		case it.some(func(k kind) bool { return k.headless }), (q.bare || q.op == formula.Or) && k.article == noArticle && !k.particular && len(it.members) == 1:
			return nil
		case len(it.members) > 1 && !it.some(func(k kind) bool { return k.plural || k.particular || !oneRank(k.cards()) }):
			// "Two of jack, queen and king" may want two of the ranks.
			return chart.Several{holds(q.of(formula.CountOf(cards))), holds(q.of(ranksWith(1, cards)))}
		}
		return provided(!q.bare || it.first().article != noArticle || wholeRanks(cards) || it.first().particular, holds(q.of(formula.CountOf(cards))))
	})
	g.Rule("Holding", "Quantity [out] of the Number Group", func(q quantity, n int, p group) any {
		return provided(n == p.cards.Len(), holds(q.of(formula.CountOf(p.cards))))
	})
	g.Rule("Holding", "Quantity (of These | in) Group", func(q quantity, p group) any {
		return provided(q.largest() <= p.cards.Len(), holds(q.of(formula.CountOf(p.cards))))
	})
	g.Rule("Holding", "Quantity ([cards/card] [of/from/in] each of) Group | Quantity Group each", func(q quantity, p group) any {
		return provided(len(p.parts) > 1, holds(countEach(formula.And, q, p.parts)))
	})
	g.Rule("Holding", "Half [of] the Counted", func(r relations, cards card.Set) any {
		return each(r, func(op formula.Op) any {
			return provided(cards.Len()%2 == 0 && cards != card.Deck, holds(compared(op, cards.Len()/2).of(formula.CountOf(cards))))
		})
	})
	g.Rule("Holding", "mostly/mainly Predicate | a majority of Predicate", func(p group) any {
		return share(formula.More, card.Deck, p.cards, holds)
	})
}

func counted(q quantity, it items, t together) any {
	op, n, _ := q.single()
	unfit := func(k kind) bool {
		return k.particular && (n != 1 || len(it.members) > 1) || k.vague || k.numeral && q.tests[0].right.N != 1
	}
	if !it.plain() || it.some(unfit) {
		return nil
	}
	p := it.group()
	whole := it.holds(q.of(formula.CountOf(p.cards)))
	if len(p.parts) == 1 || bool(t) || op == formula.Equal && n == 0 && q.numeric() && len(q.tests) == 1 {
		return whole
	}
	if _, uniform := it.op(); !uniform || p.op == commaOnly {
		return nil
	}
	// "Two kings or queens" may count them together or apart.
	return chart.Several{whole, it.holds(countEach(p.op, q, p.parts))}
}

func countEach(op formula.Op, q quantity, parts []card.Set) formula.Formula {
	return joinEach(op, parts, func(part card.Set) formula.Formula { return q.of(formula.CountOf(part)) })
}

// share compares the cards of whole that are in part with those that are not.
func share[T any](op formula.Op, whole, part card.Set, as func(formula.Formula) T) any {
	in, out := whole&part, whole&^part
	return provided(in != 0 && out != 0, as(formula.Compare(formula.CountOf(in), op, formula.CountOf(out))))
}

// relations are the readings of a comparison between two counts.
type relations []formula.Op

func addComparisons(g *chart.Grammar) {
	g.Rule("MoreOrFewer", "more | a greater/larger/higher/bigger number of", relations{formula.More})
	g.Rule("MoreOrFewer", "fewer/less | a smaller/lower number of", relations{formula.Less})
	g.Rule("MoreOrFewer", "no/not more", relations{formula.AtMost})
	g.Rule("MoreOrFewer", "no/not fewer/less", relations{formula.AtLeast})
	g.Rule("AsMany", "as many", relations{formula.AtLeast, formula.Equal})
	g.Rule("AsMany", "at least (as many | the same number of)", relations{formula.AtLeast})
	g.Rule("AsMany", "at most as many", relations{formula.AtMost})
	g.Rule("AsMany", "not as many", relations{formula.Less})
	g.Rule("AsMany", "exactly/just as many | Equally", relations{formula.Equal})
	g.Rule("Equally", "[exactly] ([the] same | [an] equal) number/numbers/amount/amounts/count of | equally many | equal", relations{formula.Equal})
	g.Rule("Equally", "[a/an] different/unequal number/numbers/amount/amounts of", relations{formula.Unequal})

	g.Rule("Holding", "MoreOrFewer Items [Together] than [you do/have] Items [Together]", outnumbering)
	g.Rule("Holding", "AsMany Items [Together] as [you do/have] Items [Together]", func(r relations, a, b items, t together) any {
		return provided(r[0] != formula.Unequal, outnumbering(r, a, b, t))
	})
	g.Rule("Holding", "Equally Items than/from/to Items", outnumbering)
	g.Rule("Holding", "Equally Items", twoCompared)
	g.Rule("Holding", "MoreOrFewer Items than Number", func(r relations, it items, n int) any { return counted(compared(r[0], n), it, false) })
	g.Rule("Holding", "(MoreOrFewer Suits than | AsMany Suits as) ([of/in] any/each/every other suit | any of the other suits | anything else)", func(r relations, suit card.Set) any {
		return holds(againstOtherSuits(r[0], suit))
	})
	g.Rule("Holding", "MoreOrFewer Group than (not | other cards | the rest | everything else | all [the] other cards/suits) [Together]", func(r relations, p group) any {
		return share(r[0], card.Deck, p.cards, holds)
	})
	g.Rule("Clause", "is your hand (redder | more red) than [it is] black", formula.Compare(formula.CountOf(red), formula.More, formula.CountOf(black)))
	g.Rule("Clause", "is your hand (blacker | more black) than [it is] red", formula.Compare(formula.CountOf(black), formula.More, formula.CountOf(red)))
	g.Rule("Clause", "[do/does] Group outnumber/outnumbers Group [Together]", func(a, b group) any {
		return formula.Compare(formula.CountOf(a.cards), formula.More, formula.CountOf(b.cards))
	})
}

func againstOtherSuits(op formula.Op, suit card.Set) formula.Formula {
	others := slices.DeleteFunc(slices.Clone(eachSuit), func(other card.Set) bool { return other == suit })
	f := joinEach(formula.And, others, func(other card.Set) formula.Formula {
		return formula.Compare(formula.CountOf(suit), op, formula.CountOf(other))
	})
	f.Origin = suitAgainstOthers{op, suit}
	return f
}

func outnumbering(r relations, a, b items, t together) any {
	// "More hearts above 7 than below 7" is about hearts on both sides.
	if k := a.first(); len(b.members) == 1 && b.first().headless && !b.first().vague && k.after != 0 {
		k.after = b.first().after
		b.members = []kind{k}
	}
	for _, side := range []items{a, b} {
		if side.some(func(k kind) bool {
			return k.numeral || k.headless || k.article == indefinite || k.article == anyArticle
		}) {
			return nil
		}
	}
	// "More red kings than black" is about black kings.
	if len(a.members) == 1 && len(b.members) == 1 {
		sides := withNouns([]kind{a.first(), b.first()})
		if b.first().elliptic && !sides[1].elliptic && b.first().after == 0 {
			sides[1].after = a.first().after
		}
		a.members, b.members = sides[:1], sides[1:]
	}
	left, right := a.group(), b.group()
	if left.cards == 0 || right.cards == 0 || len(left.parts) > 1 && left.op != formula.And && !bool(t) {
		return nil
	}
	return each(r, func(op formula.Op) any {
		against := func(cards card.Set) formula.Formula {
			return formula.Compare(formula.CountOf(left.cards), op, formula.CountOf(cards))
		}
		if len(right.parts) > 1 && !bool(t) {
			return chart.Several{holds(against(right.cards)), holds(joinEach(formula.And, right.parts, against))}
		}
		return holds(against(right.cards))
	})
}

// twoCompared is "the same number of hearts and spades".
func twoCompared(r relations, it items) any {
	p := it.group()
	if len(p.parts) != 2 || p.op != formula.And {
		return nil
	}
	return holds(formula.Compare(formula.CountOf(p.parts[0]), r[0], formula.CountOf(p.parts[1])))
}
