package proof

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/logic"
	"diplomat/table"
)

// derivation chains forwards from all that a view shows, and is then cut back
// to the steps that one mark needs.
type derivation struct {
	logic.Problem
	view table.View
	// asked holds each clue's event.
	asked []int
	grid  logic.Grid
	links []link
}

// link is a step before it is cut back.
type link struct {
	logic.Step
	kind   Kind
	event  int
	before logic.Grid
}

// derive gathers what was seen, and the answers that are heeded.
func derive(v table.View, heed func(event int) bool) *derivation {
	now := logic.SnapshotOf(v)
	d := &derivation{view: v, Problem: logic.Problem{
		Players: table.Seat(v.Options().Players), Dealt: v.Options().Ranks.Cards() &^ v.Leftover(), Now: &now,
	}}
	seen := func(kind Kind, event int, s table.Seat, has, lacks card.Set) {
		var marks logic.Grid
		marks.Has[s], marks.Lacks[s] = has&^d.grid.Has[s], lacks&^d.grid.Lacks[s]
		d.add(link{Step: logic.Step{Marks: marks}, kind: kind, event: event})
	}
	if v.Seat() != table.Spectator {
		seen(OwnHand, 0, v.Seat(), v.Dealt(), d.Dealt&^v.Dealt())
	}
	then := v.At(0) // It has heard every event once, so it refuses none.
	for i, e := range v.Events() {
		when := logic.SnapshotOf(then)
		switch {
		case e.Kind == table.Claim:
			seen(Claimed, i, e.Seat, card.OfRank(e.Rank)&when.InHands, 0)
		case e.Kind == table.Lay && e.Yes:
			seen(LaidOut, i, e.Target, card.SetOf(e.Card), 0)
		case e.Kind == table.Lay && heed(i):
			seen(Denied, i, e.Target, 0, card.SetOf(e.Card)&when.InHands)
		case e.Kind == table.Ask && heed(i):
			d.Clues = append(d.Clues, logic.NewClue(e.Target, formula.Open(e.Question), e.Yes, &when))
			d.asked = append(d.asked, i)
		}
		then, _ = then.After(e)
	}
	return d
}

func (d *derivation) add(l link) {
	l.before = d.grid
	d.grid.Include(l.Marks)
	d.links = append(d.links, l)
}

// reaches takes the easiest steps until the mark is made, if it can be.
func (d *derivation) reaches(m logic.Mark, together int) bool {
	for !d.grid.Shows(m) {
		step, ok := d.Next(d.grid, logic.Reach{Clues: together, Effort: logic.AnyEffort})
		if !ok {
			return false
		}
		kind := LastPlace
		if step.Clues != nil {
			kind = Answered
		} else if step.Sized {
			kind = HandSize
		}
		d.add(link{Step: step, kind: kind})
	}
	return true
}

// byCases makes a mark that is known to follow from all the clues together.
func (d *derivation) byCases(m logic.Mark) {
	step := logic.Step{Marks: logic.GridOf(m), Scope: logic.Scope{Sized: true}}
	for i := range d.Clues {
		step.Clues = append(step.Clues, i)
	}
	// What was deduced on the way follows from the same clues, and would only be more to read.
	d.links = slices.DeleteFunc(d.links, func(l link) bool { return l.kind == Answered || l.kind == LastPlace || l.kind == HandSize })
	d.grid = logic.Grid{}
	for _, l := range d.links {
		d.grid.Include(l.Marks)
	}
	d.add(link{Step: step, kind: Cases})
}

// source returns the index of the link that made a mark.
func (d *derivation) source(m logic.Mark) int {
	return slices.IndexFunc(d.links, func(l link) bool { return l.Marks.Contains(m) })
}

// explain works backwards from a mark, keeping of each link what a later one needs.
func (d *derivation) explain(goal logic.Mark) (steps []Step) {
	if !d.grid.Contains(goal) {
		d.add(link{Step: logic.Step{Scope: logic.Scope{Seat: goal.Seat}, Marks: logic.GridOf(goal)}, kind: Taken})
	}
	needed := make([]logic.Grid, len(d.links))
	needed[d.source(goal)].Add(goal)
	var kept []int
	for i, l := range slices.Backward(d.links) {
		if l.Marks = needed[i]; l.Marks == (logic.Grid{}) {
			continue
		}
		step, grounds := d.stepOf(l)
		for m := range grounds.Marks() {
			needed[d.source(m)].Add(m)
			step.Uses = append(step.Uses, d.source(m))
		}
		steps, kept = append(steps, step), append(kept, i)
	}
	slices.Reverse(steps)
	slices.Reverse(kept)
	for i, step := range steps {
		for j, link := range step.Uses {
			step.Uses[j] = slices.Index(kept, link)
		}
		slices.Sort(step.Uses)
		steps[i].Uses = slices.Compact(step.Uses)
	}
	return steps
}

// stepOf returns a link as a step, and the marks that it rests on.
func (d *derivation) stepOf(l link) (step Step, grounds logic.Grid) {
	step = Step{Kind: l.kind, Marks: l.Marks}
	switch l.kind {
	case OwnHand:
		return step, grounds
	case LaidOut, Denied, Claimed:
		step.Events = []int{l.event}
		return step, grounds
	case Cases:
		grounds = d.groundsOfCases(l)
		for s := table.Seat(1); s <= d.Players; s++ {
			step.Sized = append(step.Sized, s)
		}
	default:
		grounds = d.Grounds(l.before, l.Step, d.source)
		if l.Sized {
			step.Sized = d.Seats(l.Scope)
		}
	}
	deck := d.view.Options().Ranks.Cards()
	for n, i := range l.Clues {
		c := d.Clues[i]
		gone := deck &^ c.When.InHands
		if n > 0 || !l.Sized {
			gone &= c.Question.About()
		}
		step.Events, step.Gone = append(step.Events, d.asked[i]), append(step.Gone, gone)
	}
	switch {
	case l.Clues == nil && l.Sized && (l.kind == Cases || l.Marks.Placed() != 0):
		step.Gone = []card.Set{deck &^ d.Now.InHands}
	case len(l.Clues) == 1 && !l.Sized && d.standsWithout(step.Gone[0], l, grounds):
		step.Gone = nil
	}
	return step, grounds
}

// standsWithout reports whether a step from one answer holds wherever the gone cards were.
func (d *derivation) standsWithout(gone card.Set, l link, grounds logic.Grid) bool {
	clue := d.Clues[l.Clues[0]]
	clue = logic.NewClue(clue.Seat, clue.Question, clue.Yes, &logic.Snapshot{InHands: clue.When.InHands | gone})
	wider := logic.Problem{Players: d.Players, Dealt: d.Dealt | gone, Clues: []logic.Clue{clue}}
	drawn := wider.Draw(grounds, logic.Scope{Clues: []int{0}})
	for m := range l.Marks.Marks() {
		if !drawn.Contains(m) {
			return false
		}
	}
	return true
}

// groundsOfCases keeps every mark but those on cards that were in no hand at any of the answers.
func (d *derivation) groundsOfCases(l link) logic.Grid {
	cards := d.Now.InHands
	for _, c := range d.Clues {
		cards |= c.When.InHands
	}
	g := l.before
	for s := range g.Has {
		g.Has[s] &= cards
		g.Lacks[s] &= cards &^ l.before.Placed()
	}
	return g
}
