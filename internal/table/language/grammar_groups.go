package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

type article uint8

const (
	noArticle article = iota
	indefinite
	anyArticle
	definite
	possessive
)

// items is a list of kinds, less some exceptions.
type items struct {
	list[kind]
	except card.Set
}

func (it items) first() kind { return it.members[0] }

func (it items) some(is func(kind) bool) bool { return slices.ContainsFunc(it.members, is) }

// plain reports whether a word such as "two" or "no" can lead the list.
func (it items) plain() bool {
	return !it.some(func(k kind) bool { return k.article != noArticle || k.headless })
}

// group is items as one set of cards. Its parts are the members' own sets.
type group struct {
	cards card.Set
	parts []card.Set
	op    formula.Op
}

func (it items) group() group {
	var g group
	g.op, _ = it.op()
	for _, k := range it.members {
		g.parts = append(g.parts, k.cards()&^it.except)
		g.cards |= k.cards() &^ it.except
	}
	return g
}

func groupOf(cards card.Set) group { return group{cards: cards, parts: []card.Set{cards}} }

// exception is what "except" leads. A weak one is led by "but", which may
// also join two questions.
type exception struct {
	items
	weak, negated bool
}

func addGroups(g *chart.Grammar) {
	g.Rule("Article", "a/an", indefinite)
	g.Rule("Article", "any ["+fresh+"more/"+fresh+"other] | [even] so much as a/an | some | any kind/sort of", anyArticle)
	g.Rule("Article", "the/that", definite)
	g.Rule("Article", "your", possessive)
	g.Rule("Item", "[Article] Kind", articled)
	g.Rule("Item", "Article OneRank Suits", func(a article, rank, suit card.Set) any {
		return provided(a == definite || a == indefinite, kind{noun: rank & suit, article: a, particular: true})
	})
	g.Rule("Item", "a/an OneRank card", func(rank card.Set) any { return kind{noun: rank, article: indefinite} })
	g.Rule("Item", "a/an higher/lower Counted than Edge", objection("reading.comparisonLast"))
	g.Rule("Kinds", "Item", listOf[kind])
	g.Rule("Kinds", "Item Separator Kinds", listedBefore)
	// Like things need no commas: "7h 8h 9h", "any 2s 3s or 4s".
	g.Rule("Kinds", "Item Kinds", func(k kind, rest list[kind]) any {
		next := rest.members[0]
		suit := func(k kind) bool { return slices.Contains(eachSuit, k.noun) }
		like := k.particular && next.particular || oneRank(k.noun) && oneRank(next.noun) && k.noun.Len() == next.noun.Len() || suit(k) && suit(next)
		if !like || k.noun == 0 || k.plural != next.plural || k.noun == next.noun && !k.described() || next.article != noArticle {
			return nil
		}
		return costing(itemCost+1, prepend(k, separator{}, rest))
	})
	g.Rule("Listed", "Kinds", func(l list[kind]) any {
		return each(reaches(l, adjectivesForward, modifierBack), func(way list[kind]) any { return items{list: way} })
	})

	g.Rule("Except", "except [for] | excepting/excluding/ignoring/besides/minus/barring | other than | apart/aside from", nil)
	g.Rule("Except", "not/without counting/including | leaving out | with the exception of | if you ignore/exclude", nil)
	g.Rule("Exception", "Except Listed", func(it items) any { return exception{items: it} })
	g.Rule("Exception", "but Listed", func(it items) any { return exception{items: it, weak: true} })
	g.Rule("Exception", "[but/and] not Listed", func(it items) any { return exception{it, true, true} })
	g.Rule("Exception", "(Except | [but] not) the Suit 1", func(suit card.Set) any {
		return exception{items: items{list: listOf(kind{noun: suit, article: definite})}}
	})
	g.Rule("Items", "Listed", nil)
	g.Rule("Items", "any/a suit Exception", func(e exception) any {
		return excepted(items{list: listOf(kind{noun: card.Deck, article: anyArticle})}, e)
	})
	g.Rule("Items", "Listed ([,] Exception | ⟨ Exception ⟩)", excepted)

	g.Rule("Held", "[that/which] you (have [got] | hold | got | are holding) | held", nil)
	g.Rule("Group", "[all [of]] Items [Held] | all [of] the Items", func(it items) any {
		return provided(!it.some(func(k kind) bool { return k.headless }), it.group())
	})
	g.Rule("Group", "⟨ Group ⟩", nil)
	g.Rule("Group", "[your/the] [whole/entire] hand | everything [Held] | "+fresh+"them [all] | it all | all of "+fresh+"them", groupOf(card.Deck))

	g.Rule("Predicate", "[either/both] Items", described)
	g.Rule("Predicate", "Items [,] and/but not Predicate", func(it items, not group) any {
		cards := it.group().cards &^ not.cards
		return provided(cards != 0 && len(it.members) == 1, costing(-holdingCost, groupOf(cards)))
	})
	g.Rule("Predicate", "Denied", nil)
	g.Rule("Denied", "not Predicate | neither Predicate [,] nor Predicate", func(a, b group) any {
		cards := card.Deck &^ a.cards &^ b.cards
		return provided(cards != 0, groupOf(cards))
	})
}

func excepted(it items, e exception) any {
	all, out := it.group().cards, e.group()
	for i, k := range e.members {
		// In "any hearts except the ace, or any spades" the list has moved on.
		movesOn := i > 0 && (k.article == anyArticle || k.article == indefinite && (e.first().article != indefinite || out.op == formula.And))
		pointless := k.cards()&all == 0 && (e.weak || len(e.members) > 1)
		if movesOn || pointless || k.vague || k.headless && e.weak && !e.negated {
			return nil
		}
	}
	it.except = out.cards
	if slices.Contains(it.group().parts, 0) {
		return nil
	}
	if !e.negated {
		return it
	}
	// "A face card but not a king" may also deny having any king.
	refersBack := e.first().elliptic || e.first().article == definite && !e.first().particular
	return provided(refersBack || within(out.cards, all), costing(holdingCost, it))
}

// described reads a list as a description of one card: "red and higher than 5".
func described(it items) any {
	g := it.group()
	if _, uniform := it.op(); !uniform {
		return nil
	}
	common := g.cards
	for _, part := range g.parts {
		common &= part
	}
	switch {
	case g.op != formula.And || common == 0:
		return g
	case it.first().plural && !it.some(func(k kind) bool { return !k.plural }):
		return chart.Several{g, groupOf(common)}
	}
	return groupOf(common)
}

func listedBefore(k kind, s separator, rest list[kind]) any {
	if rest.members[0].article != noArticle {
		s.pause++
	}
	return costing(itemCost, prepend(k, s, rest))
}

func articled(a article, k kind) any {
	k.article = a
	return provided(a == noArticle || !k.headless || a == anyArticle, k)
}
