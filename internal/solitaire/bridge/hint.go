package bridge

import (
	"diplomat/internal/message"
	"diplomat/internal/solitaire/advice"
	"diplomat/internal/solitaire/session"
	"diplomat/solitaire"
)

// Step is one action of a plan.
type Step struct {
	Pointer
	// A sentence that has the pointer's words as its argument "action", and any that follow it.
	Sentence message.Message
	More     message.Message
	// The plan's safe moves home that then follow by themselves.
	Automatic []solitaire.Move
	// The card that the plan is working towards, unless this step moves it.
	Goal *Spot
}

// Spot is a card on the board.
type Spot struct {
	Slot session.Slot
	// How many cards lie on it.
	Depth int
}

// Hint returns the steps of the coach's plan, or none if it sees nothing to gain.
func (c *SearchCalls) Hint(record *solitaire.Game, auto session.Auto) []Step {
	var steps []Step
	actions := c.hinter.Hint(record).Actions
	for i, a := range actions {
		if i > 0 && auto != session.AutoOff && advice.Safe(record, a.Moves[0]) {
			last := &steps[len(steps)-1]
			last.Automatic = append(last.Automatic, a.Moves...)
		} else {
			steps = append(steps, stepOf(record, advice.Explain(record, actions[i:])))
		}
		_ = record.Play(a.Moves...)
	}
	return steps
}

func stepOf(game *solitaire.Game, rest advice.Plan) Step {
	step := Step{Pointer: pointerTo(game, rest.Actions[0])}
	step.Sentence, step.More = rest.Sentences()
	if rest.Goal > 0 && rest.Gain != advice.GainReady {
		if place, depth := rest.Target(); place == solitaire.Waste {
			step.Goal = &Spot{session.Waste, depth}
		} else if place.IsPile() {
			step.Goal = &Spot{session.Slot(place), depth}
		}
	}
	return step
}
