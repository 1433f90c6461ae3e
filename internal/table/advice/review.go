package advice

import (
	"cmp"
	"context"
	"math"

	"diplomat/internal/table/deduce"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// Review grades one seat's play by what it could know at the time.
type Review struct {
	// Accuracy is the mean of the turns', or 100 if there were none.
	Accuracy float64
	Turns    []Turn
	// Chart has the seat's winning chance at the deal, and after turns.
	Chart []Point
	// Remarks are in the game's order.
	Remarks  []Remark
	Practice Practice
	// Sets is how many the seat took. Winners is empty until the game is over.
	Sets    int
	Winners []table.Seat
}

// Turn is one of the seat's turns: the events from Start up to End.
type Turn struct {
	Start, End int
	// Cost is how many sets the best play is expected to gain over it.
	Cost float64
}

// Accuracy runs from 0 to 100.
func (t Turn) Accuracy() float64 {
	const halvedBy = 0.45
	return 100 * math.Exp2(-t.Cost/halvedBy)
}

// Point is the estimated chance of winning after some number of events.
type Point struct {
	Step   int
	Chance float64
}

// Limits that only a record of hundreds of turns, or of questions in a turn, meets.
const (
	mostPoints      = 150
	mostJudgedATurn = 12
)

// Grade reviews a view's seat. It tells progress the share that is done. If ctx
// ends, or it finds that no deal fits, it returns the review of the turns so
// far, and the error.
func Grade(ctx context.Context, v table.View, progress func(share float64)) (Review, error) {
	events, turns := v.Events(), turnsOf(v)
	r := reviewer{view: v, heard: tells.NewObserver(v)}
	r.chart(0)
	for n, turn := range turns {
		own, took := events[turn.Start].Seat == v.Seat(), false
		for i := turn.Start; i < turn.End && r.err == nil; i++ {
			if own && turn.End-i <= mostJudgedATurn {
				turn.Cost += r.judge(i, turn)
			}
			r.heard.Hear(&events[i])
			took, r.err = took || events[i].Kind == table.Claim, cmp.Or(r.err, ctx.Err())
		}
		if r.err != nil {
			break
		}
		if own {
			r.Turns = append(r.Turns, turn)
		}
		if took || n%(1+len(turns)/mostPoints) == 0 || turn.End == len(events) {
			r.chart(turn.End)
		}
		progress(float64(turn.End) / float64(len(events)))
	}
	r.conclude(turns)
	return r.Review, r.err
}

// turnsOf splits a game into everyone's turns.
func turnsOf(v table.View) (turns []Turn) {
	events, start := v.Events(), 0
	for i := range events {
		if events[i].EndsTurn() || i == len(events)-1 {
			turns, start = append(turns, Turn{Start: start, End: i + 1}), i+1
		}
	}
	return turns
}

type reviewer struct {
	Review
	view      table.View
	heard     *tells.Observer
	decisions []decision
	err       error
}

func (r *reviewer) chart(step int) {
	then := r.view.At(step)
	point := Point{Step: step}
	if then.Over() {
		for _, s := range then.Winners() {
			if s == then.Seat() {
				point.Chance = 1 / float64(len(then.Winners()))
			}
		}
	} else if p := consider(then, r.heard); p != nil {
		point.Chance = p.WinningChance()
	} else {
		r.err = deduce.ErrNoDeal
	}
	r.Chart = append(r.Chart, point)
}

// judge returns the cost of an event.
func (r *reviewer) judge(step int, turn Turn) float64 {
	e := r.view.Events()[step]
	if e.Kind == table.Claim {
		return 0
	}
	p := newPosition(r.view.At(step), r.heard)
	if p == nil {
		r.err = deduce.ErrNoDeal
		return 0
	}
	d := p.judge(e.Action)
	d.step, d.turn, d.winning = step, turn, r.Chart[len(r.Chart)-1].Chance
	r.decisions = append(r.decisions, d)
	return d.cost
}

func (r *reviewer) conclude(turns []Turn) {
	r.Accuracy, r.Sets, r.Winners = 100, r.view.Sets(r.view.Seat()).Len(), r.view.Winners()
	for _, turn := range r.Turns {
		r.Accuracy -= (100 - turn.Accuracy()) / float64(len(r.Turns))
	}
	r.Accuracy = max(0, math.Round(10*r.Accuracy)/10)
	r.Practice = r.pickPractice()
	r.pickRemarks(turns)
}
