package engine

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

const (
	deepDip = 4 * value.Unit
	// The draws that the coach plays, when it has seen every card but found no
	// win, before it looks for one again.
	drawsBetweenTries = 8
)

// style is how the coach weighs one game's risks.
type style struct {
	// safeOdds is the log-odds of winning past which a quick look is enough.
	safeOdds int32
	// Stakes while the game is going well, and when it is in doubt.
	easy, doubtful search.Stake
	// The share of the budget that is spent is the chance of losing times this, up to all of it.
	effortPerRisk int64
	// The layer itself gets the budget divided by this. The rest goes on looking ahead.
	layerShare int
	trial      search.Trial
}

// styleOf has the games that are won less often give up more moves for safety.
func styleOf(v solitaire.Variant) style {
	s := style{
		safeOdds: 3 * value.Unit, effortPerRisk: 5, layerShare: 8,
		easy:     search.Stake{Loss: 2500, Bias: 3 * value.Unit},
		doubtful: search.Stake{Loss: 14_000, Bias: 3 * value.Unit},
		trial:    search.Trial{Candidates: 8, Within: value.Unit * 3 / 5, Draws: 3, Effort: search.Effort{Nodes: 20, Dip: 2 * value.Unit}},
	}
	switch v {
	case solitaire.RowsOfFour:
		s.safeOdds = 0
	case solitaire.Congress:
		s.safeOdds = 4 * value.Unit
	case solitaire.FortyAndEight:
		// Building in suit, a mistake shows late. So it plays few choices a long way.
		s.safeOdds, s.effortPerRisk, s.layerShare = 5*value.Unit, 12, 16
		s.easy.Loss, s.doubtful.Loss = 10_000, 60_000
		s.trial.Candidates, s.trial.Draws, s.trial.Effort.Nodes = 3, 45, 14
	}
	return s
}

// Plan returns a fair player's moves up to and including the next one that
// shows a new card, and the positions that it scored. It returns no moves when
// it sees nothing to gain.
func (e *Engine) Plan(view solitaire.View, nodes int) ([]solitaire.Move, int) {
	if len(view.Stock) > 0 && !view.StockSeen {
		return e.planToDraw(view, nodes)
	}
	outcome := e.Solve(view, 2*nodes)
	if outcome.Won {
		outcome = e.Shorten(view, outcome, min(nodes/2, 2*nodes-outcome.Nodes))
		return outcome.Moves, outcome.Nodes
	}
	moves, scored := e.playOn(view, nodes)
	return moves, outcome.Nodes + scored
}

func (e *Engine) planToDraw(view solitaire.View, nodes int) ([]solitaire.Move, int) {
	style := styleOf(view.Variant)
	if view.Variant == solitaire.RowsOfFour {
		view = onePass(view)
	}
	net, shortest := value.Fitted(view.Variant), &e.shortest
	start := shortest.Board.Load(view)
	seeds := []search.Node{{Position: start}}
	shortest.Board.Settle(&seeds[0].Position)
	shortest.Reset(value.FittedLength(view.Variant), net)
	nodes = min(nodes, 1<<30)
	glance := min(nodes/30+2, search.MostNodes/2)
	shortest.Search(seeds, search.Budget{Nodes: glance, Dip: search.AnyDip, Stake: style.easy})
	best := shortest.Best
	if odds := shortest.Odds(&shortest.Nodes[best].Position); odds < style.safeOdds {
		nodes = int(int64(nodes) * min(style.effortPerRisk*(value.Certain-value.Chance(odds)), value.Certain) / value.Certain)
		thorough := min(glance+nodes/style.layerShare, search.MostNodes)
		shortest.Search(seeds, search.Budget{Nodes: thorough, Dip: search.AnyDip, Breadth: packed.Thorough, Stake: style.doubtful})
		style.trial.Nodes = nodes
		best = e.lookahead.Choose(shortest, net, style.trial)
	}
	best = shortest.BeforeDraw(best)
	steps, _ := shortest.Line(best, nil)
	moves := search.Shorten(&shortest.Board, start, steps)
	if !shortest.Board.AwaitsRefill(&shortest.Nodes[best].Position) {
		moves = append(moves, solitaire.Draw())
	}
	return moves, shortest.Scored
}

// playOn makes the most of a game in which all is seen and no win was found.
func (e *Engine) playOn(view solitaire.View, nodes int) ([]solitaire.Move, int) {
	layer := &e.bestFirst
	start := layer.Board.Load(view)
	layer.Reset(value.Fitted(view.Variant))
	at := start
	layer.Board.Settle(&at)
	var steps []packed.Step
	for range drawsBetweenTries {
		won := layer.Search([]search.Node{{Position: at}}, search.Effort{Nodes: nodes/40 + 2, Dip: deepDip})
		steps, _ = layer.Line(layer.Best, steps)
		if at = layer.Nodes[layer.Best].Position; won || !at.CanTurn() {
			break
		}
		layer.Board.Play(&at, packed.Turn)
		steps = append(steps, packed.Turn)
	}
	return search.Shorten(&layer.Board, start, steps), layer.Scored
}

// Plays reports whether a fair player of limited strength wins from a view
// whose stock is in drawing order. It never looks past the next draw.
func (e *Engine) Plays(view solitaire.View, nodes int) bool {
	start := e.bestFirst.Board.Load(view)
	e.bestFirst.Reset(value.Fitted(view.Variant))
	_, won := e.beam.Win(&e.bestFirst, start, search.Sweep{
		Width:   1,
		Layer:   search.Effort{Nodes: nodes, Dip: 2 * value.Unit},
		Endgame: search.Effort{Nodes: 500 + 20*nodes, Dip: search.AnyDip},
	}, 1<<30)
	return won
}
