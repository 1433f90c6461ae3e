package logic

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// Snapshot is what anyone could see of the hands at some time.
type Snapshot struct {
	InHands card.Set
	Sizes   [table.MaxPlayers + 1]int
}

// SnapshotOf returns the hands as they are now in a view.
func SnapshotOf(v table.View) Snapshot {
	m := Snapshot{InHands: v.Options().Ranks.Cards() &^ v.Claimed().Cards() &^ v.Table()}
	for s := range m.Sizes {
		m.Sizes[s] = v.HandSize(table.Seat(s))
	}
	return m
}

// Clue is a question that a seat answered.
type Clue struct {
	Seat     table.Seat
	Question formula.Formula
	Yes      bool
	When     *Snapshot
	// About holds the cards that the answer depends on.
	About card.Set
}

// NewClue returns the clue of an answer given at some moment.
func NewClue(s table.Seat, question formula.Formula, yes bool, when *Snapshot) Clue {
	return Clue{s, question, yes, when, question.About() & when.InHands}
}

// Problem is what there is to reason from, besides marks.
type Problem struct {
	Players table.Seat
	// Dealt are the cards that went to some hand.
	Dealt card.Set
	// Clues are in the order in which they were given.
	Clues []Clue
	Now   *Snapshot
}

// Open returns the cards that the grid leaves in doubt for a seat.
func (p *Problem) Open(g *Grid, s table.Seat) card.Set { return p.Dealt &^ g.Placed() &^ g.Lacks[s] }

// Scope is what one step looks at.
type Scope struct {
	// Clues are indexes, in order. With none, the step is about Seat alone.
	Clues []int
	Seat  table.Seat
	// Sized is set when it counts on how many cards the seats hold.
	Sized bool
}

// Step is a scope, and the new marks that follow from it.
type Step struct {
	Scope
	Marks Grid
}

// Seats lists the seats that a scope is about.
func (p *Problem) Seats(sc Scope) (seats []table.Seat) {
	for s := table.Seat(1); s <= p.Players; s++ {
		asked := s == sc.Seat
		for _, i := range sc.Clues {
			asked = asked || p.Clues[i].Seat == s
		}
		if asked {
			seats = append(seats, s)
		}
	}
	return seats
}

// SizesAt returns the moment whose hand sizes a sized scope counts on.
func (p *Problem) SizesAt(sc Scope) *Snapshot {
	if len(sc.Clues) == 0 {
		return p.Now
	}
	return p.Clues[sc.Clues[0]].When
}

// About returns the cards that a scope's clues depend on.
func (p *Problem) About(sc Scope) (cards card.Set) {
	for _, i := range sc.Clues {
		cards |= p.Clues[i].About
	}
	return cards
}
