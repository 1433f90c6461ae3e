package protocol

import "diplomat/internal/message"

// PuzzleQuery asks for a puzzle by its code, its date or its level. With none of them it asks for the teaching puzzle.
type PuzzleQuery struct {
	Code string `json:"code,omitempty"`
	// Such as 2026-12-25.
	Date  string `json:"date,omitempty"`
	Level int    `json:"level,omitempty"`
	// With level: picks among its puzzles.
	Seed uint32 `json:"seed,omitempty"`
}

// Puzzle is what its solver, in seat 1, is shown.
type Puzzle struct {
	// The whole puzzle, for links and for the other calls.
	Code  string `json:"code"`
	Level int    `json:"level"`
	Ranks string `json:"ranks"`
	// By seat. Yours is empty.
	Names []string `json:"names"`
	// Every hand is as large as yours.
	Hand  []string `json:"hand"`
	Table []string `json:"table"`
	Clues []Clue   `json:"clues"`
}

// Clue is a question that you asked, and its answer.
type Clue struct {
	Seat     int             `json:"seat"`
	Question message.Message `json:"question"`
	Yes      bool            `json:"yes"`
	// The cards of the deck that it is about.
	About []string `json:"about"`
}

// PuzzleMarks is a solver's work so far.
type PuzzleMarks struct {
	Code  string `json:"code"`
	Marks []Mark `json:"marks"`
	// While a puzzle unfolds: the clues that are shown, in that order, counted from 1. Advice numbers them as they are shown.
	Shown []int `json:"shown,omitempty"`
	// For puzzleUnfold: marks that the solver wants to add.
	Tried []Mark `json:"tried,omitempty"`
}

// PuzzleUnfolding answers PuzzleMarks, for a puzzle that unfolds.
type PuzzleUnfolding struct {
	// Every tried mark follows from the clues that were shown. Whether one that does not is true is never told.
	Follows bool `json:"follows"`
	// The clues to show now, and those of them that have no more to say.
	Shown []int `json:"shown"`
	Spent []int `json:"spent"`
}

// PuzzleAdviceKind says what a PuzzleAdvice is.
type PuzzleAdviceKind string

// A step to take, marks that are wrong, a whole answer that breaks a clue or a hand's size, and the right answer.
const (
	NextStep   PuzzleAdviceKind = "step"
	WrongMarks PuzzleAdviceKind = "wrongMarks"
	Broken     PuzzleAdviceKind = "broken"
	Solved     PuzzleAdviceKind = "solved"
)

// PuzzleAdvice answers PuzzleMarks. A page shows its nudge first, and its words when asked again.
type PuzzleAdvice struct {
	Kind PuzzleAdviceKind `json:"kind"`
	// step, broken: the clues to look at, counted from 1.
	Clues []int           `json:"clues"`
	Nudge message.Message `json:"nudge"`
	Words message.Message `json:"words"`
	// step: the marks that follow. wrongMarks: those to rub out.
	Marks []Mark `json:"marks"`
}
