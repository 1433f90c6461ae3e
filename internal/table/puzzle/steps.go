package puzzle

import (
	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/say"
	"diplomat/table"
)

var errUnsolvable = message.New("puzzle.unsolvableCode")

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

// Fault is what an answer gets wrong about a seat's hand.
type Fault struct {
	Seat table.Seat
	// Clues holds the index of a clue that the hand breaks. Without one, its size is wrong.
	Clues []int
}

// Check returns a fault of marks that place every card. The right answer has none.
func (p *Puzzle) Check(marks logic.Grid) (Fault, bool) {
	if marks.Placed() != p.Hidden() {
		return Fault{}, false
	}
	for i, c := range p.clues {
		if q := c.question(); q.Eval(marks.Has[c.seat]) != q.Eval(p.hand(c.seat)) {
			return Fault{c.seat, []int{i}}, true
		}
	}
	for s := Solver + 1; int(s) <= len(p.Hands); s++ {
		if marks.Has[s].Len() != p.hand(s).Len() {
			return Fault{Seat: s}, true
		}
	}
	return Fault{}, false
}

// SayFault words a fault of the marks.
func (p *Puzzle) SayFault(f Fault, marks logic.Grid) message.Message {
	who := p.Roster().Name(f.Seat)
	if f.Clues == nil {
		return message.New("step.wrongSize", "who", who, "n", p.hand(f.Seat).Len(), "marked", marks.Has[f.Seat].Len())
	}
	return message.New("step.wrongAnswer", "clue", numbered(f.Clues...), "who", who, "yes", p.clues[f.Clues[0]].question().Eval(marks.Has[f.Seat]))
}

// SayWrong words which cards have wrong marks, but not where they belong.
func (p *Puzzle) SayWrong(wrong logic.Grid) message.Message {
	var cards card.Set
	for m := range wrong.Marks() {
		cards |= card.SetOf(m.Card)
	}
	return message.New("step.wrongMarks", "cards", say.AllOf(cards), "n", cards.Len())
}
