package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// addAllBut has the counts that are given by how many are left out.
func addAllBut(g *chart.Grammar) {
	g.Rule("But", "(but/bar/save | except [for] | apart from) [exactly/just] Number", nil)
	short := func(n int, p group) any {
		return provided(n > 0 && n < p.cards.Len() && p.cards.Len() <= int(card.King), compared(formula.Equal, p.cards.Len()-n).of(formula.CountOf(p.cards)))
	}
	g.Rule("Feature", "all But [of] Group | (all [of] | every) Group [,] But", short)
	g.Rule("Clause", "Miss exactly/just/only Number [of] Group", short)
	g.Rule("Clause", "are you [exactly/just] Number Kind short [of a Tuple]", func(n int, k kind, whole tuple) any {
		return provided(oneRank(k.cards()) && (whole == 0 || whole == 4), short(n, groupOf(k.cards())))
	})
	g.Rule("Clause", "are you [exactly/just] Number [card/cards] (short of | away from) [having] all [4] [of] Group", func(n, _ int, p group) any { return short(n, p) })
	g.Rule("Feature", "all But [of the] suit/suits | (every suit | all [the] suits) But", func(n int) any {
		return provided(n < len(eachSuit), compared(formula.Equal, len(eachSuit)-n).of(suitsWith(1, card.Deck)))
	})
	g.Rule("Clause", "Be all But of Yours Affirmed | (Be Every | Be Yours all) Affirmed [,] But | Be Every But Affirmed", func(n int, cards card.Set, p group) any {
		others := cards &^ p.cards
		return provided(others != 0 && others != cards, compared(formula.Equal, n).of(formula.CountOf(others)))
	})
}
