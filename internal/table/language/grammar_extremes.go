package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// extreme is the highest or lowest of some cards.
type extreme struct {
	cards card.Set
	high  bool
}

// fromTheEnd lists the cards by rank, the most extreme first.
func (e extreme) fromTheEnd() []card.Set {
	ranks := byRank.classes(e.cards)
	if e.high {
		slices.Reverse(ranks)
	}
	return ranks
}

// isAmong asks whether an extreme card is one of wanted. Cards of a rank tie,
// and any of them will do. With no cards it is false.
func (e extreme) isAmong(wanted card.Set) any {
	var cases []formula.Formula
	var beyond, stretch, beyondStretch card.Set
	closeStretch := func() {
		if stretch != 0 && beyondStretch != 0 {
			cases = append(cases, formula.Join(formula.And, formula.Any(stretch), formula.None(beyondStretch)))
		} else if stretch != 0 {
			cases = append(cases, formula.Any(stretch))
		}
		stretch, beyondStretch = 0, beyond
	}
	for _, rank := range e.fromTheEnd() {
		stretch |= rank & wanted
		if beyond |= rank &^ wanted; !within(rank, wanted) {
			closeStretch()
		}
	}
	if closeStretch(); cases == nil {
		return noSuchCard
	}
	f := formula.Join(formula.Or, cases...)
	f.Origin = extremeCard{e, wanted}
	return f
}

// beats asks whether e is further towards its end than other, which exists.
func (e extreme) beats(other extreme) formula.Formula {
	var cases []formula.Formula
	var reached card.Set
	for _, rank := range (extreme{card.Deck, e.high}).fromTheEnd() {
		if reached |= rank & other.cards; rank&e.cards != 0 && reached != 0 {
			cases = append(cases, formula.Join(formula.And, formula.Any(rank&e.cards), formula.None(reached)))
		} else if rank&e.cards != 0 {
			cases = append(cases, formula.Any(rank&e.cards))
		}
	}
	f := formula.Join(formula.And, formula.Any(other.cards), formula.Join(formula.Or, cases...))
	f.Origin = contest{e, other}
	return f
}

func extremeIs(e extreme, p group) any {
	// "Red or black?" and "odd or even?" want to be told which.
	which := len(p.parts) == 2 && (p.cards == card.Deck || p.cards == numbers)
	return provided(!which, e.isAmong(p.cards))
}

func addExtremes(g *chart.Grammar) {
	g.Rule("End", "highest/biggest/largest/top/high/greatest/best/max/maximum [ranked/ranking/value/valued]", extreme{high: true})
	g.Rule("End", "lowest/smallest/bottom/low/min/minimum [ranked/ranking/value/valued]", extreme{})
	g.Rule("Extreme", "[The] End [Counted | rank] [Held]", func(e extreme, cards card.Set) any {
		if cards == 0 {
			// In "is your highest heart lower than 5?" the noun goes with "highest".
			return costing(itemCost, extreme{card.Deck, e.high})
		}
		return extreme{cards, e.high}
	})
	g.Rule("Extreme", "[The] End [card] of/among Group", func(e extreme, p group) any { return extreme{p.cards, e.high} })
	g.Rule("Clause", "is [1 of] Extreme Predicate | [1 of] Extreme [is] Predicate | [is] Predicate [is] Extreme", extremeIs)
	g.Rule("Clause", "is Extreme (exactly | worth) Value | is Extreme exactly Predicate", func(e extreme, b bound, p group) any {
		return e.isAmong(b.cards | p.cards)
	})
	g.Rule("Clause", "does Extreme Reaching Edge", func(e extreme, r relation, value int) any { return e.isAmong(ranksWhere(r, value).cards) })
	g.Rule("Clause", "[do you] have Predicate as/for Extreme", extremeIs)
	g.Rule("Clause", "is Extreme Strict Extreme | Extreme [is] Strict Extreme", func(a extreme, r relation, b extreme) any {
		switch {
		case a.high != b.high:
			return nil
		case a.high == (r.op == formula.More):
			return a.beats(b)
		}
		return b.beats(a)
	})
}

// Extreme asks whether the highest, or else the lowest, of some cards has a rank. One of them must.
func Extreme(cards card.Set, high bool, r card.Rank) formula.Formula {
	return extreme{cards, high}.isAmong(card.OfRank(r)).(formula.Formula)
}
