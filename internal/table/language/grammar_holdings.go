package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// holding is what follows "do you have".
type holding struct {
	formula.Formula
	// listed is the op of the list that it is, if it is one and has one op.
	listed formula.Op
	// An elliptic holding, such as "2 red" or "3", may borrow a named one's
	// noun. Since it also may not, the two are never listed together.
	elliptic, named bool
}

func holds(f formula.Formula) holding { return holding{Formula: f} }

func (it items) holds(f formula.Formula) holding {
	return holding{Formula: f, elliptic: it.some(func(k kind) bool { return k.elliptic }), named: it.some(kind.named)}
}

func addHoldings(g *chart.Grammar) {
	g.Rule("Holding", "Items", having)
	g.Rule("Holding", "(any/either/1 | any 1) of [These | "+fresh+"them] Group | any of These Group | any/anything from/in These Group", func(p group) any {
		return holds(formula.Any(p.cards))
	})
	g.Rule("Holding", "even (1 | a [single]) Kind", func(k kind) any { return holds(formula.Any(k.cards())) })
	g.Rule("Holding", "a second Counted | a second Rank", func(cards card.Set, r card.Rank) any {
		if r != 0 {
			cards = card.OfRank(r)
		}
		return holds(atLeast(2).of(formula.CountOf(cards)))
	})
	g.Rule("Holding", "a single Kind [,] and no more", func(k kind) any { return holds(compared(formula.Equal, 1).of(formula.CountOf(k.cards()))) })
	g.Rule("Holding", "1 [of] Group [,] but/and not the other [1]", func(p group) any {
		return provided(p.cards.Len() == 2, holds(compared(formula.Equal, 1).of(formula.CountOf(p.cards))))
	})
	g.Rule("Holding", "both [of] Group [,] or neither/none", func(p group) any {
		return provided(p.cards.Len() == 2, holds(formula.Join(formula.Or, allOf(p.cards).Formula, formula.None(p.cards))))
	})
	g.Rule("Holding", "either Kind", func(k kind) any { return provided(k.cards().Len() == 2, holds(formula.Any(k.cards()))) })
	g.Rule("Holding", "a single Kind", func(k kind) any {
		return chart.Several{holds(formula.Any(k.cards())), holds(compared(formula.Equal, 1).of(formula.CountOf(k.cards())))}
	})
	g.Rule("Holding", "at least a/an Kind", func(k kind) any {
		if cards := k.cards(); oneRank(cards) && wholeRanks(cards) {
			return chart.Several{holds(formula.Any(cards)), holds(formula.Any(ranksFrom(lowest(cards).Rank(), card.King)))}
		}
		return holds(formula.Any(k.cards()))
	})
	g.Rule("Holding", "[at least] [a/an/any/some] Feature", holds)
	g.Rule("Holding", "no Feature", func(f formula.Formula) any { return holds(opposite(f)) })

	g.Rule("Holding", "no ["+fresh+"more/"+fresh+"other] Items", func(it items) any {
		mixed := it.group().op == formula.And && it.some(func(k kind) bool { return k.particular })
		return provided(it.plain() && !mixed, it.holds(formula.None(it.group().cards)))
	})
	g.Rule("Holding", "none/neither of [These] Group | not [even] (a single | 1) Group", func(p group) any { return costing(-1, holds(formula.None(p.cards))) })
	g.Rule("Holding", "neither Kind", func(k kind) any { return provided(k.cards().Len() == 2, holds(formula.None(k.cards()))) })
	g.Rule("Holding", "nothing (Modifier | Adjectives [Modifier])", func(a adjectives, m modifier) any {
		return holds(formula.None(orDeck(a.colour) & orDeck(a.parity) & orDeck(m.cards)))
	})
	g.Rule("Holding", "nothing | an empty hand", holds(formula.None(card.Deck)))
	g.Rule("Holding", "not Holding", func(h holding) any {
		h.Formula = opposite(h.Formula)
		return provided(h.listed != formula.And, h)
	})
	g.Rule("Holding", "neither Holdings Nor", func(a, b holding) any {
		return neither(a.Formula, b.Formula)
	})
	g.Rule("Holding", "no Items Nor", func(it items, h holding) any {
		return provided(it.plain(), neither(formula.Any(it.group().cards), h.Formula))
	})
	g.Rule("Holding", "neither Holding", func(h holding) any { return provided(h.listed == formula.Or, holds(opposite(h.Formula))) })
	g.Rule("Nor", "[,] nor Holding", nil)
	g.Rule("Nor", "[,] nor Holding Nor", func(a, b holding) any { return holds(joinMerging(formula.Or, a.Formula, b.Formula)) })

	g.Rule("Only", "only/just/exclusively/solely/purely | nothing [else] (but | Except) | no [other] cards but", nil)
	g.Rule("Holding", "Only Items | Items only", only)
	g.Rule("Holding", "Items [,] and nothing else", func(it items) any {
		cards := it.group().cards
		ok := it.first().plural && len(it.members) == 1 && cards != card.Deck
		return provided(ok, holds(formula.Join(formula.And, formula.Any(cards), formula.None(card.Deck&^cards))))
	})
	g.Rule("Holding", "all Items", func(it items) any {
		cards := it.group().cards
		if !it.plain() || it.first().particular {
			return nil
		}
		if cards.Len() > 13 || it.first().elliptic {
			return only(it)
		}
		return chart.Several{allOf(cards), only(it)}
	})
	g.Rule("Holding", "all/each/every [1] of [These] Group | all These Group", func(p group) any { return allOf(p.cards) })
	g.Rule("Holding", "all Items", func(it items) any { return provided(it.first().article == definite, allOf(it.group().cards)) })
	g.Rule("Holding", "every/each [single] Items", func(it items) any { return provided(it.plain(), allOf(it.group().cards)) })
	g.Rule("Holding", "all/the Number [of] Group", func(n int, p group) any { return provided(p.cards.Len() == n, allOf(p.cards)) })
	g.Rule("Holding", "both [of] Group", func(p group) any { return provided(p.cards.Len() == 2, costing(-1, allOf(p.cards))) })

	g.Rule("Holding", "⟨ Holdings ⟩", func(h holding) any { return holds(h.Formula) })
	g.Rule("Holding", "both Holdings", func(h holding) any { return provided(h.listed == formula.And, holds(h.Formula)) })
	g.Rule("Holding", "either Holdings", func(h holding) any { return provided(h.listed == formula.Or, holds(h.Formula)) })
	g.Rule("Holding", "either Holdings [,] or Holdings", func(a, b holding) any {
		return provided(a.listed == formula.And, costing(holdingCost, holds(formula.Join(formula.Or, a.Formula, b.Formula))))
	})

	g.Rule("HoldingList", "Holding [too | as well]", listOf[holding])
	g.Rule("HoldingList", "Holding WideSeparator HoldingList", prepending[holding](holdingCost))
	g.Rule("Holdings", "HoldingList", combined)
	g.Rule("Holdings", "Items any of them/these/those", func(it items) any { return holds(formula.Any(it.group().cards)) })
	g.Rule("Holdings", "Holding [,] and/but no other Items", func(h holding, it items) any {
		others := it.group().cards &^ h.About()
		// Of "a king and no other face cards", a second king may be one of the others.
		ok := it.plain() && others != 0 && others != it.group().cards && isAny(h.Formula)
		first := chart.Several{h.Formula, compared(formula.Equal, 1).of(h.Left)}
		return provided(ok, each(first, func(f any) any { return holds(formula.Join(formula.And, f.(formula.Formula), formula.None(others))) }))
	})
	g.Rule("Holdings", "Holding [along | to go] with Holding", func(a, b holding) any {
		return provided(a.named && b.named && isAny(a.Formula) && isAny(b.Formula) && a.About()&b.About() == 0 && oneRank(b.About()),
			costing(holdingCost, holds(formula.Join(formula.And, a.Formula, b.Formula))))
	})
	g.Rule("Holdings", "Holding [,] [but] without Holding", func(a, b holding) any {
		return provided(!b.elliptic, costing(holdingCost, holds(formula.Join(formula.And, a.Formula, opposite(b.Formula)))))
	})
	g.Rule("Holdings", "[either] Holding [,] or Holding ([,] [but/and] not both | ⟨ [but] not both ⟩)", justOne)
	g.Rule("Holdings", "Alternatives [,] or both", func(h holding) any { return provided(h.listed == formula.Or, h) })
	g.Rule("Alternatives", "HoldingList", combined)
}

