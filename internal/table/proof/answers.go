package proof

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/logic"
	"diplomat/table"
)

// quickNodes is the budget of each of the many small proofs behind one result.
const quickNodes = 100_000

// certain reports whether a view proves a mark or its opposite, and which.
func certain(v table.View, s table.Seat, c card.Card) (holds, ok bool) {
	known := deduce.Gather(v)
	if !known.InHands.Has(c) || s < 1 || s > known.Players() {
		return false, false
	}
	for _, nodes := range []int{quickNodes, deduce.DefaultNodes} {
		for _, holds := range []bool{false, true} {
			if known.Suppose(s, formula.Any(card.SetOf(c)), !holds).Impossible(nodes) {
				return holds, true
			}
		}
	}
	return false, false
}

// fewAnswers returns the indexes of a few events whose answers prove a mark, given
// the view's own hand, the hand sizes, and the cards that have left the hands.
func fewAnswers(v table.View, m logic.Mark) []int {
	p := prover{view: v, triesLeft: 150, refuted: func(k deduce.Knowledge) bool {
		return k.Suppose(m.Seat, formula.Any(card.SetOf(m.Card)), !m.Holds).Impossible(quickNodes)
	}}
	return slices.Sorted(slices.Values(p.needed(nil, answers(v, m.Card), true)))
}

// answers lists the events that a proof may use, those that people follow most
// easily first: answers about this card, and about few others.
func answers(v table.View, c card.Card) []int {
	var indexes []int
	effort := make([]int, len(v.Events()))
	for i, e := range v.Events() {
		about := card.SetOf(e.Card)
		if e.Kind == table.Ask {
			about = e.Question.About()
		} else if e.Kind != table.Lay {
			continue
		}
		if effort[i] = about.Len(); !about.Has(c) {
			effort[i] += card.Deck.Len()
		} else if e.Kind == table.Lay && e.Yes {
			effort[i] = 0
		}
		if e.Target != v.Seat() {
			indexes = append(indexes, i)
		}
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return effort[a] - effort[b] })
	return indexes
}

type prover struct {
	view    table.View
	refuted func(deduce.Knowledge) bool
	// Out of tries, a proof stays true but keeps answers that it could spare.
	triesLeft int
}

func (p *prover) proves(events []int) bool {
	if p.triesLeft--; p.triesLeft < 0 {
		return false
	}
	heeded := make([]bool, len(p.view.Events()))
	for _, i := range events {
		heeded[i] = true
	}
	return p.refuted(deduce.GatherSome(p.view, func(i int) bool { return heeded[i] }))
}

// needed returns the candidates that a proof needs besides the given events,
// favouring early ones. This is Junker's QuickXplain.
func (p *prover) needed(given, candidates []int, givenIsNew bool) []int {
	if givenIsNew && p.proves(given) {
		return nil
	}
	if len(candidates) <= 1 {
		return candidates
	}
	early, late := candidates[:len(candidates)/2], candidates[len(candidates)/2:]
	late = p.needed(slices.Concat(given, early), late, true)
	return slices.Concat(p.needed(slices.Concat(given, late), early, len(late) > 0), late)
}
