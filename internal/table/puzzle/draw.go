package puzzle

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// family groups the shapes that feel alike to a solver.
type family uint8

const (
	haveAny family = iota
	counts
	parities
	comparisons
	kinds
	runs
	totals
	spreads
	extremes
	families
)

func (c clueSpec) family() family {
	if c.shape == atLeast && c.n == 1 {
		return haveAny
	}
	return [shapeCount]family{
		atLeast: counts, exactly: counts, oddMany: parities, evenMany: parities, moreThan: comparisons, asMany: comparisons,
		ofAKind: kinds, pairs: kinds, run: runs, totalIs: totals, totalOver: totals,
		suitsHeld: spreads, ofOneSuit: spreads, ranksHeld: spreads, highest: extremes, lowest: extremes,
	}[c.shape]
}

func pick[T any](m *maker, options ...T) T { return options[m.dice.IntN(len(options))] }

// drawClue returns a random clue, if it is one that a person would enjoy being given.
func (m *maker) drawClue() (c clueSpec, ok bool) {
	c = clueSpec{seat: table.Seat(2 + m.dice.IntN(len(m.Hands)-1)), shape: pick(m, m.shapes...)}
	hand := m.hand(c.seat)
	measure := func(how formula.Measure, each int) uint8 {
		return uint8(formula.Term{Measure: how, N: each, Cards: c.cards.set()}.Value(hand))
	}
	// A limit says most when the hand is just at it, or just short of it.
	slack := uint8(m.dice.IntN(2))
	switch c.shape {
	case atLeast:
		c.cards = m.drawCards()
		c.n = measure(formula.Count, 0) + slack
		ok = c.n > 0 && int(c.n) < max(2, m.inDeck(c.cards))
	case exactly:
		c.cards = m.drawCards()
		c.n = measure(formula.Count, 0)
		ok = c.n > 0 && m.inDeck(c.cards) > 1
	case oddMany, evenMany:
		c.cards = pick(m, m.drawSuits(), m.drawRank())
		ok = measure(formula.Count, 0) > 0
	case moreThan, asMany:
		sides := pick(m, [...]selector{redSuits, blackSuits}, [...]selector{m.drawSuit(), m.drawSuit()},
			[...]selector{m.drawSuit(), m.drawSuit()}, [...]selector{m.drawRank(), m.drawRank()}, [...]selector{m.drawRank(), m.drawRank()})
		c.cards, c.n = sides[slack], uint8(sides[1-slack])
		ok = sides[0] != sides[1] && measure(formula.Count, 0) > 0
	case ofAKind:
		c.n, ok = pick[uint8](m, 2, 2, 3), true
	case pairs:
		c.n, ok = 2, hand.Len() >= 4
	case run:
		c.cards = pick(m, anySuit, anySuit, m.drawSuits())
		c.n = measure(formula.Run, 0) + slack
		ok = c.n >= 2 && int(c.n) <= m.Ranks.Len() && (c.n >= 3 || c.cards >= firstSuit)
	case totalIs, totalOver:
		c.cards = pick(m, anySuit, m.drawSuits(), m.drawSuits())
		if c.n = measure(formula.Total, 0); c.shape == totalOver {
			c.n -= slack
		}
		// Sums of faces are a chore, and the total of one card only names it.
		ok = m.Ranks&table.FaceRanks == 0 && measure(formula.Count, 0) >= 2
	case suitsHeld:
		c.n = measure(formula.Suits, 1)
		ok = c.n > 1
	case ofOneSuit:
		c.n, ok = 3, true
	case ranksHeld:
		c.n = measure(formula.Ranks, 1)
		ok = c.n > 1 && int(c.n) < hand.Len()
	default:
		c.cards = pick(m, anySuit, redSuits, blackSuits)
		if held := (hand & c.cards.set()).Cards(); len(held) > 0 {
			ranks := m.Ranks.List()
			if c.shape == highest {
				slices.Reverse(held)
				slices.Reverse(ranks)
			}
			c.n, ok = uint8(held[0].Rank()), held[0].Rank() != ranks[0]
		}
	}
	return c, ok && m.isFair(c)
}

// isFair rejects a "no" that is hard to turn round, a clue that only names a
// card, and a second clue about the same cards of one hand.
func (m *maker) isFair(c clueSpec) bool {
	q := c.question()
	mayDeny := slices.Contains([]shape{atLeast, ofAKind, pairs, run, totalOver, ofOneSuit}, c.shape)
	repeats := slices.ContainsFunc(m.clues, func(old clueSpec) bool {
		return old.seat == c.seat && old.cards == c.cards && (c.cards != anySuit || old.family() == c.family())
	})
	return (mayDeny || q.Eval(m.hand(c.seat))) && !repeats && (m.Level == 1 || (q.About()&m.Hidden()).Len() > 1)
}

func (m *maker) inDeck(s selector) int { return (s.set() & m.Ranks.Cards()).Len() }

func (m *maker) drawSuit() selector { return ofSuit(card.Suit(m.dice.IntN(4))) }

func (m *maker) drawColour() selector { return pick(m, redSuits, blackSuits) }

func (m *maker) drawSuits() selector { return pick(m, m.drawSuit(), m.drawSuit(), m.drawColour()) }

func (m *maker) drawRank() selector { return selector(pick(m, m.Ranks.List()...)) }

func (m *maker) drawCards() selector {
	choices := []selector{m.drawSuit(), m.drawSuit(), m.drawColour(), m.drawRank(), m.drawRank(), m.drawColour() | m.drawRank()}
	if m.Level == 1 {
		choices = append(choices, m.drawSuit()|m.drawRank())
	}
	// A band of ranks is worth naming when it splits the deck, with two or more
	// on its side. Aces and faces are neither even nor odd, which would be a trap.
	band := faceRanks + selector(m.dice.IntN(int(rankBits-faceRanks)+1))
	if n := (band.ranks() & m.Ranks).Len(); n >= 2 && n < m.Ranks.Len() && (band != evenRanks && band != oddRanks || m.Ranks&^table.EvenRanks&^table.OddRanks == 0) {
		choices = append(choices, band, band, band|m.drawColour(), band|m.drawColour(), band|m.drawSuit())
	}
	return pick(m, choices...)
}