func neither(a, b formula.Formula) holding {
	f := opposite(joinMerging(formula.Or, a, b))
	f.Origin = neitherNor{a, b}
	return holds(f)
}

func allOf(cards card.Set) holding {
	return holds(compared(formula.Equal, cards.Len()).of(formula.CountOf(cards)))
}

// having reads a list whose members each ask for at least one card.
func having(it items) any {
	parts := list[formula.Formula]{separators: it.separators}
	lead := noArticle
	for _, k := range it.members {
		if k.article != noArticle {
			lead = k.article
		}
		cards := k.cards() &^ it.except
		switch {
		case k.headless && (len(it.members) > 1 || k.vague && lead == noArticle), k.vague && lead == noArticle, lead == possessive:
			return nil
		case k.every:
			parts.members = append(parts.members, joinEach(formula.And, cards.Cards(), func(c card.Card) formula.Formula {
				return formula.Any(card.SetOf(c))
			}))
		case k.article == definite && k.plural && cards.Len() == 2:
			parts.members = append(parts.members, allOf(cards).Formula)
		case lead == definite && !k.particular && cards.Len() > 2 && (k.article == definite || !k.plural):
			return objection("reading.manyCards")
		default:
			parts.members = append(parts.members, formula.Any(cards))
		}
	}
	op, uniform := it.op()
	readings, cost := groupings(parts, joinMerging), 0
	if len(it.members) > 1 && op == commaOnly {
		cost = commasCost
	}
	underAny := it.first().article == anyArticle && !slices.ContainsFunc(it.members[1:], func(k kind) bool { return k.article != noArticle })
	switch {
	case underAny && uniform && op == commaOnly:
		readings = readings[:1]
	case underAny && uniform && op == formula.And:
		readings = append(readings, formula.Any(it.group().cards))
	}
	return costing(cost, each(readings, func(f formula.Formula) any {
		h := it.holds(f)
		h.elliptic = h.elliptic || it.first().numeral && it.first().article == noArticle
		if uniform {
			h.listed = op
		}
		return h
	}))
}

