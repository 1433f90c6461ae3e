package language

import (
	"slices"
	"sync"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// plainMeanings are what a rule in a grammar's file may name. A function is given
// the meanings of the rule's symbols, each to the next parameter of its type.
var plainMeanings = sync.OnceValue(func() map[string]any {
	return map[string]any{
		"rare": costing(1, nil),

		// Nouns
		"clubs": eachSuit[card.Clubs], "diamonds": eachSuit[card.Diamonds], "hearts": eachSuit[card.Hearts], "spades": eachSuit[card.Spades],
		"card": kind{noun: card.Deck}, "cards": kind{noun: card.Deck, plural: true},
		"face": kind{noun: faces}, "faces": kind{noun: faces, plural: true},
		"number": kind{noun: numbers}, "numbers": kind{noun: numbers, plural: true},
		"odds":                kind{parity: odds, plural: true},
		"numbered":            func(r card.Rank) any { return kind{noun: card.OfRank(r)} },
		"thing":               func(a adjectives) any { return kind{noun: card.Deck, colour: a.colour, parity: a.parity} },
		"articledNumber":      func(a adjectives) any { return kind{noun: numbers, parity: a.parity, article: indefinite} },
		"boundedNumber":       func(b bound) any { return kind{noun: numbers, after: b.cards, article: indefinite}.ifPossible() },
		"rareAdjectivesFirst": costing(itemCost, adjectivesFirst),
		"suitedAfter":         func(k kind, suit card.Set) any { return qualified(k, qualifier{modifier: modifier{cards: suit}}) },
		"adjectivesFirst":     adjectivesFirst,

		// Particular cards
		"particulars":     ranksAndSuits,
		"rareParticulars": costing(itemCost, func(a, b series) any { return provided(a.op != commaOnly, ranksAndSuits(a, b, 0)) }),
		"theParticulars":  theParticulars,
		"oneCard":         func(rank, suit card.Set) any { return oneCard(rank & suit) },
		"articledCard":    func(rank, suit card.Set) any { return articled(definite, oneCard(rank&suit)) },
		"bareCard":        bareCard(2),
		"highBareCard":    bareCard(6),
		"otherThan": func(k kind, it items) any {
			k.article = anyArticle
			return excepted(items{list: listOf(k)}, exception{items: it})
		},
		"theJacks":   theJacks,
		"thatSuit":   func(suit card.Set) any { return kind{noun: suit, article: definite, after: card.Deck} },
		"thatColour": func(a adjectives) any { return kind{colour: a.colour, article: definite, elliptic: true} },

		// What narrows a noun
		"red": adjectives{colour: red}, "black": adjectives{colour: black}, "even": adjectives{parity: evens}, "odd": adjectives{parity: odds},
		"adjective": func(a adjectives) any { return qualifier{adjectives: a} },
		"suits": func(s series) any {
			return provided(s.op != formula.And, qualifier{modifier: modifier{cards: s.cards, suited: true}})
		},
		"bound":     func(b bound) any { return qualifier{modifier: modifier{cards: b.cards, bound: true}} },
		"inColour":  func(a adjectives) any { return qualifying(a.colour) },
		"whichever": qualifier{adjectives: adjectives{card.Deck, card.Deck}, modifier: modifier{cards: card.Deck}},
		"predicate": func(p group) any {
			return qualifier{modifier: modifier{cards: p.cards, parts: p.parts}, isClause: true}
		},
		"among": func(p group) any { return qualifying(p.cards) },
		"notPredicate": func(a, b group, not adjectives) any {
			return qualifying(card.Deck &^ a.cards &^ b.cards &^ not.colour)
		},
		"above": relation{formula.More, true}, "below": relation{formula.Less, true},
		"orAbove": relation{formula.AtLeast, true}, "orBelow": relation{formula.AtMost, true},
		"range":  stretching(true),
		"onward": related,
		"higherFirst": func(r relation, it items, value int) any {
			cards := it.group().cards & ranksWhere(r, value).cards
			return provided(cards != 0, holds(formula.Any(cards)))
		},

		// How many
		"more": relation{op: formula.More}, "fewer": relation{op: formula.Less}, "exactly": relation{op: formula.Equal},
		"atLeast": relation{op: formula.AtLeast}, "atMost": relation{op: formula.AtMost},
		"between": between, "bare": bareNumber, "single": compared(formula.Equal, 1), "several": atLeast(2), "some": atLeast(1), "none": compared(formula.Equal, 0),
		"exact":    func(n int) any { return compared(formula.Equal, n) },
		"parity":   func(a adjectives) any { return quantity{tests: []test{{op: formula.Odd, even: a.parity == evens}}} },
		"combined": together(true),
		"together": func(q quantity, it items) any { return counted(q, it.asNouns(), true) },
		"ofSuit": func(q quantity, suit card.Set, r *relation) any {
			// "Uno de picas" borrows any noun that came before it.
			return amendedCount(q, r, items{list: listOf(kind{noun: suit, elliptic: q.bare && q.largest() == 1})}, true)
		},
		"ofGroup": func(q quantity, p group, r *relation) any {
			return provided(p.cards.Len() > 1, amendedCount(q, r, items{list: listOf(kind{noun: p.cards})}, true))
		},
		"ofAll": func(q quantity, it items) any { return asFormula(counted(q, it, true)) },
		"definite": func(it items) any {
			return provided(!it.first().headless && it.first().article == noArticle, it.group())
		},
		"allOf":     allOfThem,
		"allSoMany": func(n int, it items) any { return provided(it.group().cards.Len() == n, allOf(it.group().cards)) },
		"bothOf":    func(it items) any { return provided(it.group().cards.Len() == 2, allOf(it.group().cards)) },
		"both":      func(a, b holding) any { return holds(formula.Join(formula.And, a.Formula, b.Formula)) },

		// Comparisons
		"moreThan": relations{formula.More}, "fewerThan": relations{formula.Less}, "asMany": relations{formula.AtLeast, formula.Equal},
		"atLeastAsMany": relations{formula.AtLeast}, "atMostAsMany": relations{formula.AtMost},
		"equallyMany": relations{formula.Equal}, "unequallyMany": relations{formula.Unequal},
		"compared":  func(r relations, a, b items) any { return outnumbering(r, a.asNouns(), b.asNouns(), false) },
		"equalPair": func(it items) any { return twoCompared(relations{formula.Equal}, it) },

		// Pairs, runs and totals
		"suit": bySuit, "rank": byRank, "colour": byColour,
		"tupleOf": tupleOf,
		"run":     func(q quantity, it items) any { return holds(q.of(runOf(orDeck(it.group().cards)))) },
		"total":   func(cards card.Set) any { return totalOf(orDeck(cards)) },
		"count":   func(cards card.Set, it items) any { return formula.CountOf(cards | it.group().cards) },
		"term":    satisfying,
		"sum":     func(cards card.Set, q quantity) any { return q.of(totalOf(cards)) },

		// Clauses
		"held": held,
		"denied": func(h holding) any {
			// "Tu n'as pas un seul as" says that there is none.
			return provided(h.Op != formula.Equal || h.Right != formula.Num(1), opposite(h.Formula))
		},
		"deniedTo": func(h holding) any { return holds(opposite(h.Formula)) },
		"noneLeft": func(it items) any { return formula.None(it.group().cards) },
		"missing":  missing,
		"topic":    func(it items, q quantity) any { return asFormula(counted(q, it, false)) },
		"onlyHas": func(q quantity, it items) any {
			if q.tests != nil {
				return asFormula(counted(q, it.asNouns(), false))
			}
			return asFormula(onlyKinds(it))
		},
		"yours": func(it items) any { return it.group().cards }, "hand": card.Deck,
		"allAre":   func(cards card.Set, p group) any { return allAre(orDeck(cards), p) },
		"someAre":  someAre,
		"allAlike": func(cards card.Set, a axis) any { return alike(a, cards) },
		"highest":  extreme{high: true}, "lowest": extreme{},
		"extreme":   func(e extreme, it items, cards card.Set) any { return extreme{cards | it.group().cards, e.high} },
		"extremeIs": extremeIs,
		"demanded":  demanded,
	}
})

func oneCard(c card.Set) kind { return kind{noun: c, particular: true} }

// bareCard reads "7 pique" as a card, from some rank up. It is also read as a count, so both are offered.
func bareCard(from int) any {
	return func(n int, suit card.Set) any {
		if n < from || n > 10 {
			return nil
		}
		return holding{Formula: formula.Any(card.OfRank(card.Rank(n)) & suit), named: true}
	}
}

// ranksAndSuits takes the ranks and the suits in either order. One suit may stand alone.
func ranksAndSuits(a, b series, suit card.Set) any {
	switch {
	case suit != 0:
		b = series{cards: suit}
	case !wholeRanks(a.cards) || a.cards == card.Deck:
		a, b = b, a
	}
	return particulars(a, b)
}

func theParticulars(a, b series) any {
	k, ok := ranksAndSuits(a, b, 0).(kind)
	return provided(ok, articled(definite, k))
}

// theJacks is for German, where only the article tells "die roten Buben" from "den roten Buben".
func theJacks(k kind) any {
	k.article, k.plural = definite, true
	return provided(within(k.cards(), card.OfRank(card.Jack)) && !k.particular, costing(-1, k))
}

// adjectivesFirst reads "gerade rote Karten" and "Herz-Bildkarten". Two colours are a choice.
func adjectivesFirst(a, b adjectives, suit card.Set, suits series, k kind) any {
	if suit |= suits.cards; suit != 0 && (!wholeRanks(k.noun) || oneRank(k.noun) && !k.plural || suits.op == formula.And) {
		return nil
	}
	if suit != 0 {
		k.noun, k.after = k.noun&suit, 0
	}
	return qualified(k, qualifier{adjectives: adjectives{a.colour | b.colour, a.parity | b.parity}})
}

// allOfThem knows that "todas las cartas rojas" may also say that the hand is all red.
func allOfThem(p group, it items) any {
	cards := p.cards | it.group().cards
	if cards.Len() > int(card.King) {
		return chart.Several{asHolding(allAre(card.Deck, groupOf(cards))), allOf(cards)}
	}
	return allOf(cards)
}

// demanded reads "dame tus reyes" as "¿tienes algún rey?".
func demanded(it items) any {
	it.members = slices.Clone(it.members)
	for i, k := range it.members {
		if k.article == possessive && (k.plural || k.particular) || k.article == definite && k.plural {
			it.members[i].article = anyArticle
		} else if k.article == possessive {
			it.members[i].article = definite
		}
	}
	return provided(it.group().op != formula.And && !it.first().every, asFormula(having(it)))
}
