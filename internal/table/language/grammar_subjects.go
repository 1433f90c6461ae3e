package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// addSubjects has the questions whose subject is the cards, not "you".
func addSubjects(g *chart.Grammar) {
	g.Rule("Be", "is/are", nil)
	g.Rule("Yours", "Items [Held]", func(it items) any {
		k := it.first()
		ok := (k.article == possessive || k.article == definite || k.article == noArticle) && k.plural && !k.particular
		return provided(ok, it.group().cards)
	})
	g.Rule("Yours", "your [whole/entire] hand | "+fresh+"them/"+fresh+"they", card.Deck)
	g.Rule("Every", "(all [of] | each/every [single] [1] of) Yours | every/each [single] Counted [Held | of yours]", nil)
	g.Rule("Every", "everything [Held] | all Held | your whole/entire hand", card.Deck)
	g.Rule("Wholly", "all/entirely/completely/each | Only | (made [up] | composed) [entirely/only] of", nil)

	g.Rule("Affirmed", "[either/both] Items", described)
	g.Rule("Clause", "Be Every Affirmed | Every [Be] Affirmed | Be Yours Wholly Affirmed | Yours [Be] Wholly Affirmed", allAre)
	g.Rule("Clause", "Be Items [Held] Affirmed", func(it items, p group) any {
		return provided(it.first().article == possessive && it.first().plural, allAre(it.group().cards, p))
	})
	g.Rule("Clause", "Be Every neither Predicate [,] nor Predicate", func(cards card.Set, a, b group) any {
		return allAre(cards, groupOf(card.Deck&^a.cards&^b.cards))
	})
	g.Rule("Clause", "does your hand consist [only/entirely/solely] of Affirmed [only] | (are you | you are | is it | it is) all Affirmed", func(p group) any { return allAre(card.Deck, p) })
	g.Rule("Clause", "Be Yours [either] all Affirmed [,] or all Affirmed", func(cards card.Set, a, b group) any {
		return provided(cards&^a.cards != 0 && cards&^b.cards != 0, formula.Join(formula.Or, formula.None(cards&^a.cards), formula.None(cards&^b.cards)))
	})
	g.Rule("AllOf", "Be Every | Every [Be] | Be Yours all | Yours [Be] all | do Every have/share | do Yours all have/share", nil)
	g.Rule("Clause", "AllOf [of/in/from] ([the] same | 1 | a single) Axis", func(cards card.Set, a axis) any { return alike(a, cards) })
	g.Rule("Clause", "AllOf [of/in/from] [a] Different [Axes]", func(cards card.Set, a axis) any {
		return inEvery(compared(formula.AtMost, 1), max(a, byRank), cards)
	})

	g.Rule("Clause", "Be (all your Axes | your Axes all) Different", func(a axis) any { return inEvery(compared(formula.AtMost, 1), a, card.Deck) })

	g.Rule("Portion", "Quantity", nil)
	g.Rule("Portion", "any/some/either | any 1", atLeast(1))
	g.Rule("Portion", "none/neither/no", compared(formula.Equal, 0))
	g.Rule("Clause", "Be Portion (of Yours | Counted [Held | of yours]) Predicate | Portion (of Yours [Be] | Counted Be) Predicate", someAre)
	g.Rule("Clause", "Be any Predicate", func(p group) any { return costing(holdingCost, formula.Any(p.cards)) })
	g.Rule("Clause", "(Be Portion of Yours | do Portion of Yours have/share) ([of] the same | a) Axis", func(q quantity, cards card.Set, a axis) any {
		if op, n, _ := q.single(); op == formula.AtLeast && n == 1 {
			q = atLeast(2)
		}
		return provided(q.largest() > 0, inSome(q, a, cards))
	})
	g.Rule("Clause", "do any [2] of Yours (match | pair up) | are you paired", func(cards card.Set) any { return inSome(atLeast(2), byRank, orDeck(cards)) })
	g.Rule("Half", "most | the majority", relations{formula.More})
	g.Rule("Half", "half", relations{formula.AtLeast, formula.Equal})
	g.Rule("Half", "Relation half", func(r relation) any { return relations{r.op} })
	half := func(r relations, cards card.Set, p group) any {
		return each(r, func(op formula.Op) any { return share(op, cards, p.cards, func(f formula.Formula) any { return f }) })
	}
	g.Rule("Clause", "Be Half [of] Yours Predicate | Half [of] Yours [Be] Predicate | Be Yours Half Predicate", half)
	g.Rule("Clause", "[are you] Half Adjective", func(r relations, a adjectives) any { return half(r, card.Deck, groupOf(a.colour)) })
	g.Rule("Clause", "Be Yours mostly/mainly Predicate", func(cards card.Set, p group) any { return half(relations{formula.More}, cards, p) })
	g.Rule("Clause", "Be MoreOrFewer of Yours Predicate than Predicate", func(r relations, cards card.Set, a, b group) any {
		return provided(cards&a.cards != 0 && cards&b.cards != 0, formula.Compare(formula.CountOf(cards&a.cards), r[0], formula.CountOf(cards&b.cards)))
	})

	g.Rule("Clause", "Be Affirmed (your only | the only) Counted [Held] | Be your only Counted Affirmed", func(p group, cards card.Set) any {
		if cards&p.cards == 0 || within(cards, p.cards) {
			return nil
		}
		return formula.Join(formula.And, formula.Any(cards&p.cards), formula.None(cards&^p.cards))
	})
	g.Rule("Clause", "Be Suits your only suit", func(suit card.Set) any {
		return formula.Join(formula.And, formula.Any(suit), formula.None(card.Deck&^suit))
	})
	g.Rule("Clause", "Be Holdings (@ | yours | 1 of (your cards | yours | them) | part of your hand) | Holdings Be (@ | yours)", func(h holding) any { return h.Formula })
	g.Rule("Clause", "(is it you who/that has/have/holds | (are you | you are) the 1 (with/holding | who/that has/holds)) Holding | does/do Holding belong to you", func(h holding) any { return h.Formula })
	g.Rule("Clause", "Holding will/would do", func(h holding) any { return provided(isAny(h.Formula), h.Formula) })
	g.Rule("Clause", "Be EveryClass represented/covered/present", func(a axis) any { return inEvery(atLeast(1), a, card.Deck) })
	g.Rule("Clause", "are you down to [exactly/just] Exact Axes", func(q quantity, a axis) any { return varied(q, a, card.Deck) })
	g.Rule("Clause", "[is there] any/a Axis [that] you Have Quantity [cards] of/in | is any/1 (Axis [of yours] | of your Axes) Test", func(a axis, q quantity) any {
		if q.inCards || q.bare {
			return inSome(quantity{tests: q.tests, op: q.op}, a, card.Deck)
		}
		return provided(a == bySuit || !q.ranking && q.largest() <= 4, inSome(q, a, card.Deck))
	})
	g.Rule("Clause", "are you down to [exactly/just] (Exact [Counted] | your last [Exact] Counted)", func(q quantity, cards card.Set) any {
		return compared(formula.Equal, max(q.largest(), 1)).of(formula.CountOf(orDeck(cards)))
	})
	g.Rule("Clause", "are Group equal/balanced/level [in number] | (are you | is your hand) (evenly split | split evenly) between Group", balanced)
	g.Rule("Feature", "even split of/between Group", balanced)
	g.Rule("Clause", "(are you | is your hand | are your cards) half Adjective [and] half Adjective", func(a, b adjectives) any {
		return provided(a.colour|b.colour == card.Deck, balanced(group{parts: []card.Set{a.colour, b.colour}, op: formula.And}))
	})
	g.Rule("Clause", "is your hand empty | your hand is empty | are you empty handed", formula.None(card.Deck))
	g.Rule("Clause", "do Yours cover/span/include Holdings | Be Yours [spread] across/over/in/from Holdings", func(cards card.Set, h holding) any {
		return provided(h.Left.Measure == formula.Suits, restricted(h.Formula, cards))
	})
}

