package present

import (
	"fmt"
	"slices"
	"time"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/puzzle"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// FindPuzzle returns the puzzle that a query names.
func FindPuzzle(q protocol.PuzzleQuery) (*puzzle.Puzzle, error) {
	switch level := puzzle.Level(q.Level); {
	case q.Code != "":
		return puzzle.Parse(q.Code)
	case q.Date != "":
		date, err := time.Parse(time.DateOnly, q.Date)
		if err != nil {
			return nil, message.New("puzzle.notADate", "text", fmt.Sprintf("%.24s", q.Date))
		}
		return puzzle.Daily(date)
	case level.Valid():
		return puzzle.Make(level, uint64(q.Seed)), nil
	case level != 0:
		return nil, message.New("puzzle.noSuchLevel", "most", puzzle.Levels, "level", level)
	}
	return puzzle.First(), nil
}

// Puzzle returns what a puzzle's solver is shown.
func Puzzle(q protocol.PuzzleQuery) (*protocol.Puzzle, error) {
	p, err := FindPuzzle(q)
	if err != nil {
		return nil, protocol.Because(protocol.BadRequest, err)
	}
	deck := p.Ranks.Cards()
	shown := &protocol.Puzzle{
		Code: p.Code(), Level: int(p.Level), Ranks: p.Ranks.String(), Names: p.Roster().Names,
		Hand: Cards(p.Hands[0]), Table: Cards(deck &^ p.Hands[0] &^ p.Hidden()),
	}
	for _, e := range p.Clues() {
		shown.Clues = append(shown.Clues, protocol.Clue{
			Seat: int(e.Target), Question: say.Question(e.Question), Yes: e.Yes, About: Cards(e.Question.About() & deck),
		})
	}
	return shown, nil
}

// puzzleWork is a solver's work, checked.
type puzzleWork struct {
	puzzle      *puzzle.Puzzle
	made, tried logic.Grid
	shown       []int
}

func readPuzzleWork(q protocol.PuzzleMarks) (w puzzleWork, err error) {
	if w.puzzle, err = puzzle.Parse(q.Code); err != nil {
		return w, protocol.Because(protocol.BadRequest, err)
	}
	for _, clue := range q.Shown {
		if clue < 1 || clue > w.puzzle.ClueCount() {
			return w, protocol.Errorf(protocol.BadRequest, "This puzzle has no clue %d.", clue)
		}
		w.shown = append(w.shown, clue-1)
	}
	if w.made, err = gridOf(w.puzzle, q.Marks); err == nil {
		w.tried, err = gridOf(w.puzzle, q.Tried)
	}
	return w, err
}

func gridOf(p *puzzle.Puzzle, marks []protocol.Mark) (grid logic.Grid, err error) {
	for _, m := range marks {
		c, err := card.Parse(m.Card)
		if err != nil || !p.Hidden().Has(c) || m.Seat <= int(puzzle.Solver) || m.Seat > len(p.Hands) {
			return grid, protocol.Errorf(protocol.BadRequest, "A mark must be on a hidden card, in another player's hand.")
		}
		grid.Add(logic.Mark{Seat: table.Seat(m.Seat), Card: c, Holds: m.Holds})
	}
	return grid, nil
}

// PuzzleUnfolding judges tried marks by the clues that are shown, and says which to show once they are made.
func PuzzleUnfolding(q protocol.PuzzleMarks) (*protocol.PuzzleUnfolding, error) {
	w, err := readPuzzleWork(q)
	if err != nil {
		return nil, err
	}
	answer := &protocol.PuzzleUnfolding{Follows: true, Spent: []int{}}
	for m := range w.tried.Marks() {
		answer.Follows = answer.Follows && w.puzzle.Showing(w.shown).Follows(w.made, m)
	}
	if answer.Follows {
		w.made.Include(w.tried)
	}
	w.made = w.puzzle.WithLastPlaces(w.made)
	answer.Shown = fromOne(w.puzzle.Unfold(w.made, w.shown))
	for _, clue := range fromOne(w.puzzle.Spent(w.made)) {
		if slices.Contains(answer.Shown, clue) {
			answer.Spent = append(answer.Spent, clue)
		}
	}
	return answer, nil
}

// PuzzleAdvice judges marks that place every card, and gives a hint for any others.
func PuzzleAdvice(q protocol.PuzzleMarks) (*protocol.PuzzleAdvice, error) {
	w, err := readPuzzleWork(q)
	if err != nil {
		return nil, err
	}
	p, grid := w.puzzle, w.made
	if w.shown != nil {
		p = p.Showing(w.shown)
	}
	advice := func(kind protocol.PuzzleAdviceKind, clues []int, nudge, words message.Message, g logic.Grid) (*protocol.PuzzleAdvice, error) {
		return &protocol.PuzzleAdvice{Kind: kind, Clues: fromOne(clues), Nudge: nudge, Words: words, Marks: marks(g)}, nil
	}
	wrong, who := p.Wrong(grid), p.Roster()
	if fault, ok := p.Check(grid); ok {
		return advice(protocol.Broken, fault.Clues, p.SayFault(fault, grid), p.SayWrong(wrong), wrong)
	}
	if wrong != (logic.Grid{}) {
		return advice(protocol.WrongMarks, nil, message.New("step.somethingWrong"), p.SayWrong(wrong), wrong)
	}
	if step, ok := p.Hint(grid); ok {
		return advice(protocol.NextStep, step.Clues, step.Nudge(who), step.Say(who), step.Marks)
	}
	return advice(protocol.Solved, nil, message.Message{}, message.Message{}, logic.Grid{})
}
