package advice

import (
	"cmp"
	"math"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/strategy"
	"diplomat/table"
)

// RemarkKind is why an event is worth a look.
type RemarkKind uint8

// The kinds of remark.
const (
	// TurningPoint is the turn, anyone's, that did most to bring about the result.
	TurningPoint RemarkKind = iota
	// BestPlay is the sound action that stood to gain most.
	BestPlay
	// Mistake is the costliest action of a costly turn.
	Mistake
	// BadLuck is a sound action that was likely to get a yes, and got a no.
	BadLuck
)

// Remark is on one event of a game.
type Remark struct {
	Kind RemarkKind
	// Step is the event's index. A TurningPoint has the last event of its turn.
	Step  int
	Event table.Event
	// Took are the sets that the event's player claimed in that turn: in a
	// TurningPoint all of them, and otherwise those from this event on.
	Took table.Ranks

	// Before and After are the winning chances round a TurningPoint.
	Before, After float64

	// Played is the action's price. Its set had Unfound cards left to find.
	Played  strategy.Price
	Unfound int

	// A Mistake has a Fault, a Cost in sets and a Better action.
	Fault  Fault
	Cost   float64
	Better *Hint
	// Other is who took the set of a LeftSet or ShowedHand in the end, or who
	// was likelier to have the card of a WrongPlayer.
	Other table.Seat
	// Tell is what a MissedTell missed.
	Tell Tell
}

// An action that costs less than sound is as good as any, within what the prices can tell.
const sound, costly = 0.03, 0.07

// likely is the chance from which an answer is to be expected.
const likely = 0.6

func (r *reviewer) pickRemarks(turns []Turn) {
	r.pickTurningPoint(turns)
	r.pick(Mistake, 3, func(d *decision) float64 {
		if d.cost < costly {
			return 0
		}
		return d.weight()
	})
	r.pick(BadLuck, 1, func(d *decision) float64 {
		if d.cost >= sound || d.played.Yes < likely || r.view.Events()[d.step].Yes {
			return 0
		}
		return d.played.Yes
	})
	r.pick(BestPlay, 1, func(d *decision) float64 {
		collects := d.unfound == 0 && r.view.Events()[d.step].Kind == table.Lay
		if d.cost >= sound || !d.played.Advances || d.played.Yes == 0 || d.played.Yes == 1 && !collects {
			return 0
		}
		merit := d.played.Sets
		if d.unfound > 0 && r.took(d.step, d.turn.End).Has(d.played.Rank) {
			// Finding a set is better than picking one up.
			merit++
		}
		return merit
	})
	slices.SortStableFunc(r.Remarks, func(a, b Remark) int { return a.Step - b.Step })
}

// pick adds the decisions that score highest above 0, at most one from a turn.
func (r *reviewer) pick(kind RemarkKind, most int, score func(*decision) float64) {
	slices.SortStableFunc(r.decisions, func(a, b decision) int { return cmp.Or(cmp.Compare(score(&b), score(&a)), a.step-b.step) })
	var turns []int
	for i := range r.decisions {
		d := &r.decisions[i]
		told := slices.ContainsFunc(r.Remarks, func(m Remark) bool { return m.Step == d.step && m.Kind != TurningPoint })
		if len(turns) < most && score(d) > 0 && !told && !slices.Contains(turns, d.turn.Start) {
			r.Remarks, turns = append(r.Remarks, r.remark(kind, d)), append(turns, d.turn.Start)
		}
	}
}

func (r *reviewer) remark(kind RemarkKind, d *decision) Remark {
	// Enough for the notebook's own odds in all but the most talkative games.
	const nodes = 1_000_000
	then, e := r.view.At(d.step), r.view.Events()[d.step]
	m := Remark{Kind: kind, Step: d.step, Event: e, Took: r.took(d.step, d.turn.End), Played: d.played, Unfound: d.unfound}
	if kind != Mistake {
		return m
	}
	better := d.better.withNotebook(then, nodes)
	m.Fault, m.Cost, m.Better, m.Tell = d.fault, d.cost, &better, d.tell
	switch d.fault {
	case WrongPlayer:
		m.Other = d.likelier
	case LeftSet:
		m.Other = rivalWith(r.view, better.Rank)
	case ShowedHand:
		m.Other = rivalWith(r.view, m.Played.Rank)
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
	var all []Remark
	for i, after := range r.Chart[1:] {
		n, _ := slices.BinarySearchFunc(turns, after.Step, func(t Turn, end int) int { return t.End - end })
		all = append(all, Remark{
			Kind: TurningPoint, Step: after.Step - 1, Event: r.view.Events()[after.Step-1],
			Took: r.took(turns[n].Start, after.Step), Before: r.Chart[i].Chance, After: after.Chance,
		})
	}
	score := func(m Remark) float64 {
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
		r.Remarks = append(r.Remarks, slices.MaxFunc(all, func(a, b Remark) int { return cmp.Compare(score(a), score(b)) }))
	}
}
