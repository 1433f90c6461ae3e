// Package logic deduces who holds what in steps that a person can follow: each
// looks at a clue or two, and at the marks made so far. Package deduce is the
// one to ask what is certain. This one says why, for proofs and puzzles.
package logic

import (
	"iter"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// Mark says that a seat was dealt a card, or was not.
type Mark struct {
	Seat  table.Seat
	Card  card.Card
	Holds bool
}

// Opposite is true exactly when the mark is false.
func (m Mark) Opposite() Mark { return Mark{m.Seat, m.Card, !m.Holds} }

// Grid is a set of marks. A card that one seat has needs no mark for the others.
type Grid struct{ Has, Lacks deduce.Hands }

// GridOf returns the grid of the given marks.
func GridOf(marks ...Mark) (g Grid) {
	for _, m := range marks {
		g.Add(m)
	}
	return g
}

// Add makes a mark.
func (g *Grid) Add(m Mark) { *g.row(m) |= card.SetOf(m.Card) }

// Remove rubs a mark out.
func (g *Grid) Remove(m Mark) { *g.row(m) &^= card.SetOf(m.Card) }

func (g *Grid) row(m Mark) *card.Set {
	if m.Holds {
		return &g.Has[m.Seat]
	}
	return &g.Lacks[m.Seat]
}

// Include adds another grid's marks.
func (g *Grid) Include(other Grid) {
	for s := range g.Has {
		g.Has[s] |= other.Has[s]
		g.Lacks[s] |= other.Lacks[s]
	}
}

// Placed returns the cards whose owner is marked.
func (g *Grid) Placed() (cards card.Set) {
	for _, has := range g.Has {
		cards |= has
	}
	return cards
}

// Contains reports whether that very mark is made.
func (g *Grid) Contains(m Mark) bool { return g.row(m).Has(m.Card) }

// Shows reports whether the mark is made, or is plain from the card's owner.
func (g *Grid) Shows(m Mark) bool {
	return g.Contains(m) || !m.Holds && (g.Placed()&^g.Has[m.Seat]).Has(m.Card)
}

// First returns the first of [Grid.Marks].
func (g Grid) First() Mark {
	for m := range g.Marks() {
		return m
	}
	return Mark{}
}

// Marks yields what is held and then what is lacked, each by seat and card.
func (g Grid) Marks() iter.Seq[Mark] {
	return func(yield func(Mark) bool) {
		for i, rows := range []deduce.Hands{g.Has, g.Lacks} {
			for s, cards := range rows {
				for c := range cards.All() {
					if !yield(Mark{table.Seat(s), c, i == 0}) {
						return
					}
				}
			}
		}
	}
}
