package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// qualifier follows a noun, and narrows it. Its parts are those of an "or" inside it.
type qualifier struct {
	adjectives
	modifier
	// isClause is set for "que sea roja", which takes in whatever follows it.
	isClause bool
}

func (q qualifier) all() card.Set { return orDeck(q.colour) & orDeck(q.parity) & orDeck(q.cards) }

func qualifying(cards card.Set, parts ...card.Set) any {
	return provided(cards != 0, qualifier{modifier: modifier{cards: cards, parts: parts}})
}

func qualified(k kind, qualifiers ...qualifier) any {
	cost := 0
	for i, q := range qualifiers {
		cards := k.cards()
		switch {
		case q.colour|q.parity|q.cards == 0:
			continue
		case i > 0 && qualifiers[i-1].isClause:
			return nil
		// "Reyes > 2" is a count, and "5 de picas" has a rule of its own.
		case k.particular || k.vague || oneRank(cards) && (q.bound || q.suited && !k.plural):
			return nil
		case cards&q.all() == 0 || slices.ContainsFunc(q.parts, func(part card.Set) bool { return cards&part == 0 }):
			return noSuchCard
		}
		narrow := func(field *card.Set, to card.Set) {
			if to != 0 {
				*field = orDeck(*field) & to
			}
		}
		narrow(&k.colour, q.colour)
		narrow(&k.parity, q.parity)
		narrow(&k.after, q.cards)
		k.suited, k.numeral = q.suited, false
		if q.isClause && cards == card.Deck {
			// In "cartas que sean damas o reyes", the list is all one qualifier.
			cost = -len(q.parts)
		}
	}
	return costing(cost, k)
}

// adjectivesBack lets "rojas" reach the kings of "reyes o damas rojas".
func adjectivesBack(separators []separator) func([]kind) []kind {
	return func(kinds []kind) []kind {
		for i := len(kinds) - 2; i >= 0; i-- {
			from, k := kinds[i+1], &kinds[i]
			if from.elliptic || k.particular || k.after != 0 && !k.suited || separators[i].op == formula.And && !from.plural {
				continue
			}
			k.takeAdjectives(from)
		}
		return kinds
	}
}

// suitForward lets "Herz" reach the king of "die Herz-Dame oder den König".
func suitForward(kinds []kind) []kind {
	for i := 1; i < len(kinds); i++ {
		if from, k := kinds[i-1], &kinds[i]; from.particular && from.after != 0 && k.article == definite && !k.plural && k.cards().Len() == 4 && oneRank(k.cards()) {
			k.after, k.particular = from.after, true
		}
	}
	return kinds
}

// reach is [reaches] for a language whose adjectives follow their noun, or lead it.
func reach(l list[kind], adjectivesFollow bool) []list[kind] {
	if adjectivesFollow {
		return reaches(l, adjectivesBack(l.separators), modifierBack)
	}
	return reaches(l, adjectivesForward, suitForward, modifierBack)
}

