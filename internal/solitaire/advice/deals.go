package advice

import (
	"diplomat/internal/solitaire/engine"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/solitaire"
	"diplomat/solitaire/solver"
)

// Difficulty is how hard a deal is, among the deals of its game.
type Difficulty string

// AnyDifficulty is only for asking: no deal is rated so.
const (
	AnyDifficulty Difficulty = ""
	Easy          Difficulty = "easy"
	Medium        Difficulty = "medium"
	Hard          Difficulty = "hard"
)

// panel holds the strengths, in positions weighed for each draw, of the fair
// players that try a deal.
var panel = [...]int{4, 8, 16, 32, 64}

// How many of the panel must win a deal for it to be medium, and easy. These
// make a fifth to a quarter of each game's deals hard, and a third to a half easy.
var thresholds = [...]struct{ medium, easy int }{
	solitaire.Diplomat:      {2, 3},
	solitaire.RowsOfFour:    {4, 5},
	solitaire.FortyAndEight: {1, 4},
	solitaire.Congress:      {2, 5},
}

// Rate says how players of limited strength fare on the game's deal.
func Rate(g *solitaire.Game) Difficulty { return rate(new(engine.Engine), g.After(0)) }

func rate(e *engine.Engine, start *solitaire.Game) Difficulty {
	view := start.View()
	view.Stock = start.Peek()
	wins := 0
	for _, strength := range panel {
		if e.Plays(view, strength) {
			wins++
		}
	}
	switch needed := thresholds[view.Variant]; {
	case wins >= needed.easy:
		return Easy
	case wins >= needed.medium:
		return Medium
	}
	return Hard
}

// Nine digits are plenty, and short enough to read out.
const offeredDeals = 999_999_999

// Find returns a deal of the wanted difficulty that [Outlook] wins. The seed
// says where to start looking.
func Find(v solitaire.Variant, seed uint64, wanted Difficulty) solitaire.Number {
	e := new(engine.Engine)
	for n := packed.Mix(seed); ; n++ {
		number := solitaire.NumberOf(1 + n%offeredDeals)
		g := solitaire.Start(v, number)
		if (wanted == AnyDifficulty || rate(e, g) == wanted) && Winnable(g) {
			return number
		}
	}
}

// Winnable reports whether the solver wins the game at a glance, and so
// [Outlook] does too. False does not mean lost.
func Winnable(g *solitaire.Game) bool { return solver.Solve(g, glanceNodes).Verdict == solver.Won }
