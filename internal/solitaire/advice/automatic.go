// Package advice is the help that the solitaire page gives: hints, reviews,
// automatic moves and the choice of deals. Budgets are in nodes, sized for a phone.
package advice

import (
	"diplomat/internal/solitaire/engine"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/solitaire"
)

// Safe reports whether m is a legal move to a foundation that can never turn a
// game that could be won into one that cannot.
func Safe(g *solitaire.Game, m solitaire.Move) bool {
	if m.To != solitaire.Foundation || g.Check(m) != nil {
		return false
	}
	var board packed.Board
	at := board.Load(g.View())
	return board.SafeFrom(&at, m.From)
}

// Finish returns the moves of a game that is plainly won: no card is left in
// the stock, and moves to the foundations alone end it.
func Finish(g *solitaire.Game) ([]solitaire.Move, bool) {
	if len(g.View().Stock) > 0 || g.Home() == solitaire.Cards {
		return nil, false
	}
	end := g.Clone()
	var moves []solitaire.Move
	for m, ok := lowestToGoHome(end); ok && end.Play(m) == nil; m, ok = lowestToGoHome(end) {
		moves = append(moves, m)
	}
	if end.Home() < solitaire.Cards {
		return nil, false
	}
	return moves, true
}

// Of two twins the waste's goes first, since it covers more.
func lowestToGoHome(g *solitaire.Game) (best solitaire.Move, ok bool) {
	for from := range solitaire.Waste + 1 {
		m := solitaire.Move{From: from, To: solitaire.Foundation}
		c, _ := g.Moved(m)
		if lowest, _ := g.Moved(best); g.Check(m) == nil && (!ok || c <= lowest) {
			best, ok = m, true
		}
	}
	return best, ok
}

const stallNodes = 50_000

// NoUsefulMove reports whether it is proved that nothing is left to draw and
// no line of play gets another card home. It never reads the stock.
func NoUsefulMove(g *solitaire.Game) bool {
	if g.Home() == solitaire.Cards || g.Check(solitaire.Draw()) == nil || g.Check(solitaire.Redeal()) == nil {
		return false
	}
	return engine.Stalled(g.View(), stallNodes)
}
