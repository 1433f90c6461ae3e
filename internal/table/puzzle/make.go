package puzzle

import (
	"math/rand/v2"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/logic"
	"diplomat/table"
)

// maker builds one puzzle forwards: whenever the solver is stuck, it adds a clue
// that settles a little more, alone or with earlier ones.
type maker struct {
	Puzzle
	recipe
	dice *rand.Rand
	// knots holds the grid before each step so far that took clues together.
	knots []logic.Grid
}

// Make returns a puzzle of a valid level. The same seed gives the same puzzle,
// but only [Puzzle.Code] is sure to in a later release.
func Make(level Level, seed uint64) *Puzzle {
	dice := rand.New(rand.NewPCG(seed, uint64(level)))
	for {
		m := &maker{Puzzle: Puzzle{Level: level}, recipe: recipes[level], dice: dice}
		if m.dealHands(); m.addClues() && m.walkThrough() && m.isSpread() {
			return &m.Puzzle
		}
	}
}

func (m *maker) dealHands() {
	// Low ranks come up most, since they allow easy totals.
	top := int(card.King) + 1 - m.ranks
	low := pick(m, 1, 1, 2, 2, 3, 11-m.ranks, top, top)
	if m.Level == 1 {
		low = top
	}
	m.Ranks = (1<<m.ranks - 1) << (low - 1)
	deck := m.Ranks.Cards().Cards()
	m.dice.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	for s, size := 0, len(deck)/m.players; s < m.players; s++ {
		m.Hands = append(m.Hands, card.SetOf(deck[s*size:][:size]...))
	}
}

// addClues reports whether it placed every card.
func (m *maker) addClues() bool {
	const spare = 5
	problem, grid := m.problem()
	for grid.Placed() != problem.Dealt {
		c, ok := m.bestClue(problem, grid)
		if !ok || len(m.clues) == m.most+spare {
			return false
		}
		m.clues, problem.Clues = append(m.clues, c), append(problem.Clues, m.told(c, problem.Now))
		for step, ok := problem.Next(grid, m.reachNow()); ok; step, ok = problem.Next(grid, m.reachNow()) {
			if len(step.Clues) > 1 {
				m.knots = append(m.knots, grid)
			}
			grid.Include(step.Marks)
		}
	}
	// Grouping by hand makes a clue easy to find, and hides the order to use them in.
	m.dice.Shuffle(len(m.clues), func(i, j int) { m.clues[i], m.clues[j] = m.clues[j], m.clues[i] })
	slices.SortStableFunc(m.clues, func(a, b clueSpec) int { return int(a.seat - b.seat) })
	return len(m.knots) >= m.joint
}

// reachNow takes clues together after an easy start, until the level has had its share.
func (m *maker) reachNow() logic.Reach {
	if len(m.clues) < 2 || len(m.knots) >= m.joint {
		return logic.Reach{Clues: 1, Effort: m.reach.Effort}
	}
	return m.reach
}

func (m *maker) mostOfAFamily() int { return max(2, m.most/3) }

// cutsKnot reports whether the last clue alone would spare the solver an earlier joint step.
func (m *maker) cutsKnot(problem *logic.Problem) bool {
	return slices.ContainsFunc(m.knots, func(grid logic.Grid) bool {
		_, ok := problem.NextWithLast(grid, logic.Reach{Clues: 1, Effort: m.reach.Effort})
		return ok
	})
}

// bestClue weighs a handful of random clues. It likes a kind that is new to the
// puzzle, and a step that is worth its effort but gives little away.
func (m *maker) bestClue(problem *logic.Problem, grid logic.Grid) (best clueSpec, found bool) {
	const weighed, tries = 10, 200
	var used [families]int
	for _, c := range m.clues {
		used[c.family()]++
	}
	bestScore, wantJoint := 0, m.reachNow().Clues > 1
	for try, left := 0, weighed; try < tries && left > 0; try++ {
		c, ok := m.drawClue()
		if !ok || used[c.family()] >= m.mostOfAFamily() {
			continue
		}
		with := *problem
		with.Clues = append(slices.Clip(problem.Clues), m.told(c, problem.Now))
		if !with.IsLive(&grid, len(m.clues)) {
			continue
		}
		step, settles := with.NextWithLast(grid, m.reachNow())
		payoff := marksIn(step.Marks) + step.Marks.Placed().Len()
		score := m.dice.IntN(3) - 2*used[c.family()]
		switch doubt := (problem.Open(&grid, c.seat) & with.Clues[len(m.clues)].About).Len(); {
		case settles && len(step.Clues) > 1:
			score += 4 + 2*min(payoff, 4)
		case settles && !wantJoint:
			score += 2*min(payoff, m.players+1) - max(0, payoff-2*m.players)
		case settles:
			score += min(payoff, 4) - 4
		case !wantJoint || doubt < 2 || doubt > 4:
			continue
		default:
			// It settles nothing yet, but is tight enough to join a later clue.
			score += 2
		}
		if m.cutsKnot(&with) {
			score -= 12
		}
		if left--; !found || score > bestScore {
			best, bestScore, found = c, score, true
		}
	}
	return best, found
}

func marksIn(g logic.Grid) (n int) {
	for range g.Marks() {
		n++
	}
	return n
}

// isSpread reports whether no hand is left out of the clues.
func (m *maker) isSpread() bool {
	var ofSeat [table.MaxPlayers + 1]int
	for _, c := range m.clues {
		ofSeat[c.seat]++
	}
	return slices.Min(ofSeat[2:m.players+1]) >= min(2, int(m.Level))
}

// walkThrough solves afresh, since later clues may open an easier way, and drops
// the clues which that way does not use. It reports whether the way starts gently,
// and is as hard as the level but no grind.
func (m *maker) walkThrough() bool {
	const gentle = 5
	problem, grid := m.problem()
	joint, together, used := 0, 0, make([]bool, len(m.clues))
	for first := true; grid.Placed() != problem.Dealt; first = false {
		step, ok := problem.Next(grid, m.reach)
		if !ok || first && problem.Effort(&grid, step.Scope) > gentle {
			return false
		}
		if len(step.Clues) > 1 {
			if together++; m.isJoint(problem, grid, step) {
				joint++
			}
		}
		for _, i := range step.Clues {
			used[i] = true
		}
		grid.Include(step.Marks)
	}
	var kept []clueSpec
	for i, c := range m.clues {
		if used[i] {
			kept = append(kept, c)
		}
	}
	m.clues = kept
	return joint >= (m.joint+1)/2 && together >= m.joint && together <= 2*m.joint && len(kept) >= m.fewest && len(kept) <= m.most
}

// isJoint reports whether a step's first mark is beyond any one clue, however
// hard that is thought about.
func (m *maker) isJoint(problem *logic.Problem, grid logic.Grid, step logic.Step) bool {
	g, err := m.deal()
	if err != nil {
		return false
	}
	known := deduce.Gather(g.View(Solver))
	for s := range known.Has {
		known.Has[s], known.May[s] = grid.Has[s], known.May[s]&^grid.Lacks[s]
	}
	first := step.Marks.First()
	known = known.Suppose(first.Seat, formula.Any(card.SetOf(first.Card)), !first.Holds)
	return !slices.ContainsFunc(problem.Clues, func(c logic.Clue) bool {
		return known.Suppose(c.Seat, c.Question, c.Yes).Impossible(deduce.DefaultNodes)
	})
}
