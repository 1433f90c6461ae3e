package advice

import (
	"cmp"
	"math"
	"slices"

	"diplomat/card"
	"diplomat/table"
)

// MomentKind is why a moment is worth a look.
type MomentKind uint8

// The kinds of moment.
const (
	// TurningPoint is the turn, anyone's, that did most to bring about the result.
	TurningPoint MomentKind = iota
	// BestPlay is the sound action that stood to gain most.
	BestPlay
	// Mistake is the costliest action of a costly turn.
	Mistake
	// BadLuck is a sound action that was likely to get a yes, and got a no.
	BadLuck
)

// Moment is one event that a review remarks on.
type Moment struct {
	Kind MomentKind
	// Step is the event's index. A TurningPoint has the last event of its turn.
	Step  int
	Event table.Event
	// Took are the sets that the event's player claimed in that turn: in a
	// TurningPoint all of them, and otherwise those from this event on.
	Took table.Ranks

	// Before and After are the winning chances round a TurningPoint.
	Before, After float64

	// Yes is the chance that there was of a yes.
	Yes float64
	// Rank is the set that the action was for, if any, with Unfound cards left to find.
	Rank    card.Rank
	Unfound int
	// Disguised is set for a question that named a card of the asker's own.
	Disguised bool

	// A Mistake has a Fault, a Cost in sets and a Better action.
	Fault  Fault
	Cost   float64
	Better *Hint
	// Other is who took the set of a LeftSet or ShowedHand in the end, or who
	// was likelier to have the card of a WrongPlayer.
	Other table.Seat
}

// An action that costs less than sound is as good as any, within what the prices can tell.
const sound, costly = 0.04, 0.1

// likely is the chance from which an answer is to be expected.
const likely = 0.6

func (r *reviewer) pickMoments(turns []Turn) {
	r.pickTurningPoint(turns)
	r.pick(Mistake, 3, func(d *decision) float64 {
		if d.Cost < costly {
			return 0
		}
		return d.weight()
	})
	r.pick(BadLuck, 1, func(d *decision) float64 {
		if d.Cost >= sound || d.Played.Yes < likely || r.view.Events()[d.step].Yes {
			return 0
		}
		return d.Played.Yes
	})
	r.pick(BestPlay, 1, func(d *decision) float64 {
		collects := d.unfound == 0 && r.view.Events()[d.step].Kind == table.Lay
		if d.Cost >= sound || d.Played.Rank == 0 || d.Played.Yes == 0 || d.Played.Yes == 1 && !collects {
			return 0
		}
		merit := d.Played.Sets
		if d.unfound > 0 && r.took(d.step, d.turn.End).Has(d.Played.Rank) {
			// Finding a set is better than picking one up.
			merit++
		}
		return merit
	})
	slices.SortStableFunc(r.Moments, func(a, b Moment) int { return a.Step - b.Step })
}

// pick adds the decisions that score highest above 0, at most one from a turn.
func (r *reviewer) pick(kind MomentKind, most int, score func(*decision) float64) {
	slices.SortStableFunc(r.decisions, func(a, b decision) int { return cmp.Or(cmp.Compare(score(&b), score(&a)), a.step-b.step) })
	var turns []int
	for i := range r.decisions {
		d := &r.decisions[i]
		told := slices.ContainsFunc(r.Moments, func(m Moment) bool { return m.Step == d.step && m.Kind != TurningPoint })
		if len(turns) < most && score(d) > 0 && !told && !slices.Contains(turns, d.turn.Start) {
			r.Moments, turns = append(r.Moments, r.moment(kind, d)), append(turns, d.turn.Start)
		}
	}
}

func (r *reviewer) moment(kind MomentKind, d *decision) Moment {
	// Enough for the notebook's own odds in all but the most talkative games.
	const nodes = 1_000_000
	then, e := r.view.At(d.step), r.view.Events()[d.step]
	m := Moment{Kind: kind, Step: d.step, Event: e, Took: r.took(d.step, d.turn.End), Yes: d.Played.Yes, Rank: d.Played.Rank, Unfound: d.unfound}
	m.Disguised = e.Kind == table.Ask && e.Question.About()&then.Hand() != 0
	if kind != Mistake {
		return m
	}
	better := d.better.withNotebook(then, nodes)
	m.Fault, m.Cost, m.Better = d.fault, d.Cost, &better
	switch d.fault {
	case WrongPlayer:
		m.Other = d.likelier
	case LeftSet:
		m.Other = rivalWith(r.view, better.Rank)
	case ShowedHand:
		m.Other = rivalWith(r.view, m.Rank)
	}
	return m
}

// rivalWith returns the other player who claimed a rank, or 0.
func rivalWith(v table.View, rank card.Rank) table.Seat {
	for s := table.Seat(1); s <= table.MaxPlayers; s++ {
		if s != v.Seat() && v.Sets(s).Has(rank) {
			return s
		}
	}
	return 0
}

func (r *reviewer) took(start, end int) (ranks table.Ranks) {
	for _, e := range r.view.Events()[start:end] {
		if e.Kind == table.Claim {
			ranks |= table.RanksOf(e.Rank)
		}
	}
	return ranks
}

// pickTurningPoint looks for the biggest swing towards the result. A turn in
// which the right side took sets comes before any other, and with no swing
// to speak of, the biggest either way will do.
func (r *reviewer) pickTurningPoint(turns []Turn) {
	const noticeable = 0.05
	rose := r.Chart[len(r.Chart)-1].Chance > r.Chart[0].Chance || slices.Contains(r.Winners, r.view.Seat())
	var all []Moment
	for i, after := range r.Chart[1:] {
		n, _ := slices.BinarySearchFunc(turns, after.Step, func(t Turn, end int) int { return t.End - end })
		all = append(all, Moment{
			Kind: TurningPoint, Step: after.Step - 1, Event: r.view.Events()[after.Step-1],
			Took: r.took(turns[n].Start, after.Step), Before: r.Chart[i].Chance, After: after.Chance,
		})
	}
	score := func(m Moment) float64 {
		swing := m.After - m.Before
		if !rose {
			swing = -swing
		}
		switch {
		case swing < noticeable:
			return math.Abs(swing)
		case m.Took != 0 && rose == (m.Event.Seat == r.view.Seat()):
			return 2 + swing
		}
		return 1 + swing
	}
	if len(all) > 0 {
		r.Moments = append(r.Moments, slices.MaxFunc(all, func(a, b Moment) int { return cmp.Compare(score(a), score(b)) }))
	}
}
