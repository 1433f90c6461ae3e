package engine

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

// Shortcut looks for a cheaper way than some moves that turn up no card before their
// last. It must leave no more moves to make, by the networks' estimate, and no more
// risk than that pays for. Moves home are not counted as saved, since every win makes them.
func (e *Engine) Shortcut(view solitaire.View, played []solitaire.Move, nodes int) (way []solitaire.Move, saved int) {
	stake := styleOf(view.Variant).easy
	if view.Variant == solitaire.RowsOfFour {
		view = onePass(view)
	}
	shortest, board := &e.shortest, &e.shortest.Board
	start := board.Load(view)
	end, spent := follow(board, start, played)
	if spent == 0 {
		return nil, 0
	}
	shortest.Reset(value.FittedLength(view.Variant), value.Fitted(view.Variant))
	from := func(p packed.Position, nodes int) {
		board.Settle(&p)
		shortest.Search([]search.Node{{Position: p}}, search.Budget{Nodes: nodes, Dip: search.AnyDip, Breadth: packed.Thorough, Stake: stake})
	}
	from(end, 1)
	theirs := shortest.Nodes[0]
	from(start, nodes)
	best, least := -1, spent
	for i, n := range shortest.Nodes {
		if n.Spent < least && n.Left <= theirs.Left && n.Score+n.Spent*value.Move >= theirs.Score {
			best, least = i, n.Spent
		}
	}
	if best < 0 {
		return nil, 0
	}
	steps, _ := shortest.Line(best, nil)
	way = search.Shorten(board, start, steps)
	_, least = follow(board, start, way)
	return way, int(spent - least)
}

// follow returns where moves lead, short of a refill from the stock, and what they cost.
func follow(board *packed.Board, at packed.Position, moves []solitaire.Move) (_ packed.Position, spent int32) {
	for _, m := range moves {
		step := packed.Step{From: m.From, To: m.To, Count: 1, Card: board.Moved(&at, m)}
		spent += int32(board.Cost(&at, step))
		board.Apply(&at, step)
	}
	return at, spent
}
