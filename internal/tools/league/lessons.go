package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"

	"diplomat/internal/table/strategy"
	"diplomat/table"
)

// lapses are ways of ignoring what a strategy guide might teach.
var lapses = []struct {
	name   string
	player strategy.Player
}{
	{"reads no tells", strategy.Player{Doubt: 1}},
	{"only requests", only(func(in *inputs) bool { return in[strategy.InputRequest] == 1 })},
	{"asks only about single cards", only(func(in *inputs) bool { return in[strategy.InputOneCard] == 1 })},
	{"never turns a question round", only(func(in *inputs) bool { return in[strategy.InputInverted] == 0 })},
	{"names a decoy in every question", only(func(in *inputs) bool { return in[strategy.InputDecoy]+in[strategy.InputRequest] == 1 })},
	{"passes over its nearest set", only(func(in *inputs) bool {
		return in[strategy.InputGuess] < 0.8*in[strategy.InputBestGuess] && in[strategy.InputBluff] == 0
	})},
}

type inputs = [strategy.AttemptInputs]float32

// only is a player who keeps to some attempts whenever it has any.
func only(allowed func(*inputs) bool) strategy.Player {
	return strategy.Player{Narrow: func(_ table.View, all []strategy.Attempt) []strategy.Attempt {
		if kept := slices.DeleteFunc(slices.Clone(all), func(a strategy.Attempt) bool { return !allowed(&a.Inputs) }); len(kept) > 0 {
			return kept
		}
		return all
	}}
}

// lessonsCommand seats two hard bots against two that have a lapse.
func lessonsCommand(flags *flag.FlagSet, args []string) error {
	games := flags.Int("games", 400, "games for each lapse")
	seed := flags.Uint64("seed", 1, "picks the deals")
	if err := flags.Parse(args); err != nil {
		return err
	}
	for _, lapse := range lapses {
		var cost average
		lapse.player.Model = strategy.Learnt()
		sound, lax := seat{player: strategy.Player{Model: strategy.Learnt()}}, seat{player: lapse.player}
		dice := rand.New(rand.NewPCG(*seed, 3))
		for n := range *games {
			cost.add(lead(play(table.Options{Players: 4, Dealer: table.Seat(1 + n%4)}, []seat{sound, lax, sound, lax}, dice)))
		}
		fmt.Printf("a hard bot that %s takes %.2f ± %.2f fewer sets\n", lapse.name, cost.mean(), cost.margin())
	}
	return nil
}
