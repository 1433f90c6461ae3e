// Package formula is what a question means: a tree of comparisons over one
// hand, and the notation that records and bots use for it.
package formula

import (
	"slices"

	"diplomat/card"
)

// Measure is a way to turn some of a hand's cards into a number.
type Measure uint8

// The measures.
const (
	Number Measure = iota // Term.N, whatever the hand
	Count                 // how many cards
	Total                 // the sum of their values
	Ranks                 // how many ranks have at least Term.N of them
	Suits                 // how many suits have at least Term.N of them
	Run                   // their longest stretch of consecutive ranks
)

// Term is one side of a comparison. It measures the hand's cards among Cards.
type Term struct {
	Measure Measure
	N       int
	Cards   card.Set
}

// Op is the kind of a node.
type Op uint8

// Equal to AtLeast compare Left with Right, Odd tests Left, and the rest
// combine Parts.
const (
	Equal Op = iota
	Unequal
	Less
	AtMost
	More
	AtLeast
	Odd
	Not
	And
	Or
)

// Formula is a node of the tree, and is never changed once built. The zero
// value is 0=0, which is true. Build formulas with this package's functions:
// they keep one shape for each way of writing, so that text reads back equal.
type Formula struct {
	Op          Op
	Left, Right Term
	Parts       []Formula
	// Origin is the English reader's note of what it built this node from, so
	// that "is your highest card a king?" is worded so, and not as "do you have
	// a king?". It is no part of the meaning, nor of the notation.
	Origin any
}

// Num is a whole number as a term.
func Num(n int) Term { return Term{N: n} }

// CountOf counts the hand's cards among cards.
func CountOf(cards card.Set) Term { return Term{Measure: Count, Cards: cards} }

// Compare compares two terms. A plain number goes on the right.
func Compare(left Term, op Op, right Term) Formula {
	if left.Measure == Number && right.Measure != Number {
		left, op, right = right, op.Flipped(), left
	}
	return Formula{Op: op, Left: left, Right: right}
}

// Any asks for at least one of the cards.
func Any(cards card.Set) Formula { return Compare(CountOf(cards), AtLeast, Num(1)) }

// None asks whether the hand has none of the cards.
func None(cards card.Set) Formula { return Compare(CountOf(cards), Equal, Num(0)) }

// IsOdd asks whether the term is odd.
func IsOdd(t Term) Formula { return Formula{Op: Odd, Left: t} }

// Negate is true when f is false.
func Negate(f Formula) Formula { return Formula{Op: Not, Parts: []Formula{f}} }

// Join combines one or more parts with And or Or.
func Join(op Op, parts ...Formula) Formula {
	if len(parts) == 1 {
		return parts[0]
	}
	joined := Formula{Op: op, Parts: make([]Formula, 0, len(parts))}
	for _, part := range parts {
		if part.Op == op {
			joined.Parts = append(joined.Parts, part.Parts...)
		} else {
			joined.Parts = append(joined.Parts, part)
		}
	}
	return joined
}

// Flipped is the comparison that holds with the sides swapped.
func (op Op) Flipped() Op { return [...]Op{Equal, Unequal, More, AtLeast, Less, AtMost}[op] }

// Opposite is the comparison that holds exactly when op does not.
func (op Op) Opposite() Op { return [...]Op{Unequal, Equal, AtLeast, More, AtMost, Less}[op] }

// Same reports whether two formulas have the same tree.
func (f Formula) Same(g Formula) bool {
	return f.Op == g.Op && f.Left == g.Left && f.Right == g.Right && slices.EqualFunc(f.Parts, g.Parts, Formula.Same)
}

// About returns the cards that the formula names. No other card can change
// its answer.
func (f Formula) About() card.Set {
	cards := f.Left.Cards | f.Right.Cards
	for _, part := range f.Parts {
		cards |= part.About()
	}
	return cards
}
