package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// stretch is how a run is asked for: among some cards, and in one suit or not.
type stretch struct {
	cards  card.Set
	suited bool
}

func (s stretch) running(q quantity) any {
	cards := orDeck(s.cards)
	if !s.suited {
		return q.of(runOf(cards))
	}
	op, _, ok := q.single()
	return provided(ok && op == formula.AtLeast, joinEach(formula.Or, bySuit.classes(cards), func(suit card.Set) formula.Formula {
		return q.of(runOf(suit))
	}))
}

func addRuns(g *chart.Grammar) {
	g.Rule("Run", "run/runs/straight/straights/sequence/sequences/streak", stretch{})
	g.Rule("Run", "suited/flush run/straight/sequence | same suit run | straight flush", stretch{suited: true})
	g.Rule("Run", "Counted run/straight/sequence", func(cards card.Set) any { return stretch{cards: cards} })
	g.Rule("RunIn", "[,] [all] in/of/from [the] same suit | [,] [all] in/of (1 | a single | any 1) suit | suited", stretch{suited: true})
	g.Rule("RunIn", "[,] ([in/of] any suits/suit | mixed suits | regardless of suit)", stretch{})
	g.Rule("RunIn", "[,] [all] in/of/among Group", func(p group) any { return provided(len(p.parts) == 1, stretch{cards: p.cards}) })
	g.Rule("InARow", "in a row/run/sequence | in sequence/order/succession | [that are] consecutive | of/with consecutive ranks/rank/values | next to each other | back to back", nil)
	g.Rule("Consecutive", "consecutive/sequential/adjacent/successive/connected/running", nil)
	g.Rule("Running", "Counted", nil)
	g.Rule("Running", "ranks/values/numbers", costing(-1, card.Deck))

	run := func(q quantity, cards card.Set, a, b stretch) any {
		s := stretch{orDeck(cards) & orDeck(a.cards) & orDeck(b.cards), a.suited || b.suited}
		return provided(s.cards != 0, s.running(q))
	}
	g.Rule("Feature", "Run [of [length] | that is | with] Quantity [Consecutive] [Running] [long | InARow] [RunIn]", run)
	g.Rule("Feature", "Run RunIn of [length] Quantity [cards]", run)
	g.Rule("Feature", "Run of Quantity Running Afterthought [RunIn]", func(a stretch, q quantity, cards card.Set, r relation, b stretch) any {
		amended, ok := q.amended(r)
		return provided(ok, run(amended, cards, a, b))
	})
	g.Rule("Feature", "Quantity (card Run | Consecutive [Running] | [Running] InARow) [RunIn]", run)
	g.Rule("Feature", "Quantity Running RunIn InARow", run)
	g.Rule("Feature", "Consecutive Running [RunIn]", func(cards card.Set, s stretch) any { return run(atLeast(2), cards, s, stretch{}) })
	g.Rule("Feature", "straight", atLeast(5).of(runOf(card.Deck)))
	g.Rule("Feature", "straight flush", func() any { return stretch{suited: true}.running(atLeast(5)) })
	g.Rule("Feature", "run/runs/sequence/sequences", objection("reading.runLength"))
}
