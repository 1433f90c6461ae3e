// Package coach plays solitaire without seeing the stock. It is handed only a
// [solitaire.View], which holds the cards to come but not their order.
package coach

import (
	"slices"

	"diplomat/internal/solitaire/engine"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/solitaire"
)

// DefaultNodes is the budget for each draw that a budget of 0 stands for.
const DefaultNodes = 40_000

// Coach advises on any game. It remembers its last line, so advice that is
// followed a move at a time stays one line and cannot go round in circles.
// It is not safe for use by several goroutines at once.
type Coach struct {
	engine engine.Engine
	budget int
	nodes  int
	line   []solitaire.Move
	before []uint64 // the position before each move of the line
}

// New returns a coach that looks at up to about nodes positions for each draw,
// and far fewer while the game is going well.
func New(nodes int) *Coach {
	if nodes <= 0 {
		nodes = DefaultNodes
	}
	return &Coach{budget: nodes}
}

// Advise returns the moves to play next. They end with the first move that
// shows a new card, or with the game. There are none when the game is won or
// the coach sees nothing more to gain.
func (c *Coach) Advise(view solitaire.View) []solitaire.Move {
	var board packed.Board
	at := board.Load(view)
	if i := slices.Index(c.before, board.Fingerprint(&at)); i >= 0 {
		return slices.Clone(c.line[i:])
	}
	line, nodes := c.engine.Plan(view, c.budget)
	c.line, c.before, c.nodes = c.line[:0], c.before[:0], c.nodes+nodes
	for _, m := range line {
		c.line, c.before = append(c.line, m), append(c.before, board.Fingerprint(&at))
		board.ApplyMove(&at, m)
		// The search sends cards home by itself, and may take one straight back.
		// Advice is looked up by position, so such a round trip would never end.
		if i := slices.Index(c.before, board.Fingerprint(&at)); i >= 0 {
			c.line, c.before = c.line[:i], c.before[:i]
		}
	}
	return slices.Clone(c.line)
}

// PlayOut follows the coach's advice until the game is won or it has no more.
func (c *Coach) PlayOut(g *solitaire.Game) {
	for line := c.Advise(g.View()); len(line) > 0 && g.Play(line...) == nil; {
		line = c.Advise(g.View())
	}
}

// Nodes returns how many positions the coach has looked at.
func (c *Coach) Nodes() int { return c.nodes }
