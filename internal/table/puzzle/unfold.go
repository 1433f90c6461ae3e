package puzzle

import (
	"slices"

	"diplomat/internal/table/logic"
)

// ClueCount returns how many clues there are.
func (p *Puzzle) ClueCount() int { return len(p.clues) }

// Showing returns the puzzle with only some of its clues, by their indexes and in that order.
func (p *Puzzle) Showing(shown []int) *Puzzle {
	part := *p
	part.clues = make([]clueSpec, len(shown))
	for i, clue := range shown {
		part.clues[i] = p.clues[clue]
	}
	return &part
}

// Follows reports whether a mark is true of every deal that fits the clues and the marks so far.
// It never looks at the real deal, so its answer gives nothing else away.
func (p *Puzzle) Follows(marks logic.Grid, m logic.Mark) bool {
	problem, grid := p.problem()
	grid.Include(marks)
	return problem.Forces(grid, m)
}

// Unfold returns the clues to show: those shown already, and one or two more if they leave no step to take.
func (p *Puzzle) Unfold(marks logic.Grid, shown []int) []int {
	reach := recipes[p.Level].reach
	if marks.Placed() == p.Hidden() || len(shown) > 0 && p.Showing(shown).hasStep(marks, reach) {
		return shown
	}
	for clue := range p.clues {
		if more := append(slices.Clone(shown), clue); !slices.Contains(shown, clue) && p.Showing(more).hasStep(marks, reach) {
			return more
		}
	}
	problem, grid := p.problem()
	grid.Include(marks)
	step, _ := p.next(problem, grid)
	for _, clue := range step.Clues {
		if !slices.Contains(shown, clue) {
			shown = append(slices.Clip(shown), clue)
		}
	}
	return shown
}

func (p *Puzzle) hasStep(marks logic.Grid, reach logic.Reach) bool {
	problem, grid := p.problem()
	grid.Include(marks)
	_, found := problem.Next(grid, reach)
	return found
}

// Spent returns the indexes of the clues that have no more to say.
func (p *Puzzle) Spent(marks logic.Grid) (spent []int) {
	problem, grid := p.problem()
	grid.Include(marks)
	for clue := range p.clues {
		if !problem.IsLive(&grid, clue) {
			spent = append(spent, clue)
		}
	}
	return spent
}

// WithLastPlaces gives each card that is crossed out for all but one player to that player, as the page does.
func (p *Puzzle) WithLastPlaces(marks logic.Grid) logic.Grid {
	for s := range p.Hands[1:] {
		alone := p.Hidden() &^ marks.Placed()
		for other := range p.Hands[1:] {
			if other != s {
				alone &= marks.Lacks[other+2]
			}
		}
		marks.Has[s+2] |= alone
	}
	return marks
}
