// Package solver plays solitaire with the stock in view.
package solver

import (
	"diplomat/internal/solitaire/engine"
	"diplomat/solitaire"
)

// DefaultNodes is the budget that a budget of 0 stands for.
const DefaultNodes = 1_000_000

// Verdict says whether a position can be won.
type Verdict string

// Won comes with the moves and Lost with a proof. Unknown means that the budget ran out.
const (
	Won     Verdict = "won"
	Lost    Verdict = "lost"
	Unknown Verdict = "unknown"
)

// Result is the solver's answer.
type Result struct {
	Verdict Verdict
	Moves   []solitaire.Move // from the game's present position, if Won
	Nodes   int              // positions looked at
}

// idle keeps engines for their memory. A sync.Pool would keep one for each
// processor that a caller has run on, and so double what one search needs.
var idle = make(chan *engine.Engine, 64)

func takeEngine() *engine.Engine {
	select {
	case e := <-idle:
		return e
	default:
		return new(engine.Engine)
	}
}

func returnEngine(e *engine.Engine) {
	select {
	case idle <- e:
	default:
	}
}

// Solve searches from the game's present position, looking at about nodes
// positions at most. The same position and budget always give the same result.
// It is safe to call from several goroutines. Each call under way takes memory
// in step with its budget, up to about 200 MB, which later calls reuse.
func Solve(g *solitaire.Game, nodes int) Result { return solve(g, nodes, false) }

// SolveShort is [Solve], but it spends the rest of its budget on making the
// solution short. With a budget of 0 it spends what par takes, and a deal's solution is as long as its par.
func SolveShort(g *solitaire.Game, nodes int) Result { return solve(g, nodes, true) }

func solve(g *solitaire.Game, nodes int, short bool) Result {
	par := nodes <= 0
	if par {
		nodes = DefaultNodes
	}
	view := g.View()
	view.Stock, view.StockSeen = g.Peek(), true
	e := takeEngine()
	defer returnEngine(e)
	outcome := e.Solve(view, nodes)
	if short && outcome.Won {
		left := nodes - outcome.Nodes
		if par {
			left = engine.ParShortening
		}
		outcome = e.Shorten(view, outcome, left)
	}
	switch {
	case outcome.Won && wins(g, outcome.Moves):
		return Result{Won, outcome.Moves, outcome.Nodes}
	case outcome.Lost:
		return Result{Lost, nil, outcome.Nodes}
	}
	return Result{Unknown, nil, outcome.Nodes}
}

// wins has the rules replay a solution, since the search moves unchecked.
func wins(g *solitaire.Game, moves []solitaire.Move) bool {
	g = g.Clone()
	return g.Play(moves...) == nil && g.Home() == solitaire.Cards
}
