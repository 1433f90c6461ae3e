package language

import (
	"sync"

	"diplomat/internal/message"
	"diplomat/internal/table/language/chart"
)

// Words join the nearest phrase that can take them: in "no kings or queens"
// the queens belong to "no". So each wider way of joining costs more, and
// readings that tie at the lowest cost are all offered.
const (
	itemCost    = 2
	holdingCost = 5
	clauseCost  = 12
	// A list with commas and no "and" or "or" is a last resort.
	commasCost = 8
)

// grammar is built from the smallest phrases up.
var grammar = sync.OnceValue(func() *chart.Grammar {
	g := chart.New()
	g.Class("Number", readNumber)
	g.Class("Rank", readRank)
	g.Class("Ranks", readPluralRank)
	g.Class("Code", readCode)
	g.Class("Remaining", readRemainder)
	for _, add := range []func(*chart.Grammar){
		addRelations, addQuantities, addBounds, addNouns, addKinds, addSeparators, addGroups,
		addHoldings, addCounts, addComparisons, addTuples, addSpreads, addRuns,
		addTerms, addTotals, addExtremes, addSubjects, addAbsences, addAllBut, addJargon, addRemainders,
		addClauses, addRemarks, addTopics, addCourtesies,
	} {
		add(g)
	}
	g.Finish()
	return g
})

// each gathers a meaning for each of the values.
func each[T any](values []T, meaning func(T) any) chart.Several {
	meanings := make(chart.Several, len(values))
	for i, value := range values {
		meanings[i] = meaning(value)
	}
	return meanings
}

// provided is the meaning if ok, and otherwise rejects the parse.
func provided(ok bool, meaning any) any {
	if !ok {
		return nil
	}
	return meaning
}

func costing(cost int, meaning any) any { return chart.Costly{Meaning: meaning, Cost: cost} }

func objection(kind string) chart.Objection { return chart.Objection{Reason: message.New(kind)} }
