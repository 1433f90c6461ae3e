package main

import (
	"math"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/strategy"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// empathy is the student's own way of reading, which no bot shares. At each
// choice it takes the chooser's seat with every holding in turn, reads the
// table from there, and notes how good the choice would have looked: the chance
// of a yes, and of the set. It also notes whom they asked, the very suits that
// they named, and what they had done just before.
type empathy struct {
	heard *tells.Observer
	steps int
	notes [table.MaxPlayers + 1][card.King + 1][]note
	// last is the form of each seat's latest question in this turn, or 0.
	last [table.MaxPlayers + 1]int
}

// note has, for each holding, the inputs that one event turns on.
type note struct {
	step int
	on   [posterior.Holdings][]uint16
}

const (
	levels = 8
	forms  = 9

	byChanceOfYes = tells.Rows
	byChanceOfSet = byChanceOfYes + forms*levels*2
	byProgress    = byChanceOfSet + levels*3*2*2
	bySequence    = byProgress + levels*levels
	byTarget      = bySequence + forms*forms*2*2
	bySuits       = byTarget + 3*5*2
	byPassedOver  = bySuits + 16*16
	studentRows   = byPassedOver + levels*levels*2
)

// level puts a chance on a scale that is finest where most fall.
func level(chance float64) int {
	for i, limit := range [levels - 1]float64{0.06, 0.13, 0.22, 0.35, 0.5, 0.7, 0.97} {
		if chance < limit {
			return i
		}
	}
	return levels - 1
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// follow hears the events of a view that it has not heard yet.
func (em *empathy) follow(v table.View) *empathy {
	if em.heard == nil {
		em.heard = tells.NewObserver(v)
	}
	for events := v.Events(); em.steps < len(events); em.steps++ {
		e := &events[em.steps]
		if asked := tells.Asks(e.Action); tells.SinglesOut(asked.About()) {
			em.noteChoice(v, e, asked)
		}
		if em.heard.Hear(e); e.EndsTurn() {
			em.last[e.Seat] = 0
		}
	}
	return em
}

func (em *empathy) noteChoice(v table.View, e *table.Event, asked formula.Formula) {
	public, chooser := &em.heard.Public, &em.heard.Players[e.Seat]
	ranks := posterior.RanksOf(asked.About() & public.Unlocated())
	if ranks == 0 {
		return
	}
	audience := strategy.NewAudience(strategy.Learnt(), v, em.heard)
	form, usual := 1, 0.0
	if e.Kind == table.Ask {
		form = 2 + 2*min(asked.About().Len()/ranks.Len()/2, 2) + bit(asked.Op != formula.AtLeast)
	}
	if ranks.Len() > 1 {
		form = forms - 1
	}
	for _, r := range ranks.List() {
		n, b := note{step: em.steps}, audience.Rank(r)
		named := posterior.HoldingOf(asked.About(), r)
		for h, chance := range b.Chances(e.Seat) {
			if chance == 0 {
				continue
			}
			held := posterior.Holding(h)
			set, yes, setIfYes := fromTheSeat(*b, e, held, func(theirs posterior.Holding) bool { return asked.Eval(theirs.Cards(r) & public.InHands) })
			own, continues := bit(named&held != 0), bit(chooser.Latest.Has(r))
			usual += chance * set / float64(ranks.Len())
			n.on[h] = []uint16{
				uint16(byChanceOfYes + (form*levels+level(yes))*2 + own),
				uint16(byChanceOfSet + ((level(set)*3+continues+bit(chooser.ThisTurn != 0))*2+own)*2 + bit(ranks.Len() > 1)),
				uint16(byProgress + level(set)*levels + level(setIfYes)),
				uint16(bySequence + ((em.last[e.Seat]*forms+form)*2+continues)*2 + own),
				uint16(byTarget + (min(int(e.Target+public.Players()-e.Seat-1)%int(public.Players()), 2)*5+held.Len())*2 + continues),
				uint16(bySuits + int(named)*16 + h),
			}
		}
		em.notes[e.Seat][r] = append(em.notes[e.Seat][r], n)
	}
	if em.last[e.Seat] = form; chooser.Latest&ranks == 0 {
		em.notePassedOver(audience, e, posterior.RanksOf(public.Doubtful(e.Seat))&^ranks, usual)
	}
}

// notePassedOver notes how near each other set would have been, when one was chosen that is usually so near.
func (em *empathy) notePassedOver(audience *strategy.Audience, e *table.Event, ranks table.Ranks, usual float64) {
	for _, r := range ranks.List() {
		n, b := note{step: em.steps}, audience.Rank(r)
		for h, weight := range b.Seats[e.Seat] {
			if weight > 0 {
				set := level(holding(*b, e.Seat, posterior.Holding(h)).Likeliest())
				n.on[h] = []uint16{uint16(byPassedOver + (set*levels+level(usual))*2 + bit(em.heard.Players[e.Seat].ThisTurn != 0))}
			}
		}
		em.notes[e.Seat][r] = append(em.notes[e.Seat][r], n)
	}
}

// holding returns the belief of a seat that has a holding.
func holding(b posterior.Rank, s table.Seat, h posterior.Holding) *posterior.Rank {
	b.Seats[s] = posterior.Weights{}
	b.Seats[s][h] = 1
	return &b
}

// fromTheSeat returns a chooser's chances of guessing the set, of a yes, and of guessing the set after a yes.
func fromTheSeat(public posterior.Rank, e *table.Event, h posterior.Holding, saysYes func(posterior.Holding) bool) (set, yes, setIfYes float64) {
	b := holding(public, e.Seat, h)
	set = b.Likeliest()
	for theirs, chance := range b.Chances(e.Target) {
		if saysYes(posterior.Holding(theirs)) {
			yes += chance
		} else {
			b.Seats[e.Target][theirs] = 0
		}
	}
	return set, math.Min(yes, 1), b.Likeliest()
}

// inputs appends those of the latest few notes from before a step.
func (em *empathy) inputs(on []uint16, step int, s table.Seat, r card.Rank, h posterior.Holding) []uint16 {
	const kept = 8
	notes := em.notes[s][r]
	for len(notes) > 0 && notes[len(notes)-1].step >= step {
		notes = notes[:len(notes)-1]
	}
	for i := max(0, len(notes)-kept); i < len(notes); i++ {
		on = append(on, notes[i].on[h]...)
	}
	return on
}
