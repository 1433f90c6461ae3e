package advice

import (
	"cmp"
	"slices"

	"diplomat/internal/solitaire/engine"
	"diplomat/solitaire"
)

// Detour is a stretch of a won game that took more moves than it needed.
type Detour struct {
	From, To int // how many moves lead to its start, and to its end
	Wasted   int
	// Way is the shorter way from its start. It stops before the next new card, or wins.
	Way []solitaire.Move
}

const (
	mostDetours   = 3
	shortcutNodes = 3000
	// The ending is measured in stretches of this many actions.
	endingStretch = 6
	endingNodes   = 30_000
)

// Detours returns the stretches of a won game that wasted most, the worst first. Each
// shorter way depends only on the cards that had been seen at its start.
func Detours(g *solitaire.Game) []Detour {
	var (
		e       engine.Engine
		detours []Detour
		moves   = g.Moves()
		at      = g.After(0)
		from    int
		start   = at.View()
	)
	for i, m := range moves {
		stock := len(at.Peek())
		if _ = at.Play(m); len(at.Peek()) == stock {
			continue
		}
		to := i + 1
		if m == solitaire.Draw() || m == solitaire.Redeal() {
			to = i
		}
		way, saved := e.Shortcut(start, moves[from:to], shortcutNodes)
		detours = append(detours, Detour{from, to, saved, way})
		from, start = i+1, at.View()
	}
	if g.Status() == solitaire.Won {
		detours = append(detours, endingDetours(&e, g, from)...)
	}
	detours = slices.DeleteFunc(detours, func(d Detour) bool { return d.Wasted <= 0 })
	slices.SortStableFunc(detours, func(a, b Detour) int { return cmp.Compare(b.Wasted, a.Wasted) })
	return detours[:min(len(detours), mostDetours)]
}

// endingDetours goes back from the win to the last card turned. A stretch wasted
// what the shortest win from its start saves on the shortest by way of its end.
func endingDetours(e *engine.Engine, g *solitaire.Game, ending int) (detours []Detour) {
	moves := g.Moves()
	to := len(moves)
	for to > ending && moves[to-1].To == solitaire.Foundation {
		to--
	}
	rest := moves[to:]
	stretches := slices.Collect(slices.Chunk(Actions(g.After(ending), moves[ending:to]), endingStretch))
	for _, stretch := range slices.Backward(stretches) {
		played := Plan{Actions: stretch}.Moves()
		from, byPlayed := to-len(played), slices.Concat(played, rest)
		rest = e.Shorten(stretch[0].before, engine.Outcome{Won: true, Moves: byPlayed}, endingNodes).Moves
		detours, to = append(detours, Detour{from, to, len(byPlayed) - len(rest), rest}), from
	}
	return detours
}
