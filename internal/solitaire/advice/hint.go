package advice

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

// Hinter gives the coach's plans. It remembers its line, so that plans followed
// one after another never loop.
type Hinter struct{ coach *coach.Coach }

// NewHinter returns a hinter whose coach has a budget. The zero Hinter has the default.
func NewHinter(nodes int) *Hinter { return &Hinter{coach.New(nodes)} }

func (h *Hinter) line(g *solitaire.Game) []solitaire.Move {
	if h.coach == nil {
		h.coach = coach.New(0)
	}
	return h.coach.Advise(g.View())
}

// Hint returns the next plan. It has no actions when the game is won or the
// coach sees nothing to gain, which does not mean that no move is legal.
func (h *Hinter) Hint(g *solitaire.Game) Plan { return planOf(g, h.line(g)) }

// Recall is [Hinter.Hint] for a hinter that gave none of the game's earlier
// hints. It works out from the record what it would remember.
func (h *Hinter) Recall(g *solitaire.Game) Plan {
	moves, start := g.Moves(), lastDiscovery(g)
	for at := start; at < len(moves); {
		line := h.line(g.After(at))
		if len(line) == 0 || !slices.Equal(line, moves[at:min(at+len(line), len(moves))]) {
			break
		}
		at += len(line)
	}
	plan := h.Hint(g)
	if !leadsBack(g, start, plan) {
		return plan
	}
	// The player left that line. Going over each of their moves is slow, so it is kept for this.
	for at := start; at < len(moves); at++ {
		h.line(g.After(at))
	}
	return h.Hint(g)
}

// lastDiscovery returns how many moves had been made when a card was last seen for the first time.
func lastDiscovery(g *solitaire.Game) (last int) {
	replay := g.After(0)
	for i, m := range g.Moves() {
		before := replay.View()
		_ = replay.Play(m)
		if !before.StockSeen && len(replay.Peek()) < len(before.Stock) {
			last = i + 1
		}
	}
	return last
}

// leadsBack reports whether a plan ends where the game has been since a move.
func leadsBack(g *solitaire.Game, since int, plan Plan) bool {
	if len(plan.Actions) == 0 {
		return false
	}
	end, replay := plan.Actions[len(plan.Actions)-1].after, g.After(since)
	for _, m := range g.Moves()[since:] {
		if view := replay.View(); len(view.Stock) == len(end.Stock) && samePiles(view, end) {
			return true
		}
		_ = replay.Play(m)
	}
	return false
}

func samePiles(a, b solitaire.View) bool {
	return slices.Equal(a.Waste, b.Waste) && slices.EqualFunc(a.Piles[:], b.Piles[:], slices.Equal)
}
