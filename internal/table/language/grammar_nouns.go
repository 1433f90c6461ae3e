package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// series is "2, 5 or 9" or "hearts and spades".
type series struct {
	cards card.Set
	op    formula.Op
}

func addNouns(g *chart.Grammar) {
	noun := func(singular, plural string, cards card.Set) {
		g.Rule("Noun", singular, kind{noun: cards})
		g.Rule("Noun", plural, kind{noun: cards, plural: true})
	}
	for i, name := range []string{"club", "diamond", "heart", "spade"} {
		noun(name, name+"s", eachSuit[i])
		g.Rule("Suit", name, eachSuit[i])
		g.Rule("Suits", name+"s", eachSuit[i])
		g.Rule("SuitLetter", name[:1], eachSuit[i])
	}
	noun("card | anything/something", "cards", card.Deck)
	noun("face/court/picture/royal [card] | royalty/paint", "face/court/picture/royal cards | faces/courts/pictures/royals | cards with (faces/pictures | a face/picture) [on them]", faces)
	noun("number/numbered/numeric/numerical/numeral card | number/numeral", "number/numbered/numeric/numerical/numeral cards | numbers/numerals", numbers)
	for word, k := range map[string]kind{"reds": {colour: red}, "blacks": {colour: black}, "evens": {parity: evens}, "odds": {parity: odds}} {
		k.plural = true
		g.Rule("Noun", word, k)
	}
	addRankNouns(g)
	g.Rule("Noun", "number Rank", func(r card.Rank) any { return kind{noun: card.OfRank(r)} })
	g.Rule("Noun", "Rank card/cards", func(r card.Rank) any {
		return provided(card.OfRank(r)&numbers == 0, kind{noun: card.OfRank(r)})
	})
	g.Rule("Noun", "Stretch", func(b bound) any { return kind{noun: b.cards, vague: b.vague} })
	g.Rule("Noun", "Code to/through Code", func(low, high card.Card) any {
		cards := ranksFrom(low.Rank(), high.Rank()) & card.OfSuit(low.Suit())
		return provided(cards.Has(high), chart.Several{kind{noun: cards}, kind{noun: cards, particular: true, every: true}})
	})
	g.Rule("Noun", "non Noun", func(k kind) any {
		return provided(k.cards() != card.Deck && !k.vague, kind{noun: card.Deck &^ k.cards(), plural: k.plural})
	})

	g.Rule("Noun", "non (Suit | Face) Noun", func(out card.Set, k kind) any {
		overlaps := k.cards()&out != 0
		k.after, k.numeral = card.Deck&^out, false
		return provided(!k.particular && !k.vague && k.cards() != 0 && overlaps, k)
	})
	g.Rule("Face", "face/court/picture/royal", faces)
	g.Rule("Noun", "Suit OneRank", func(suit, rank card.Set) any { return kind{noun: rank & suit, particular: true} })

	g.Rule("OneRank", "Rank", card.OfRank)
	g.Rule("RankSeries", "OneRank", seriesOf)
	g.Rule("RankSeries", "OneRank Separator RankSeries", extended)
	g.Rule("SuitSeries", "Suit/Suits", seriesOf)
	g.Rule("SuitSeries", "Suit/Suits Separator [of] SuitSeries", extended)
	g.Rule("Noun", "RankSeries of [either] SuitSeries", particulars)
	// "7 hearts" is a count, but "7 heart", "7 h" and "king hearts" are cards.
	g.Rule("Noun", "OneRank (Suit | [of] SuitLetter)", func(rank, suit card.Set) any { return kind{noun: rank & suit, particular: true} })
	g.Rule("Noun", "OneRank Suits", func(rank, suit card.Set) any {
		return provided(rank&numbers == 0, kind{noun: rank & suit, particular: true})
	})
}

func addRankNouns(g *chart.Grammar) {
	g.Rule("Noun", "Rank", func(r card.Rank) any { return kind{noun: card.OfRank(r), numeral: r > card.Ace && r < card.Jack} })
	g.Rule("Noun", "Ranks", func(r card.Rank) any { return kind{noun: card.OfRank(r), plural: true} })
	g.Rule("Noun", "Code", func(c card.Card) any { return kind{noun: card.SetOf(c), particular: true} })
}

func seriesOf(cards card.Set) any { return series{cards: cards} }

func extended(first card.Set, s separator, rest series) any {
	op := s.op
	if op == commaOnly {
		op = rest.op
	}
	return provided(rest.op == commaOnly || op == rest.op, series{first | rest.cards, op})
}

// particulars is "the 7 or 8 of hearts".
func particulars(ranks, suits series) any {
	k := kind{noun: ranks.cards, after: suits.cards, particular: true, suited: true}
	all := k
	all.every = true
	switch op := max(ranks.op, suits.op); {
	case op == formula.Or && min(ranks.op, suits.op) == formula.And:
		return nil
	case op == formula.And:
		return all
	case op == commaOnly && k.cards().Len() > 1:
		return costing(commasCost, chart.Several{k, all})
	}
	return k
}
