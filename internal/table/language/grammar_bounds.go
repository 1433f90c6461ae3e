package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// bound is a restriction on rank. It is related when a word such as "above"
// or "between" leads it.
type bound struct {
	cards          card.Set
	related, vague bool
}

func ranksWhere(r relation, value int) bound {
	b := bound{vague: !r.ranking}
	for rank := card.Ace; rank <= card.King; rank++ {
		if r.op.Holds(int(rank), value) {
			b.cards |= card.OfRank(rank)
		}
	}
	return b
}

func (b bound) ifPossible() any {
	if b.cards == 0 {
		return noSuchCard
	}
	return b
}

func addBounds(g *chart.Grammar) {
	g.Rule("RankValue", "Rank | Ranks", func(r card.Rank) any { return int(r) })
	g.Rule("RankValue", "Number", func(n int) any { return provided(n >= 1 && n <= int(card.King), n) })
	g.Rule("Edge", "[a/an/the] RankValue", nil)
	g.Rule("Stretch", "RankValue (to/through | up to) Edge", stretching(false))
	g.Rule("Stretch", "RankValue OrBeyond", func(value int, r relation) any { return ranksWhere(r, value) })
	g.Rule("Bound", "Stretch | a/an Stretch", nil)
	g.Rule("Bound", "between Edge and/to Edge | (from | ranging from | in the range [of/from]) Edge (to/through | up to) Edge", stretching(true))
	g.Rule("Bound", "strictly between Edge and Edge | between Edge and Edge [,] exclusive", func(low, high int) any {
		return provided(low+1 < high, bound{cards: ranksFrom(card.Rank(low+1), card.Rank(high-1)), related: true})
	})
	g.Rule("Bound", "in the Edge to Edge range", stretching(true))
	g.Rule("Bound", "from Edge up/upwards", func(value int) any { return ranksWhere(relation{formula.AtLeast, true}, value) })
	g.Rule("Bound", "up to [and including] Edge", func(value int) any { return ranksWhere(relation{op: formula.AtMost}, value) })
	g.Rule("Bound", "Relation Edge", related)
	g.Rule("Bound", "(equal to | =) Edge", func(value int) any { return ranksWhere(relation{op: formula.Equal}, value) })
	g.Rule("Bounds", "Bound [in value/rank]", nil)
	g.Rule("Bounds", "Bound [,] and/but Bound", func(a, b bound) any {
		return provided(b.related, bound{a.cards & b.cards, a.related, a.vague}.ifPossible())
	})
	g.Rule("Bounds", "[either] Bound [,] or Bound", func(a, b bound) any {
		return provided(b.related || !a.related, bound{a.cards | b.cards, a.related, a.vague})
	})
	g.Rule("Value", "Bounds [points]", nil)
	g.Rule("Value", "[exactly] RankValue [points]", func(value int) any { return bound{cards: card.OfRank(card.Rank(value))} })
}

// related is "higher than 9".
func related(r relation, value int) any {
	b := ranksWhere(r, value)
	b.related = true
	// "other than a 5" is an exception, and "exactly 5" is a count.
	return provided(r.op != formula.Unequal && r.op != formula.Equal, b.ifPossible())
}

// stretching reads a range of ranks.
func stretching(related bool) func(low, high int) any {
	return func(low, high int) any {
		if high == int(card.Ace) {
			return objection("reading.aceEndsRange")
		}
		return bound{cards: ranksFrom(card.Rank(min(low, high)), card.Rank(max(low, high))), related: related}
	}
}
