package habit

import (
	"slices"

	"diplomat/table"
)

// Level is a built-in bot that has named rivals.
type Level struct {
	Bot string
	// Rivals are seated in this order. Players must remember who said what, so
	// the names are short, and each has its own initial.
	Rivals [table.MaxPlayers]string
	// Habits go to the rivals in turn.
	Habits []Habit
}

// Levels runs from the weakest to the strongest.
var Levels = []Level{
	{"easy", [...]string{"Basil", "Clover", "Dill", "Fern", "Hazel", "Ivy", "Moss", "Rue"}, []Habit{Longest, SuitOrder, Stubborn}},
	{"medium", [...]string{"Poppy", "Daisy", "Tulip", "Lily", "Violet", "Iris", "Aster", "Rose"}, []Habit{Candid, Longest, SuitOrder}},
	{"sharp", [...]string{"Nettle", "Holly", "Briar", "Thorn", "Gorse", "Pepper", "Sloe", "Cress"}, []Habit{Decoy, Colour, Candid}},
	{"hard", [...]string{"Oak", "Rowan", "Elm", "Yew", "Cedar", "Larch", "Maple", "Birch"}, []Habit{None}},
}

// LevelOf returns a bot's level. The baselines borrow easy's names, and have no habits.
func LevelOf(bot string) Level {
	for _, level := range Levels {
		if level.Bot == bot {
			return level
		}
	}
	return Level{bot, Levels[0].Rivals, []Habit{None}}
}

// Of returns the habit of one of the level's rivals, and reports whether it has that rival.
func (l Level) Of(rival string) (Habit, bool) {
	i := slices.Index(l.Rivals[:], rival)
	return l.Habits[max(i, 0)%len(l.Habits)], i >= 0
}
