package engine

import (
	"slices"

	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

// Many small sweeps find shorter wins than one large one, and far fewer long ones.
const shortSweepNodes = 100_000

// The budgets for a win that is shown while the player waits, and for par. The
// second only adds sweeps to the first, so a win that is shown never beats par.
const (
	QuickShortening = 2 * shortSweepNodes
	ParShortening   = 12 * shortSweepNodes
)

// The [search.Stake]'s discount at first, and at most, and how it follows a win
// and a loss. A high one finds the shortest wins, and also the most dead ends.
const (
	firstDiscount, mostDiscount = 65, 80
	afterWin, afterLoss         = 5, -15
)

// The handicap of a card that a lost sweep left in the waste.
const shortBlame = 11 * value.Move / 2

// The percentage of the best win so far that each sweep keeps, in turn. A later
// start gets a wider beam, and a position that is known to win.
var keptShares = [...]int{0, 10, 20, 35, 55}

// Shorten spends so many more nodes on looking for a shorter win than one already found.
func (e *Engine) Shorten(view solitaire.View, best Outcome, nodes int) Outcome {
	if nodes <= 0 {
		return best
	}
	if view.Variant == solitaire.RowsOfFour {
		view = onePass(view)
	}
	shortest := &e.shortest
	board := &shortest.Board
	start := board.Load(view)
	shortest.Reset(value.FittedLength(view.Variant), value.Fitted(view.Variant))
	sweeps := 1
	if start.CanTurn() && nodes > shortSweepNodes {
		sweeps, nodes = nodes/shortSweepNodes, shortSweepNodes
	}
	e.restarts = restarts{}
	var handicap *search.Handicap
	discount := int32(firstDiscount)
	for sweep := range sweeps {
		from, kept := replay(board, start, best.Moves[:len(best.Moves)*keptShares[sweep%len(keptShares)]/100])
		steps, won := e.beam.ShortWin(shortest, from, nodes, search.Stake{Discount: discount}, handicap)
		handicap = e.restarts.after(&shortest.Nodes[shortest.Best].Position, shortBlame)
		if !won {
			discount = max(discount+afterLoss, 0)
			continue
		}
		discount = min(discount+afterWin, mostDiscount)
		if rest := search.Shorten(board, from, steps); len(kept)+len(rest) < len(best.Moves) {
			best.Moves = slices.Concat(kept, rest)
		}
	}
	best.Nodes += shortest.Scored
	return best
}

// replay plays the moves, up to any redeal that [onePass] has taken away.
func replay(board *packed.Board, at packed.Position, moves []solitaire.Move) (end packed.Position, played []solitaire.Move) {
	for i, m := range moves {
		if m == solitaire.Redeal() && at.RedealsLeft == 0 {
			return at, moves[:i]
		}
		board.ApplyMove(&at, m)
	}
	return at, moves
}

// onePass makes Rows of Four a game of Diplomat. That is nearly always won, and
// a redeal would add a draw for every card of the waste.
func onePass(view solitaire.View) solitaire.View {
	view.Variant, view.RedealsLeft = solitaire.Diplomat, 0
	return view
}
