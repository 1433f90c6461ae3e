package solitaire

import (
	"slices"

	"diplomat/card"
)

// Game is a layout and the moves played on it.
type Game struct {
	layout Layout
	moves  []Move
	now    position
}

// Status says whether a game can go on.
type Status string

// A game is stuck when it is not won and no move is legal.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Stuck   Status = "stuck"
)

// NewGame starts a game. It refuses a layout without two of each card, or with
// the wrong pile sizes.
func NewGame(l Layout) (*Game, error) {
	if err := l.check(); err != nil {
		return nil, err
	}
	return &Game{layout: l.clone(), now: newPosition(l)}, nil
}

// Start starts the game that a deal number names.
func Start(v Variant, n Number) *Game {
	l := Deal(v, n)
	return &Game{layout: l, now: newPosition(l)}
}

func (l Layout) clone() Layout {
	for i, pile := range l.Piles {
		l.Piles[i] = slices.Clone(pile)
	}
	l.Stock = slices.Clone(l.Stock)
	return l
}

// Play makes the moves in order, with any refills that the rules force. If one
// is illegal it returns the reason, and the game is as it was before the call.
func (g *Game) Play(moves ...Move) error {
	before := *g
	for _, m := range moves {
		if err := g.Check(m); err != nil {
			*g = before
			return err
		}
		g.now.apply(g.layout.Variant.Rules(), m)
		g.moves = append(g.moves, m)
	}
	return nil
}

// After returns a separate game in which only the first n moves are played.
// It serves as undo. An n past the last move gives a copy.
func (g *Game) After(n int) *Game {
	past := &Game{layout: g.layout, moves: slices.Clone(g.moves[:min(max(n, 0), len(g.moves))]), now: g.now}
	if n < len(g.moves) {
		past.now = newPosition(g.layout)
		for _, m := range past.moves {
			past.now.apply(g.layout.Variant.Rules(), m)
		}
	}
	return past
}

// Clone returns a separate copy of the game.
func (g *Game) Clone() *Game { return g.After(len(g.moves)) }

// Layout returns the cards as they were dealt.
func (g *Game) Layout() Layout { return g.layout.clone() }

// Moves returns the moves played so far.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// Home returns how many cards are on the foundations.
func (g *Game) Home() int { return g.now.home() }

// Status says whether the game is won, stuck or still being played.
func (g *Game) Status() Status {
	switch {
	case g.Home() == Cards:
		return Won
	case len(g.now.stock()) == 0 && len(g.Legal()) == 0:
		return Stuck
	}
	return Playing
}

// Moved returns the face-up card that a move would take, if there is one.
func (g *Game) Moved(m Move) (card.Card, bool) { return g.now.moved(m) }

// Peek returns the stock in drawing order, which a player may not see.
func (g *Game) Peek() []card.Card { return slices.Clone(g.now.stock()) }