// allAre asks whether each of the cards that the hand has is in p.
func allAre(cards card.Set, p group) any {
	if within(cards, p.cards) {
		return nil
	}
	f := formula.None(cards &^ p.cards)
	f.Origin = universal{cards, p.cards}
	return f
}

func addAbsences(g *chart.Grammar) {
	g.Rule("Lack", "[are you | you [are]] [all/completely/clean/fresh/totally] (out of | void in/of | without | free of) | [do] you lack | [have] [you] [have] run out of", nil)
	g.Rule("Lack", "is your hand (free/void/devoid/empty of | void in | without) | does your hand lack | [do you have] a void in", nil)
	g.Rule("Miss", "[are you | you [are]] missing/lacking | is your hand missing/lacking", nil)
	g.Rule("Clause", "Lack Items | [are you | is your hand] Items free | are Items [all] gone", without)
	g.Rule("Clause", "Miss/Lack (both | all of [These]) Items", func(it items) any { return provided(it.group().op == formula.And, without(it)) })
	g.Rule("Clause", "Miss Items | Be Items missing/absent [from your hand]", missing)
	g.Rule("Clause", "is there a/any suit [that/which] you (do not Have | have none of | lack | are missing | are out of | are void in)", missingASuit)
	g.Rule("Clause", "Lack/Miss Some [whole/entire] suit/suits | Be Some suit/suits missing [from your hand]", func(q quantity) any {
		op, n, ok := q.single()
		if op == formula.AtLeast && n == 1 {
			return missingASuit
		}
		return provided(ok && n <= 4, compared(op.Flipped(), 4-n).of(suitsWith(1, card.Deck)))
	})
}

// someAre is "are two of your hearts face cards?".
func someAre(q quantity, cards card.Set, p group) any {
	if cards&p.cards == 0 {
		return noSuchCard
	}
	return q.of(formula.CountOf(cards & p.cards))
}

// without is "are you out of hearts?".
func without(it items) any {
	p := it.group()
	switch {
	case it.some(func(k kind) bool { return k.headless || k.vague }):
		return nil
	case p.op == formula.Or && it.first().article != anyArticle:
		return chart.Several{formula.None(p.cards), joinEach(formula.Or, p.parts, formula.None)}
	}
	return formula.None(p.cards)
}

// missing is "are you missing the king of hearts?".
func missing(it items) any {
	// "Missing any kings" may be none of them, or not all of them.
	if k, cards := it.first(), it.group().cards; (k.article == anyArticle || k.article == indefinite) && cards.Len() > 1 {
		return chart.Several{without(it), compared(formula.Less, cards.Len()).of(formula.CountOf(cards))}
	}
	return without(it)
}
