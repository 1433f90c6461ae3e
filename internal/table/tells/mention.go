package tells

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/posterior"
	"diplomat/table"
)

// Mention is a question or request, as a sign of what its asker holds of one rank that it names.
type Mention struct {
	shape shape
	// named and doubt are the suits that it names, and those that the asker could hold for all that the table knew.
	named, doubt posterior.Holding
	// others are the cards of other ranks that it names.
	others card.Set
	place  place
	// again is set if the asker had mentioned the rank before, and contested if a rival had.
	again, contested bool
	far              *distances
}

// shape is the form of a question, as far as it concerns one rank.
type shape uint8

const (
	request shape = iota
	hasCard
	lacksCard
	hasSome
	lacksSome
	hasRank
	lacksRank
	hasMany
	lacksMany
	otherShape
	shapes
)

func shapeOf(kind table.Kind, f *formula.Formula, named posterior.Holding) shape {
	s := [...]shape{otherShape, hasCard, hasSome, hasSome, hasRank}[named.Len()]
	switch n := f.Right.N; {
	case kind == table.Lay:
		return request
	case f.Left.Measure != formula.Count || f.Right.Measure != formula.Number || s == otherShape:
		return otherShape
	case f.Op == formula.AtLeast && n == 1:
		return s
	case f.Op == formula.Equal && n == 0:
		return s + 1
	case f.Op == formula.AtLeast:
		return hasMany
	case f.Op == formula.Less || f.Op == formula.AtMost:
		return lacksMany
	}
	return otherShape
}

// place is where a mention comes in its turn.
type place uint8

const (
	opens place = iota
	switches
	continues
	places
)

// Mention returns the sign that a seat would give about a rank by asking something now.
func (o *Observer) Mention(s table.Seat, r card.Rank, kind table.Kind, asked *formula.Formula) Mention {
	p, about := &o.Players[s], asked.About()
	m := Mention{
		shape: shapeOf(kind, asked, posterior.HoldingOf(about, r)), named: posterior.HoldingOf(about&o.Public.InHands, r),
		doubt: posterior.HoldingOf(o.Public.Doubtful(s), r), others: about & o.Public.InHands &^ card.OfRank(r),
		again: p.Mentioned.Has(r), far: o.distances(s, r),
	}
	_, m.contested = o.namedByRivals(s, r)
	if p.Latest.Has(r) {
		m.place = continues
	} else if p.ThisTurn != 0 {
		m.place = switches
	}
	return m
}

// namedByRivals returns the suits of a rank that the other seats have singled out, and whether any has mentioned it.
func (o *Observer) namedByRivals(s table.Seat, r card.Rank) (suits posterior.Holding, mentioned bool) {
	for rival := range o.Players {
		if p := &o.Players[rival]; rival != int(s) {
			suits, mentioned = suits|posterior.HoldingOf(p.Named, r), mentioned || p.Mentioned.Has(r)
		}
	}
	return suits, mentioned
}
