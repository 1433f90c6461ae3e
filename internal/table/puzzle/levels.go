package puzzle

import "diplomat/internal/table/logic"

// Level is how hard a puzzle is, from 1 to [Levels].
type Level int

// Levels is the hardest level.
const Levels Level = 5

// recipe says what a level's puzzles are made of.
type recipe struct {
	players, ranks int
	// reach limits each step.
	reach logic.Reach
	// fewest and most limit the clues.
	fewest, most int
	// joint is the least number of steps that need clues together. Twice as many is a grind.
	joint int
	// shapes has each shape as often as it is to be tried.
	shapes []shape
}

var (
	plainShapes  = []shape{atLeast, atLeast, atLeast, atLeast, exactly, exactly, exactly, moreThan, moreThan, ofAKind, ofAKind, run}
	middleShapes = append([]shape{oddMany, asMany, pairs, run, totalIs, totalIs, highest, lowest}, plainShapes...)
	allShapes    = append([]shape{atLeast, exactly, moreThan, evenMany, totalOver, suitsHeld, ofOneSuit, ranksHeld}, middleShapes...)
)

var recipes = [Levels + 1]recipe{
	1: {players: 3, ranks: 3, reach: logic.Reach{Clues: 1, Effort: 4}, fewest: 4, most: 5, shapes: plainShapes},
	2: {players: 3, ranks: 4, reach: logic.Reach{Clues: 1, Effort: 6}, fewest: 5, most: 7, shapes: middleShapes},
	3: {players: 3, ranks: 5, reach: logic.Reach{Clues: 2, Effort: 7}, fewest: 6, most: 9, joint: 1, shapes: allShapes},
	4: {players: 4, ranks: 4, reach: logic.Reach{Clues: 2, Effort: 9}, fewest: 8, most: 11, joint: 2, shapes: allShapes},
	5: {players: 4, ranks: 5, reach: logic.Reach{Clues: 2, Effort: 10}, fewest: 10, most: MostClues, joint: 3, shapes: allShapes},
}

// MostClues is the most that any puzzle has.
const MostClues = 14

// Valid reports whether there is such a level.
func (l Level) Valid() bool { return l >= 1 && l <= Levels }

// fullReach is all that a solver may be asked to do.
var fullReach = logic.Reach{Clues: 2, Effort: logic.AnyEffort}
