package advice

import (
	"diplomat/internal/solitaire/engine"
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/solver"
)

const (
	outlookNodes = 700_000
	glanceNodes  = 100_000
)

// Outlook says whether the game can still be won. It reads the stock.
func Outlook(g *solitaire.Game) solver.Result { return solver.Solve(g, outlookNodes) }

// ShortOutlook is [Outlook], with a win that is short enough to watch.
func ShortOutlook(g *solitaire.Game) solver.Result {
	result := Outlook(g)
	if result.Verdict != solver.Won {
		return result
	}
	if short := solver.SolveShort(g, result.Nodes+engine.QuickShortening); short.Verdict == solver.Won {
		return short
	}
	return result
}

// Report is where a game slipped away.
type Report struct {
	// Start is the verdict on the deal. Unless it is won, nothing else is set.
	Start solver.Verdict
	// Winnable is how many moves led to the last position known to be winnable.
	Winnable int
	// Slipped is false if that is where the game stands, and then nothing below is set.
	Slipped bool
	Played  solitaire.Move   // the move that followed
	Proved  bool             // it is proved that the game was lost after Played
	Better  solitaire.Move   // a move that keeps the win
	Line    []solitaire.Move // the whole win from there, starting with Better
	// Coach is how the coach, who cannot see the stock, would have fared there.
	Coach Foresight
}

// Foresight says whether the coach's play, up to the next new card, keeps a win.
type Foresight string

// The coach misses a win if it makes the player's move or a proved loss.
const (
	CoachFinds  Foresight = "finds"
	CoachMisses Foresight = "misses"
	CoachUnsure Foresight = "unsure"
)

// Review finds the last position of a game that is known to be winnable. It reads the stock.
func Review(g *solitaire.Game) Report {
	opening := Outlook(g.After(0))
	if opening.Verdict != solver.Won {
		return Report{Start: opening.Verdict}
	}
	played := g.Moves()
	last, solution, next := lastWinnable(g, opening.Moves)
	r := Report{Start: solver.Won, Winnable: last}
	if last == len(played) {
		return r
	}
	r.Slipped, r.Played, r.Proved, r.Better, r.Line = true, played[last], next == solver.Lost, solution[0], solution
	coached := g.After(last)
	line := coach.New(0).Advise(coached.View())
	if r.Coach = CoachMisses; len(line) == 0 || line[0] == r.Played || coached.Play(line...) != nil {
		return r
	}
	switch rest := Outlook(coached); rest.Verdict {
	case solver.Won:
		r.Better, r.Line, r.Coach = line[0], append(line, rest.Moves...), CoachFinds
	case solver.Unknown:
		r.Coach = CoachUnsure
	}
	return r
}

// lastWinnable halves its way to the boundary, since every position before a
// winnable one is winnable. A glance may miss a win, so the position after the
// boundary gets the full budget, and the search goes on if that finds one.
func lastWinnable(g *solitaire.Game, solution []solitaire.Move) (last int, _ []solitaire.Move, next solver.Verdict) {
	played := g.Moves()
	for {
		for beyond := len(played) + 1; beyond-last > 1; {
			middle := (last + beyond) / 2
			if r := solver.Solve(g.After(middle), glanceNodes); r.Verdict == solver.Won {
				last, solution = middle, r.Moves
			} else {
				beyond = middle
			}
		}
		for last < len(played) && solution[0] == played[last] {
			last, solution = last+1, solution[1:]
		}
		if last == len(played) {
			return last, solution, solver.Won
		}
		r := Outlook(g.After(last + 1))
		if r.Verdict != solver.Won {
			return last, solution, r.Verdict
		}
		last, solution = last+1, r.Moves
	}
}
