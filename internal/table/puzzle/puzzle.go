// Package puzzle makes "Who holds what?": from your own hand and a few
// questions with their answers, place every other card, with no guessing.
package puzzle

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/say"
	"diplomat/table"
	"diplomat/table/question"
)

// Solver is the seat of whoever solves a puzzle.
const Solver table.Seat = 1

// Puzzle is a deal, and clues that only it fits.
type Puzzle struct {
	Level Level
	Ranks table.Ranks
	// Hands are by seat, the solver's first. The rest of the deck is on the table.
	Hands []card.Set
	clues []clueSpec
}

func (p *Puzzle) hand(s table.Seat) card.Set { return p.Hands[s-1] }

// Hidden returns the cards that are to be placed.
func (p *Puzzle) Hidden() (cards card.Set) {
	for _, hand := range p.Hands[1:] {
		cards |= hand
	}
	return cards
}

// Clues returns the questions that the solver asked, with their answers.
func (p *Puzzle) Clues() []table.Event {
	events := make([]table.Event, len(p.clues))
	for i, c := range p.clues {
		q := question.Formula(formula.Seal(c.question()))
		events[i] = table.Event{Seat: Solver, Yes: q.Answer(p.hand(c.seat)), Action: table.Action{Kind: table.Ask, Target: c.seat, Question: q}}
	}
	return events
}

// Game returns a game in which the solver asks every clue, and the others pass.
func (p *Puzzle) Game() (*table.Game, error) {
	g, err := p.deal()
	for _, e := range p.Clues() {
		for err == nil && g.Turn() != Solver {
			_, err = g.Play(g.Turn(), table.Action{})
		}
		if e.Text = e.Question.English(); err == nil {
			err = g.Apply(e)
		}
	}
	return g, err
}

func (p *Puzzle) deal() (*table.Game, error) {
	return table.New(table.Options{Players: len(p.Hands), Ranks: p.Ranks}, p.Hands)
}

// problem returns what the solver is told, and the grid that they start with.
func (p *Puzzle) problem() (*logic.Problem, logic.Grid) {
	dealt := p.Hidden() | p.hand(Solver)
	now := &logic.Snapshot{InHands: dealt}
	for i, hand := range p.Hands {
		now.Sizes[i+1] = hand.Len()
	}
	problem := &logic.Problem{Players: table.Seat(len(p.Hands)), Dealt: dealt, Now: now}
	for _, c := range p.clues {
		problem.Clues = append(problem.Clues, p.told(c, now))
	}
	var start logic.Grid
	start.Has[Solver], start.Lacks[Solver] = p.hand(Solver), p.Hidden()
	return problem, start
}

func (p *Puzzle) told(c clueSpec, now *logic.Snapshot) logic.Clue {
	q := c.question()
	return logic.NewClue(c.seat, q, q.Eval(p.hand(c.seat)), now)
}

// Roster names a puzzle's players.
func (p *Puzzle) Roster() say.Roster {
	return say.Roster{Names: []string{"", "Ada", "Bo", "Cy"}[:len(p.Hands)], You: Solver}
}
