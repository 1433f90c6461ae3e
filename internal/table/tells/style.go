package tells

import (
	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// style is how a player has behaved in this game. The same question means one
// thing from a player who always names a card of their own, and another from
// one who never has.
type style struct {
	// Each trait counts the times that it was absent, and present.
	spansRanks, inverted, counts, requests, hops, passes [2]int
	// alone and mixed are the cards named in questions about one rank, and about several.
	alone, mixed card.Set
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func (s *style) note(kind table.Kind, asked *formula.Formula, named card.Set, ranks, before table.Ranks) {
	if before&ranks == 0 {
		s.requests[bit(kind == table.Lay)]++
	}
	if before != 0 {
		s.hops[bit(before&ranks == 0)]++
	}
	if kind == table.Ask {
		s.spansRanks[bit(ranks.Len() > 1)]++
		s.inverted[bit(asked.Op != formula.AtLeast)]++
		s.counts[bit(asked.About().Len() > ranks.Len())]++
	}
	if ranks.Len() > 1 {
		s.mixed |= named
	} else if asked.About().Len() == 1 {
		s.alone |= named
	}
}

func (s *style) endTurn(e *table.Event) { s.passes[bit(e.Kind == table.Pass)]++ }

const traits, traitLevels = 8, 5

// traits adds to what was seen how often the player is known to have named their own cards.
func (s *style) traits(k *deduce.Knowledge, seat table.Seat) [traits][2]int {
	own := func(named card.Set) [2]int { return [2]int{(named &^ k.May[seat]).Len(), (named & k.Has[seat]).Len()} }
	return [...][2]int{s.spansRanks, s.inverted, s.counts, s.requests, s.hops, s.passes, own(s.alone), own(s.mixed)}
}

// traitLevel puts a count on a scale that is about logarithmic.
func traitLevel(n int) int { return [...]int{0, 1, 2, 2, 3, 3, 3, 3, 4}[min(n, 8)] }
