// Package solitaire has the rules, deal numbers and records of Diplomat
// solitaire and its three relatives.
//
// A game is a [Layout] plus its moves. [Game.Play] checks each move and
// refuses an illegal one with a reason that a player can read.
package solitaire

import (
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/textin"
)

// Variant is one of the four games.
type Variant uint8

// The four games. They share two decks, eight foundations, eight piles and
// one-card moves.
const (
	Diplomat Variant = iota
	RowsOfFour
	FortyAndEight
	Congress
)

// Rules is what sets a variant apart.
type Rules struct {
	PileSize int  // cards dealt to each pile
	InSuit   bool // piles build down in suit, not in any suit
	Refill   bool // a space is filled at once from the waste, or else the stock
	Redeals  int
}

// Fits reports whether c may be built on under in a pile.
func (r Rules) Fits(c, under card.Card) bool {
	return c.Rank()+1 == under.Rank() && (!r.InSuit || c.Suit() == under.Suit())
}

var variants = [...]struct {
	name  string
	rules Rules
}{
	Diplomat:      {"diplomat", Rules{PileSize: 4}},
	RowsOfFour:    {"rows-of-four", Rules{PileSize: 4, Redeals: 2}},
	FortyAndEight: {"forty-and-eight", Rules{PileSize: 4, InSuit: true, Redeals: 1}},
	Congress:      {"congress", Rules{PileSize: 1, Refill: true}},
}

// Variants lists the games.
func Variants() []Variant { return []Variant{Diplomat, RowsOfFour, FortyAndEight, Congress} }

// Rules returns the variant's rules.
func (v Variant) Rules() Rules { return variants[v].rules }

// String returns the name that layouts, links and flags use.
func (v Variant) String() string { return variants[v].name }

// ParseVariant reads a game's name in any letter case, with spaces or dashes.
func ParseVariant(text string) (Variant, error) {
	name := strings.Join(strings.Fields(strings.ToLower(text)), "-")
	names := make([]string, len(variants))
	for i, v := range variants {
		if v.name == name {
			return Variant(i), nil
		}
		names[i] = v.name
	}
	return 0, message.New("solNo.notAGame", "text", textin.Excerpt(text), "names", strings.Join(names, ", "))
}