// addPlainCards has the rules for naming cards that all the plain grammars share.
func addPlainCards(g *chart.Grammar, adjectivesFollow bool) {
	g.Class("Digits", readNumber)
	g.Class("Ranks", readPluralRank)
	g.Class("Code", readCode)
	g.Rule("Number", "Digits | Spelled", nil)
	g.Rule("CourtRank", "Court", func(n int) any { return card.OfRank(card.Rank(n)) })
	g.Rule("Rank", "Court", func(n int) any { return card.Rank(n) })
	g.Rule("Rank", "Number", func(n int) any { return provided(n >= 2 && n <= 10, card.Rank(n)) })
	g.Rule("Ranks", "Plural", func(n int) any { return provided(n >= 1 && n <= int(card.King), card.Rank(n)) })
	for suit, sign := range suitSymbols {
		g.Rule("Suit", sign, eachSuit[suit])
	}
	addRankNouns(g)
	g.Rule("Noun", "Suit", func(suit card.Set) any { return kind{noun: suit} })
	g.Rule("Noun", "Suits", func(suit card.Set) any { return kind{noun: suit, plural: true} })

	g.Rule("OneRank", "Rank", card.OfRank)
	g.Rule("OneSeries", "OneRank", seriesOf)
	g.Rule("RankSeries", "OneSeries", nil)
	g.Rule("RankSeries", "OneRank Separator RankSeries", extended)
	g.Rule("SuitSeries", "Suit/Suits", seriesOf)
	g.Rule("SuitSeries", "Suit/Suits Separator [Again] SuitSeries", extended)
	g.Rule("Hyphenated", "Suit @ Separator [The/A] SuitSeries", extended)

	g.Rule("RankValue", "Rank | Ranks", func(r card.Rank) any { return int(r) })
	g.Rule("Ranking", ">", relation{formula.More, true})
	g.Rule("Ranking", "<", relation{formula.Less, true})
	g.Rule("Ranking", ">=", relation{formula.AtLeast, true})
	g.Rule("Ranking", "<=", relation{formula.AtMost, true})
	g.Rule("Bound", "Ranking Edge", related)
	g.Rule("Bound", "RankValue – RankValue", stretching(true))
	g.Rule("Bounds", "Bound", nil)
	g.Rule("LooseBound", "Relation Edge | RankValue Onward/RankOnward", related)

	g.Rule("Head", "Noun", nil)
	g.Rule("Head", "Colour", func(a adjectives) any { return kind{colour: a.colour, elliptic: true} })
	g.Rule("Narrowing", "Qualifier", nil)
	g.Rule("Narrowing", "[Either] Qualifier Or Narrowing", func(a, b qualifier) any { return qualifying(a.all()|b.all(), a.all(), b.all()) })
	g.Rule("Kind", "Head [Narrowing [[And/But] Narrowing [[And/But] Narrowing]]]", func(k kind, a, b, c qualifier) any { return qualified(k, a, b, c) })
	g.Rule("Kind", "Bounds", func(b bound) any { return kind{after: b.cards, headless: true} })

	g.Rule("Article", "A", indefinite)
	g.Rule("Article", "Any", anyArticle)
	g.Rule("Article", "The", definite)
	g.Rule("Article", "Your", possessive)
	g.Rule("Item", "[Article] Kind", articled)
	// In French only the article shows that "7" or "as" is a plural.
	for symbol, a := range []string{anyArticle: "Some", definite: "Those"} {
		if a != "" {
			g.Rule("Item", a+" Kind", func(k kind) any {
				k.plural, k.numeral = true, false
				return articled(article(symbol), k)
			})
		}
	}
	// With its article, "un 7 o más" is about ranks.
	g.Rule("Item", "A/Any [Suit/Colour] RankValue Onward/RankOnward [Narrowing]", func(suit card.Set, a adjectives, value int, r relation, q qualifier) any {
		k := kind{noun: ranksWhere(r, value).cards & orDeck(suit), colour: a.colour, article: indefinite}
		return provided(r.ranking || value != int(card.Ace), qualified(k, q))
	})
	g.Rule("Item", "RankValue RankOnward", func(value int, r relation) any { return kind{noun: ranksWhere(r, value).cards} })
	g.Rule("Kinds", "Item", listOf[kind])
	g.Rule("Kinds", "Item Separator Kinds", func(k kind, s separator, rest list[kind]) any {
		// In "un 9 y una figura de picas", the suit is the face card's alone.
		if next := rest.members[0]; s.op == formula.And && next.suited && !next.plural && !next.particular {
			k.after = orDeck(k.after)
		}
		return listedBefore(k, s, rest)
	})
	g.Rule("Kinds", "Item Kinds", func(k kind, rest list[kind]) any {
		return provided(k.particular && rest.members[0].particular, costing(itemCost+1, prepend(k, separator{}, rest)))
	})
	g.Rule("Listed", "Kinds", func(l list[kind]) any {
		return each(reach(l, adjectivesFollow), func(way list[kind]) any { return items{list: way} })
	})

	// An exception repeats its preposition: "aparte del as y de los reyes".
	g.Rule("Out", "Item", func(k kind) any {
		if k.article == anyArticle && adjectivesFollow {
			k.article = definite
		}
		return k
	})
	g.Rule("Outs", "Out", listOf[kind])
	g.Rule("Outs", "Out Separator [Of] Outs", listedBefore)
	g.Rule("Repeated", "Outs", func(l list[kind]) any {
		return each(reaches(l, modifierBack), func(way list[kind]) any { return items{list: way} })
	})
	g.Rule("Exception", "Except Repeated", func(it items) any { return exception{items: it} })
	g.Rule("Exception", "([But/And] Not | [But] Without) Repeated", func(it items) any { return exception{it, true, true} })
	g.Rule("Items", "Listed", nil)
	g.Rule("Items", "Listed ([,] Exception | ⟨ Exception ⟩)", excepted)
	g.Rule("Plain", "Items", func(it items) any { return provided(it.plain(), it.asNouns()) })

	g.Rule("Group", "Items", func(it items) any { return provided(!it.some(func(k kind) bool { return k.headless }), it.group()) })
	g.Rule("Bracketed", "⟨ Group ⟩ | Group", nil)
	g.Rule("Definite", "Items", func(it items) any { return provided(it.first().article == definite, it.group()) })
	g.Rule("Predicate", "[Either] Items", func(it items) any {
		return provided(it.first().article != definite || it.first().particular, described(it))
	})
	g.Rule("Predicate", "Narrowing | Parity", func(q qualifier, a adjectives) any { return groupOf(q.all() & orDeck(a.parity)) })
}

// asNouns settles that a list's numbers are ranks, as in "dos 7".
func (it items) asNouns() items {
	it.members = slices.Clone(it.members)
	for i := range it.members {
		it.members[i].numeral = false
	}
	return it
}
