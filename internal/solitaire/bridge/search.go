package bridge

import (
	"strings"

	"diplomat/internal/solitaire/advice"
	"diplomat/internal/solitaire/engine"
	"diplomat/internal/solitaire/session"
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/solver"
)

// SearchCalls take time, and so run in a worker. They keep no game: each is handed a record.
type SearchCalls struct {
	hinter advice.Hinter
	rater  engine.Engine
}

// NoUsefulMove reports whether it is proved that no more cards can go home.
func (*SearchCalls) NoUsefulMove(record *solitaire.Game) bool { return advice.NoUsefulMove(record) }

// Outlook is the solver's verdict, with the moves of a win.
type Outlook struct {
	Result solver.Verdict
	Moves  []solitaire.Move
}

// Outlook reads the stock.
func (*SearchCalls) Outlook(record *solitaire.Game) Outlook {
	result := advice.ShortOutlook(record)
	return Outlook{result.Verdict, result.Moves}
}

// Review is where a game slipped away.
type Review struct {
	// The verdict on the deal. If it is won and there is no turning point, the game can still be won.
	Result  solver.Verdict
	Turning *Turning
}

// Turning is the last position known to be winnable.
type Turning struct {
	// How many moves lead to it.
	At     int
	Frame  session.Frame
	Played Pointer
	Better Pointer
	// The whole win from there, starting with the better move.
	Line       []solitaire.Move
	ProvedLost bool
	Coach      advice.Foresight
}

// Review reads the stock.
func (*SearchCalls) Review(record *solitaire.Game) Review {
	report := advice.Review(record)
	if !report.Slipped {
		return Review{Result: report.Start}
	}
	then := record.After(report.Winnable)
	return Review{report.Start, &Turning{
		At: report.Winnable, Frame: session.FrameOf(then),
		Played: pointerToMove(then, report.Played), Better: pointerToMove(then, report.Better),
		Line: report.Line, ProvedLost: report.Proved, Coach: report.Coach,
	}}
}

// Par returns the length of the shortest win found for a deal, or 0 if none is. It reads the stock.
func (*SearchCalls) Par(record *solitaire.Game) int {
	return len(solver.SolveShort(record.After(0), 0).Moves)
}

// Coach returns the length of the coach's game of a deal, or 0 if it loses.
func (*SearchCalls) Coach(record *solitaire.Game) int {
	game := record.After(0)
	if coach.New(0).PlayOut(game); game.Status() != solitaire.Won {
		return 0
	}
	return len(game.Moves())
}

// Chance is how likely the coach is to win from here. It does not read the stock.
func (c *SearchCalls) Chance(record *solitaire.Game) float64 { return c.rater.Rate(record.View()).Best }

// Detour is a stretch of a won game that took more moves than it needed.
type Detour struct {
	// How many moves lead to its start, and to its end.
	From   int
	To     int
	Wasted int
	// The shorter way, which stops before the next new card, or else wins.
	Way  []Pointer
	Wins bool
}

// Detours returns the three that wasted most. Each way uses only the cards that had been seen by then.
func (*SearchCalls) Detours(record *solitaire.Game) []Detour {
	var detours []Detour
	for _, d := range advice.Detours(record) {
		at := record.After(d.From)
		var way []Pointer
		for _, a := range advice.Actions(at, d.Way) {
			way = append(way, pointerTo(at, a))
			_ = at.Play(a.Moves...)
		}
		detours = append(detours, Detour{d.From, d.To, d.Wasted, way, at.Status() == solitaire.Won})
	}
	return detours
}

// ChartPoint is a position of a game, as the coach rates it.
type ChartPoint struct {
	// How many moves lead to it.
	Moves  int
	Chance float64
	// What was played there, and the chance that it kept which a draw would have lost.
	Next  *Pointer
	Saved float64
}

// Story rates the start of a game, and the position after each action. It does not read the stock.
func (*SearchCalls) Story(record *solitaire.Game) []ChartPoint {
	var moments []ChartPoint
	at := record.After(0)
	for _, m := range advice.Story(record) {
		moment := ChartPoint{Moves: m.Moves, Chance: m.Chance, Saved: m.Saved}
		if m.Next.Moves != nil {
			moment.Next = new(pointerTo(at, m.Next))
			_ = at.Play(m.Next.Moves...)
		}
		moments = append(moments, moment)
	}
	return moments
}

// Find returns a winnable deal of a difficulty, or of "any".
func (*SearchCalls) Find(game, difficulty string, seed uint64) (solitaire.Number, error) {
	variant, err := solitaire.ParseVariant(game)
	if err != nil {
		return solitaire.Number{}, err
	}
	return advice.Find(variant, seed, advice.Difficulty(strings.TrimPrefix(difficulty, "any"))), nil
}
