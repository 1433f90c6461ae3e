package packed

import (
	"diplomat/solitaire"
)

// Spell writes steps as the single moves that they stand for, with the safe
// moves that come before the first and after each.
func (b *Board) Spell(p Position, steps []Step) []solitaire.Move {
	moves := b.spellSafe(&p, make([]solitaire.Move, 0, 3*len(steps)+solitaire.Cards))
	for _, s := range steps {
		moves = b.spell(&p, s, moves)
		b.Apply(&p, s)
		moves = b.spellSafe(&p, moves)
	}
	return moves
}

func (b *Board) spellSafe(p *Position, moves []solitaire.Move) []solitaire.Move {
	for s, ok := b.safeStep(p); ok; s, ok = b.safeStep(p) {
		moves = append(moves, solitaire.Move{From: s.From, To: s.To})
		b.Apply(p, s)
	}
	return moves
}

func (b *Board) spell(p *Position, s Step, moves []solitaire.Move) []solitaire.Move {
	switch {
	case s == Turn && b.AwaitsRefill(p):
		return moves
	case s == Turn && p.Cursor == TalonSize:
		return append(moves, solitaire.Redeal())
	case s.From == solitaire.Foundation:
		return append(moves, solitaire.Move{From: s.From, To: s.To, Card: s.Card})
	case s.Count <= 1:
		return append(moves, solitaire.Move{From: s.From, To: s.To})
	}
	spaces := make([]solitaire.Place, 0, solitaire.Piles)
	for i, pile := range p.Piles {
		if pile == 0 && solitaire.Pile(i) != s.To {
			spaces = append(spaces, solitaire.Pile(i))
		}
	}
	return shift(moves, int(s.Count), s.From, s.To, spaces)
}

// shift moves a run of n cards: it parks the top of the run on a space, moves
// the rest, and brings the top after it.
func shift(moves []solitaire.Move, n int, from, to solitaire.Place, spaces []solitaire.Place) []solitaire.Move {
	if n == 1 {
		return append(moves, solitaire.Move{From: from, To: to})
	}
	parked, _ := cheapestSplit(n, len(spaces))
	moves = shift(moves, parked, from, spaces[0], spaces[1:])
	moves = shift(moves, n-parked, from, to, spaces[1:])
	return shift(moves, parked, spaces[0], to, spaces[1:])
}

// cheapestSplit returns how many of n cards to park first, and the moves that
// the whole shift then takes.
func cheapestSplit(n, spaces int) (parked, cost int) {
	if n <= spaces+1 {
		return 1, 2*n - 1
	}
	for k := max(1, n-1<<(spaces-1)); k <= n/2; k++ {
		_, top := cheapestSplit(k, spaces-1)
		_, rest := cheapestSplit(n-k, spaces-1)
		if parked == 0 || 2*top+rest < cost {
			parked, cost = k, 2*top+rest
		}
	}
	return parked, cost
}

// shiftCosts holds the moves that shift a run, by spare spaces and cards.
var shiftCosts = func() (costs [solitaire.Piles][16]int8) {
	for spaces := range costs {
		for n := 1; n <= min(13, 1<<spaces); n++ {
			_, cost := cheapestSplit(n, spaces)
			costs[spaces][n] = int8(cost)
		}
	}
	return costs
}()

// Cost returns the moves that a step adds to a won game, beyond those that
// every win makes: a draw for each card of the stock, and a move home for each card.
func (b *Board) Cost(p *Position, s Step) int {
	switch {
	case s == Turn && b.AwaitsRefill(p):
		return -1 // a refill saves its card's draw
	case s == Turn && p.Cursor == TalonSize:
		return 1 + p.Talon.Len()
	case s == Turn || s.To == solitaire.Foundation:
		return 0
	case s.From == solitaire.Foundation:
		return 2
	case s.Count == 1:
		return 1
	}
	spare, _ := p.Spaces()
	if p.Piles[s.To&7] == 0 {
		spare--
	}
	return int(shiftCosts[spare&7][s.Count&15])
}
