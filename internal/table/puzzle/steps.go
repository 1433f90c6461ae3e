package puzzle

import (
	"errors"

	"diplomat/card"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/say"
	"diplomat/table"
)

var errUnsolvable = errors.New("its clues do not place every card")

// Step is a deduction, with what is needed to explain it.
type Step struct {
	logic.Step
	problem *logic.Problem
	before  logic.Grid
}

// next takes the easiest step that the level would ask for, or else any that it allows.
func (p *Puzzle) next(problem *logic.Problem, grid logic.Grid) (Step, bool) {
	step, ok := problem.Next(grid, recipes[p.Level].reach)
	if !ok {
		step, ok = problem.Next(grid, fullReach)
	}
	return Step{step, problem, grid}, ok
}

// Steps solves the puzzle, in steps of one mark each.
func (p *Puzzle) Steps() (steps []Step, err error) {
	problem, grid := p.problem()
	for grid.Placed() != problem.Dealt {
		step, ok := p.next(problem, grid)
		if !ok {
			return nil, errUnsolvable
		}
		for m := range step.Marks.Marks() {
			steps = append(steps, step.only(m))
		}
		grid.Include(step.Marks)
	}
	return steps, nil
}

func (s Step) only(m logic.Mark) Step {
	s.Marks = logic.GridOf(m)
	return s
}

// Wrong returns those of a player's marks that are not true.
func (p *Puzzle) Wrong(marks logic.Grid) (wrong logic.Grid) {
	for i, hand := range p.Hands {
		wrong.Has[i+1], wrong.Lacks[i+1] = marks.Has[i+1]&^hand, marks.Lacks[i+1]&hand
	}
	return wrong
}

// Hint returns the easiest step from a player's marks, which must be true. It
// reports false once they place every card.
func (p *Puzzle) Hint(marks logic.Grid) (Step, bool) {
	problem, grid := p.problem()
	grid.Include(marks)
	step, ok := p.next(problem, grid)
	if ok && len(step.Clues) > 1 {
		step = step.clearest()
	}
	return step, ok
}

// Fault is what an answer gets wrong.
type Fault struct {
	Seat table.Seat
	// Clue is the index of a clue that the seat's hand breaks, or -1 if the hand's size is wrong.
	Clue int
}

// Check returns the first fault of an answer that places every card. The right answer has none.
func (p *Puzzle) Check(marks logic.Grid) (Fault, bool) {
	for s := Solver + 1; int(s) <= len(p.Hands); s++ {
		if marks.Has[s].Len() != p.hand(s).Len() {
			return Fault{s, -1}, true
		}
	}
	for i, c := range p.clues {
		if q := c.question(); q.Eval(marks.Has[c.seat]) != q.Eval(p.hand(c.seat)) {
			return Fault{c.seat, i}, true
		}
	}
	return Fault{}, false
}

// SayFault words what is wrong with the hand that an answer gave a seat.
func (p *Puzzle) SayFault(f Fault, given card.Set, r say.Roster) say.Text {
	if f.Clue < 0 {
		return say.Sentence("%v %v, not %v.", r.Does(f.Seat, "hold"), say.Count(p.hand(f.Seat).Len(), "card"), given.Len())
	}
	answer := "yes"
	if p.Clues()[f.Clue].Yes {
		answer = "no"
	}
	return say.Sentence("That breaks clue %v: with that hand, %v would have answered %v.", f.Clue+1, r.Name(f.Seat), answer)
}
