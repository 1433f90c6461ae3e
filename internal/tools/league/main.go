// League fits the hard bot, and measures how well any bot can be read.
//
//	league fit [flags] [FOLDER...]   study and reply; the folders hold records of other bots to study too
//	league student [flags] BOT       study a bot's games, and then play against it
//	league advice [flags] BOT...     review a table's games, and play on from the mistakes
//	league lessons [flags]           measure what it costs to ignore each lesson of the strategy guide
//
// docs/bots.md has the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"

	"diplomat/internal/table/strategy"
	"diplomat/table"
)

var commands = map[string]func(*flag.FlagSet, []string) error{
	"fit": fitCommand, "student": studentCommand, "advice": adviceCommand, "lessons": lessonsCommand,
}

func main() {
	log.SetFlags(0)
	// The games make much short-lived garbage, and little else.
	debug.SetGCPercent(400)
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		log.Fatal("usage: league fit [flags] [FOLDER...] | student [flags] BOT | advice [flags] BOT... | lessons [flags]")
	}
	if err := commands[os.Args[1]](flag.NewFlagSet(os.Args[1], flag.ExitOnError), os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func fitCommand(flags *flag.FlagSet, args []string) error {
	out := flags.String("out", "internal/table/strategy/learnt.bin", "where to write the model")
	resume := flags.Bool("resume", false, "go on from the built-in model")
	rounds := flags.Int("rounds", 12, "the most rounds to play")
	games := flags.Int("games", 3000, "games in a round")
	rate := flags.Float64("rate", 0.006, "the size of the first round's steps")
	seed := flags.Uint64("seed", 1, "picks the deals")
	if err := flags.Parse(args); err != nil {
		return err
	}
	var library []*table.Game
	for _, folder := range flags.Args() {
		games, err := readGames(folder)
		if err != nil {
			return err
		}
		library = append(library, games...)
	}
	dice := rand.New(rand.NewPCG(*seed, 0))
	model := untrained(dice)
	if *resume {
		model = strategy.Decode(strategy.Learnt().Encode())
	} else {
		// The lower levels that the league seats read with the model as it grows.
		strategy.Learnt = func() *strategy.Model { return model }
	}
	return fit(model, library, dice, *rounds, *games, *rate, *out)
}

func readGames(folder string) (games []*table.Game, err error) {
	files, err := os.ReadDir(folder)
	for _, file := range files {
		record, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		g, err := table.ReadGame(string(record))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name(), err)
		}
		games = append(games, g)
	}
	return games, err
}

// must is for what only a fault in the bots can make fail.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func pick[T any](dice *rand.Rand, choices []T) T { return choices[dice.IntN(len(choices))] }
