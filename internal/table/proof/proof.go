// Package proof shows why a seat certainly holds a card, or certainly does not,
// in steps that a person can check.
package proof

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/logic"
	"diplomat/table"
)

// Kind is what a [Step] rests on.
type Kind string

// The kinds of step.
const (
	OwnHand   Kind = "ownHand"
	LaidOut   Kind = "laidOut"
	Denied    Kind = "denied" // a lay-out was refused
	Claimed   Kind = "claimed"
	Answered  Kind = "answered"
	LastPlace Kind = "lastPlace" // nobody else can have the card
	HandSize  Kind = "handSize"
	Taken     Kind = "taken" // somebody else has the card
	// Cases is the last resort: no other deal fits the answers.
	Cases Kind = "cases"
)

// Step draws marks from what it names, and from nothing else.
type Step struct {
	Kind  Kind
	Marks logic.Grid
	// Events are the indexes of the answers, lay-outs or claims that it reads.
	Events []int
	// Uses are the indexes of the earlier steps whose marks it needs.
	Uses []int
	// Sized lists the seats whose hand sizes it counts on: at its first answer, or else now.
	Sized []table.Seat
	// Gone are the cards that it needs to have been in no hand: at each answer, or else now.
	Gone []card.Set
}

// Proof is a list of steps, of which the last shows the mark.
type Proof struct {
	logic.Mark
	Steps []Step
	view  table.View
}

// Of proves that a seat now holds a card, or that it does not. It reports false
// if the view proves neither.
func Of(v table.View, s table.Seat, c card.Card) (Proof, bool) {
	holds, ok := certain(v, s, c)
	if !ok {
		return Proof{}, false
	}
	p := Proof{Mark: logic.Mark{Seat: s, Card: c, Holds: holds}, view: v}
	if d := derive(v, func(int) bool { return true }); d.reaches(p.Mark, 1) {
		p.Steps = d.explain(p.Mark)
		if len(p.Steps) <= shortEnough {
			return p, true
		}
	}
	// Fewer answers often make a shorter proof, and can be tried together.
	few := fewAnswers(v, p.Mark)
	d := derive(v, func(event int) bool { return slices.Contains(few, event) })
	if !d.reaches(p.Mark, mostTogether) {
		if p.Steps != nil {
			return p, true
		}
		d.byCases(p.Mark)
	}
	if steps := d.explain(p.Mark); p.Steps == nil || len(steps) < len(p.Steps) {
		p.Steps = steps
	}
	return p, true
}

const (
	shortEnough  = 4
	mostTogether = 3
)

// Events lists, in order, every event that the proof rests on.
func (p Proof) Events() []int {
	events := []int{}
	for _, step := range p.Steps {
		events = append(events, p.Cited(step)...)
	}
	slices.Sort(events)
	return slices.Compact(events)
}

// Cited lists a step's events, with the lay-outs and claims that took its gone cards.
func (p Proof) Cited(step Step) []int {
	events := slices.Clone(step.Events)
	for i, gone := range step.Gone {
		history := p.view.Events()[:p.timeOf(step, i)]
		for at, e := range slices.Backward(history) {
			var took card.Set
			if e.Kind == table.Claim {
				took = card.OfRank(e.Rank)
			} else if e.Kind == table.Lay && e.Yes {
				took = card.SetOf(e.Card)
			}
			if took&gone != 0 {
				events, gone = append(events, at), gone&^took
			}
		}
	}
	slices.Sort(events)
	return slices.Compact(events)
}

// timeOf counts the events before a step's i-th answer, or all of them if it has none.
func (p Proof) timeOf(step Step, i int) int {
	if i < len(step.Events) {
		return step.Events[i]
	}
	return len(p.view.Events())
}
