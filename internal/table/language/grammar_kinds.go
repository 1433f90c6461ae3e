package language

import (
	"diplomat/card"
	"diplomat/internal/table/language/chart"
)

// kind describes cards with one noun: "even spades lower than 10". Each part
// is kept apart, since in a list it may reach the neighbours too. A part that
// was not given is zero.
type kind struct {
	noun, colour, parity, after card.Set

	article    article
	plural     bool
	particular bool // names its cards one by one: "7 of hearts"
	every      bool // needs them all: "king and queen of hearts"
	elliptic   bool // has adjectives and no noun: "red", "a red one"
	headless   bool // has only a bound: "higher than 9"
	numeral    bool // could be a count: "7"
	vague      bool // has a bound that could be about a count: "7 or more"
	suited     bool // ends with "of hearts"
}

func (k kind) cards() card.Set {
	return orDeck(k.noun) & orDeck(k.colour) & orDeck(k.parity) & orDeck(k.after)
}

func (k kind) described() bool { return k.colour|k.parity != 0 }

// named reports whether the noun says more than "cards".
func (k kind) named() bool { return orDeck(k.noun) != card.Deck }

var noSuchCard = objection("reading.noSuchCard")

func (k kind) ifPossible() any {
	if k.cards() == 0 {
		return noSuchCard
	}
	return k
}

type adjectives struct{ colour, parity card.Set }

// modifier follows a noun. Its parts are those of a list inside it.
type modifier struct {
	cards         card.Set
	parts         []card.Set
	bound, suited bool
}

func addKinds(g *chart.Grammar) {
	g.Rule("Adjective", "red [coloured/suited/suit]", adjectives{colour: red})
	g.Rule("Adjective", "black [coloured/suited/suit]", adjectives{colour: black})
	g.Rule("Adjective", "even [numbered/valued/ranked]", adjectives{parity: evens})
	g.Rule("Adjective", "odd [numbered/valued/ranked]", adjectives{parity: odds})
	g.Rule("Adjective", "non Adjective", func(a adjectives) any {
		if a.colour != 0 {
			return adjectives{colour: card.Deck &^ a.colour}
		}
		return adjectives{parity: card.Deck &^ a.parity}
	})
	g.Rule("Adjectives", "Adjective", nil)
	g.Rule("Adjectives", "Adjective [and] Adjective", func(a, b adjectives) any {
		return provided((a.colour == 0) != (b.colour == 0), adjectives{a.colour | b.colour, a.parity | b.parity})
	})

	g.Rule("Head", "Noun", nil)
	g.Rule("Head", "Adjectives Noun | anything/something Adjectives", func(a adjectives, k kind) any {
		if a.colour != 0 && k.colour != 0 || a.parity != 0 && k.parity != 0 {
			return nil
		}
		k.colour, k.parity, k.numeral = k.colour|a.colour, k.parity|a.parity, false
		return k.ifPossible()
	})
	g.Rule("Head", "Adjectives [1]", func(a adjectives) any { return kind{colour: a.colour, parity: a.parity, elliptic: true} })
	g.Rule("Head", "Adjectives ones", func(a adjectives) any {
		return kind{colour: a.colour, parity: a.parity, elliptic: true, plural: true}
	})
	// A suit before a noun: "spade face cards", "an even heart card".
	g.Rule("Head", "[Adjective] (Suit [or Suit] | Suits) Noun", func(a adjectives, one, other card.Set, k kind) any {
		if k.particular || k.described() || k.vague || !wholeRanks(k.noun) {
			return nil
		}
		k.colour, k.parity, k.numeral = (one|other)&orDeck(a.colour), a.parity, false
		return provided(k.colour != 0, k.ifPossible())
	})

	g.Rule("Modifier", "[ranked/ranking/numbered] Bounds", func(b bound) any { return modifier{cards: b.cards, bound: true} })
	g.Rule("Modifier", "[that is/are] (worth/valued [at] | with/of [a] value/rank/values/ranks [of]) Value", func(b bound) any {
		return modifier{cards: b.cards, bound: true}
	})
	g.Rule("Modifier", "of [either] SuitSeries", func(s series) any { return modifier{cards: s.cards, suited: true} })
	g.Rule("Modifier", "in [either] SuitSeries | in/of/from the (suit of SuitSeries | SuitSeries suit)", func(s series) any {
		return modifier{cards: s.cards}
	})
	g.Rule("Modifier", "in the Noun", func(k kind) any { return provided(k.plural && k.noun.Len() == 26, modifier{cards: k.noun}) })
	g.Rule("Modifier", "in Adjective | in/of a/either/any Adjective | in/of/from the Adjective suits", func(a adjectives) any {
		return provided(a.colour != 0, modifier{cards: a.colour})
	})
	g.Rule("Modifier", "of/in any/either suit/colour | of any kind/sort | , (red or black | black or red) | [,] any/either suit/colour", modifier{cards: card.Deck})
	g.Rule("Modifier", "[,] that/which is/are Predicate | (among/amongst | out of) [These] Group | from These Group", func(p group) any {
		return modifier{cards: p.cards, parts: p.parts}
	})
	g.Rule("Modifier", "from Items", func(it items) any {
		p := it.group()
		return provided(it.first().article != noArticle && it.first().plural || it.first().particular, modifier{cards: p.cards, parts: p.parts})
	})
	g.Rule("These", "(these/those | the following | this list) [cards] [,]", nil)

	g.Rule("Kind", "Head", nil)
	g.Rule("Kind", "Head Modifier", modified)
	g.Rule("Kind", "Head Modifier [and] Modifier", func(k kind, first, second modifier) any {
		if once, ok := modified(k, first).(kind); ok && len(first.parts) < 2 {
			return modified(once, second)
		}
		return nil
	})
	g.Rule("Kind", "Bounds", func(b bound) any { return provided(b.related, kind{after: b.cards, headless: true, vague: b.vague}) })
}

func modified(k kind, m modifier) any {
	cards := k.cards()
	// "kings > 2" is a count, and "5 of hearts" has a rule of its own.
	if k.particular || k.vague || oneRank(cards) && (m.bound || m.suited && !k.plural) {
		return nil
	}
	// "An odd number of hearts" is a count too.
	if k.noun == numbers && m.suited && !k.plural {
		return nil
	}
	for _, part := range append([]card.Set{m.cards}, m.parts...) {
		if cards&part == 0 {
			return noSuchCard
		}
	}
	k.after, k.suited, k.numeral = orDeck(k.after)&m.cards, m.suited, false
	if len(m.parts) > 1 && cards == card.Deck {
		// In "cards that are hearts or spades", the list is all one modifier.
		return costing(1-len(m.parts), k)
	}
	return k
}
