package language

import (
	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// addJargon has what players of poker, bridge and rummy say.
func addJargon(g *chart.Grammar) {
	noun := func(singular, plural string, cards card.Set) {
		g.Rule("Noun", singular, kind{noun: cards})
		g.Rule("Noun", plural, kind{noun: cards, plural: true})
	}
	majors := card.OfSuit(card.Hearts) | card.OfSuit(card.Spades)
	noun("major [suit] [card]", "major [suit] cards | majors | major suits", majors)
	noun("minor [suit] [card]", "minor [suit] cards | minors | minor suits", card.Deck&^majors)
	noun("honour/broadway [card]", "honour/broadway cards | honours", card.OfRank(card.Ace)|ranksFrom(10, card.King))
	noun("spot/pip card", "spot/pip cards", numbers)
	noun("prime [number/numbered] [card]", "prime [number/numbered] cards | prime numbers | primes", ranksFrom(2, 3)|card.OfRank(5)|card.OfRank(7))
	noun("1 eyed jack", "1 eyed jacks", oneEyed)
	noun("2 eyed jack", "2 eyed jacks", card.OfRank(card.Jack)&^oneEyed)
	for name, c := range map[string]card.Card{
		"suicide king": card.New(card.King, card.Hearts), "1 eyed king": card.New(card.King, card.Diamonds),
		"black maria": card.New(card.Queen, card.Spades), "curse of scotland": card.New(9, card.Diamonds),
	} {
		g.Rule("Noun", name, kind{noun: card.SetOf(c), particular: true})
	}
	g.Rule("Modifier", "[that is/are] (divisible by | a multiple of | multiples of) Number", multiplesOf)
	g.Rule("Noun", "multiple/multiples of Number", func(n int) any {
		m, ok := multiplesOf(n).(modifier)
		return provided(ok, kind{noun: m.cards, plural: true})
	})

	g.Rule("Shortness", "singleton/stiff/lone/solitary", compared(formula.Equal, 1))
	g.Rule("Shortness", "doubleton", compared(formula.Equal, 2))
	g.Rule("Shortness", "void", compared(formula.Equal, 0))
	g.Rule("Feature", "Shortness [in/of] Suit/Suits | Suit Shortness", func(q quantity, suit card.Set) any { return q.of(formula.CountOf(suit)) })
	g.Rule("Clause", "is/are your Suit/Suits a/an Shortness", func(suit card.Set, q quantity) any { return q.of(formula.CountOf(suit)) })
	g.Rule("Feature", "singleton", func() any { return inSome(compared(formula.Equal, 1), bySuit, card.Deck) })
	g.Rule("Feature", "doubleton", func() any { return inSome(compared(formula.Equal, 2), bySuit, card.Deck) })
	g.Rule("Feature", "void [suit]", missingASuit)
	g.Rule("Feature", "pocket Ranks", func(r card.Rank) any { return atLeast(2).of(formula.CountOf(card.OfRank(r))) })
	g.Rule("Feature", "full house | [full] boat", worded(youHave(message.New("question.fullHouse")),
		formula.Join(formula.And, atLeast(1).of(ranksWith(3, card.Deck)), atLeast(2).of(ranksWith(2, card.Deck)))))
	g.Rule("Feature", "flush", chart.Several{atLeast(1).of(suitsWith(5, card.Deck)), compared(formula.AtMost, 1).of(suitsWith(1, card.Deck))})
	g.Rule("Feature", "Number (card flush/suit | flush)", func(n int) any { return atLeast(1).of(suitsWith(n, card.Deck)) })
	g.Rule("Feature", "Number card Suit suit/flush", func(n int, suit card.Set) any { return atLeast(n).of(formula.CountOf(suit)) })
	g.Rule("Feature", "suited connector/connectors", func() any { return stretch{suited: true}.running(atLeast(2)) })
	g.Rule("Feature", "marriage", func() any { return matching(ranksFrom(card.Queen, card.King), bySuit) })
	g.Rule("Feature", "royal flush", func() any { return matching(card.OfRank(card.Ace)|ranksFrom(10, card.King), bySuit) })
	g.Rule("Matching", "(of/in/from (the same | 1 | a single) | sharing a) Axis", nil)
	g.Rule("Matching", "suited", bySuit)
	g.Rule("Holding", "Items Matching", func(it items, a axis) any {
		p := it.group()
		distinct := !it.some(func(k kind) bool { return k.plural || !oneRank(k.cards()) }) && p.cards.Len() == 4*len(p.parts)
		if !distinct || len(p.parts) < 2 || p.op == formula.Or || a == byRank {
			return nil
		}
		return holds(matching(p.cards, a))
	})
	g.Rule("Clause", "are you Test long in Suits | is your Suit suit Test | do your Suits number Test", func(q quantity, suit card.Set) any {
		return q.of(formula.CountOf(suit))
	})
	g.Rule("Longer", "longer", relations{formula.More})
	g.Rule("Longer", "shorter", relations{formula.Less})
	g.Rule("Clause", "are you Longer in Suits than [in] Suits | are your Suits Longer than your Suits", func(r relations, a, b card.Set) any {
		return formula.Compare(formula.CountOf(a), r[0], formula.CountOf(b))
	})
	g.Rule("Clause", "(are you | is your hand) single/1 suited", alike(bySuit, card.Deck))
	addLongestSuit(g)
}

// multiplesOf leaves out aces and faces, as "even" does.
func multiplesOf(n int) any {
	m := modifier{bound: true}
	for value := n; n > 1 && value <= 10; value += n {
		m.cards |= card.OfRank(card.Rank(value))
	}
	return provided(m.cards != 0, m)
}

var missingASuit = worded(clause{Message: message.New("question.lackSuit")}, compared(formula.Less, 4).of(suitsWith(1, card.Deck)))

// matching asks for a card of each of the ranks, all of one suit or colour.
func matching(ranks card.Set, a axis) formula.Formula {
	f := joinEach(formula.Or, a.classes(ranks), func(class card.Set) formula.Formula {
		return joinEach(formula.And, byRank.classes(class), formula.Any)
	})
	f.Origin = matchingRanks{ranks, a}
	return f
}

// ties says whether a suit may share first place.
type ties []bool

func addLongestSuit(g *chart.Grammar) {
	g.Rule("Superlative", "longest/biggest/largest | most common/numerous", relations{formula.More, formula.AtLeast})
	g.Rule("Superlative", "shortest/smallest", relations{formula.Less, formula.AtMost})
	g.Rule("Ties", "outright | on its own | by itself | (with no | no | without [a/any]) tie/ties | ties excluded", ties{false})
	g.Rule("Ties", "ties included/allowed/count | including/counting/allowing ties | or tied/joint/equal [for it | [for] Superlative]", ties{true})
	g.Rule("Strictly", "strictly/single/outright/sole", ties{false})
	g.Rule("Strictly", "at least tied for", ties{true})
	g.Rule("Clause", "(is/are Suits [Strictly] your [Strictly] Superlative suit | is your [Strictly] Superlative suit Suits) [[,] Ties | ⟨ Ties ⟩]",
		func(suit card.Set, r relations, t ties) any {
			if t == nil {
				t = ties{false, true}
			}
			return each(t, func(tied bool) any {
				if tied {
					return againstOtherSuits(r[1], suit)
				}
				return againstOtherSuits(r[0], suit)
			})
		})
}