func only(it items) any {
	cards, k := it.group().cards, it.first()
	if cards == card.Deck || k.numeral && k.article == noArticle {
		return nil
	}
	readings := chart.Several{asHolding(allAre(card.Deck, it.group()))}
	switch {
	case k.article == indefinite:
		readings = append(readings, holds(compared(formula.Equal, 1).of(formula.CountOf(cards))))
	case len(it.members) == 1 && k.described() && oneRank(k.noun) && k.noun&^cards != 0:
		// "Only red kings" may leave the other ranks out of it.
		readings = append(readings, asHolding(allAre(k.noun, it.group())))
	}
	return readings
}

func combined(l list[holding]) any {
	if len(l.members) == 1 {
		return l.members[0]
	}
	parts := list[formula.Formula]{separators: l.separators}
	var whole holding
	for i, h := range l.members {
		if h.elliptic && whole.named || h.named && whole.elliptic && !isAny(h.Formula) && !isNone(h.Formula) {
			return nil
		}
		// In "no kings or the ace of clubs", "no" may or may not cover the ace.
		if i > 0 && l.separators[i-1] == (separator{op: formula.Or}) && isNone(l.members[i-1].Formula) && isAny(h.Formula) {
			return objection("reading.noReach")
		}
		whole.elliptic, whole.named = whole.elliptic || h.elliptic, whole.named || h.named
		parts.members = append(parts.members, h.Formula)
	}
	if op, uniform := l.op(); uniform {
		whole.listed = op
	}
	return each(groupings(parts, joinMerging), func(f formula.Formula) any {
		whole.Formula = f
		return whole
	})
}

// justOne is "a king or a queen, but not both".
func justOne(a, b holding) any {
	return provided(a.listed == commaOnly && b.listed == commaOnly && !a.elliptic && !b.elliptic, holds(formula.Join(formula.And,
		joinMerging(formula.Or, a.Formula, b.Formula), formula.Negate(formula.Join(formula.And, a.Formula, b.Formula)))))
}
