// Package bot has the built-in players of the table game. A bot is given a
// [table.View] and nothing else, so it cannot see another hand.
package bot

import (
	"fmt"
	"strings"

	"diplomat/internal/table/habit"
	"diplomat/internal/table/strategy"
	"diplomat/table"
)

// Bot is a built-in player. Its action depends only on its name, seed, rival
// and budget and on the view, so a new Bot can take over a seat at any time.
// It is safe for concurrent use.
type Bot struct {
	// Nodes limits the search behind one action. Zero means the default, and
	// any budget gives a legal action.
	Nodes int

	choose strategy.Strategy
	seed   uint64
	name   string
	habit  habit.Habit
}

var builtIn = []struct {
	name   string
	choose strategy.Strategy
}{
	{"random", strategy.Random},
	{"counter", strategy.Counter},
	{"easy", strategy.Easy},
	{"medium", strategy.Medium},
	{"sharp", strategy.Sharp},
	{"hard", strategy.Hard},
}

// Names lists the built-in bots.
func Names() []string {
	names := make([]string, len(builtIn))
	for i, b := range builtIn {
		names[i] = b.name
	}
	return names
}

// New returns the built-in bot of that name. Keep the seed from the other
// players: with it, they could work back from the bot's choices to its hand.
func New(name string, seed uint64) (Bot, error) {
	for _, b := range builtIn {
		if b.name == name {
			habits := habit.LevelOf(name).Habits
			return Bot{choose: b.choose, seed: seed, name: name, habit: habits[seed%uint64(len(habits))]}, nil
		}
	}
	return Bot{}, fmt.Errorf("there is no bot called %.40q: choose from %s", name, strings.Join(Names(), ", "))
}

// Rivals returns the names under which the bot takes seats in a room.
func (b Bot) Rivals() []string {
	rivals := habit.LevelOf(b.name).Rivals
	return rivals[:]
}

// As returns the bot playing as one of its [Bot.Rivals], with that rival's
// habit. Under any other name it keeps the habit that its seed picked.
func (b Bot) As(rival string) Bot {
	if h, ok := habit.LevelOf(b.name).Of(rival); ok {
		b.habit = h
	}
	return b
}

// Act returns a legal action for the view's seat, or a pass when it is not
// that seat's turn.
func (b Bot) Act(v table.View) table.Action {
	if b.choose == nil || v.Over() || v.Turn() != v.Seat() {
		return table.Action{}
	}
	return b.choose(v, strategy.Params{Seed: b.seed, Nodes: b.Nodes, Habit: b.habit})
}
