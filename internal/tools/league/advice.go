package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"

	"diplomat/internal/table/advice"
	"diplomat/internal/table/arena"
	"diplomat/internal/table/strategy"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// adviceCommand reviews the games of a table of bots, and plays on from their mistakes.
func adviceCommand(flags *flag.FlagSet, args []string) error {
	games := flags.Int("games", 200, "games to review")
	most := flags.Int("mistakes", 1200, "the most mistakes to play on from")
	watched := flags.Int("study", 1000, "games of hard for the students to study")
	seed := flags.Uint64("seed", 1, "picks the deals")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() < table.MinPlayers || *watched < leastStudied {
		return errors.New("advice takes a bot for each seat, and at least 20 games to study")
	}
	accuracies, mistakes, err := review(flags.Args(), *games, *seed)
	if err != nil {
		return err
	}
	for i, a := range accuracies {
		fmt.Printf("%s: accuracy %.1f ± %.1f over %.0f games\n", flags.Arg(i), a.mean(), a.margin(), a.n)
	}
	if mistakes = mistakes[:min(len(mistakes), *most)]; len(mistakes) == 0 {
		return nil
	}
	dice := rand.New(rand.NewPCG(*seed, 2))
	report := func(others string, sit func(seed uint64) func(table.View) table.Action) {
		got, expected := gains(mistakes, dice, sit)
		fmt.Printf("with %s in the other seats, %.0f better actions gained %.2f ± %.2f sets, where the review expected %.2f\n", others, got.n, got.mean(), got.margin(), expected.mean())
	}
	report("hard", sitHard)
	st, _, err := newStudent(entrant("hard"), flags.NArg(), *watched, dice)
	if err == nil {
		report("students of hard", func(seed uint64) func(table.View) table.Action { return st.sit(seed).act })
	}
	return err
}

// mistake is a remark on one seat's play in a game.
type mistake struct {
	advice.Remark
	game *table.Game
}

func review(bots []string, games int, seed uint64) (accuracies []average, mistakes []mistake, err error) {
	accuracies = make([]average, len(bots))
	match := arena.Match{Deals: (games + len(bots) - 1) / len(bots), Seed: seed, Played: func(games []arena.Game) error {
		for _, g := range games {
			for seat, bot := range g.Seated {
				r, err := advice.Grade(context.Background(), g.View(table.Seat(seat+1)), func(float64) {})
				if err != nil {
					return err
				}
				if len(r.Turns) > 0 {
					accuracies[bot].add(r.Accuracy)
				}
				for _, m := range r.Remarks {
					if m.Better != nil {
						mistakes = append(mistakes, mistake{m, g.Game})
					}
				}
			}
		}
		return nil
	}}
	for _, name := range bots {
		match.Entrants = append(match.Entrants, entrant(name))
	}
	_, err = match.Run(context.Background())
	return accuracies, mistakes, err
}

// sitHard is the hard bot for one game, which need not hear it all again for each action.
func sitHard(seed uint64) func(table.View) table.Action {
	var heard *tells.Observer
	return func(v table.View) table.Action {
		if heard == nil {
			heard = tells.NewObserver(v)
		}
		return strategy.Player{Model: strategy.Learnt()}.Act(v, heard.Follow(v), strategy.Params{Seed: seed})
	}
}

// gains plays on from each mistake both ways, with hard in the seat that made
// it. It returns how many more sets the better action brought, and how many the
// review expected.
//
// It plays the true deal. One drawn from those that
// fit the answers would make the others' tells false, and so undo good reading.
func gains(mistakes []mistake, dice *rand.Rand, sitOther func(uint64) func(table.View) table.Action) (got, expected average) {
	for _, m := range mistakes {
		seat, seed := m.Event.Seat, dice.Uint64()
		sets := func(a table.Action) int {
			g, seats := m.game.At(m.Step), make([]func(table.View) table.Action, table.MaxPlayers+1)
			for s := range seats {
				seats[s] = sitOther(seed + uint64(s))
			}
			seats[seat] = sitHard(seed)
			for must(g.Play(seat, a)); !g.Over(); {
				must(g.Play(g.Turn(), seats[g.Turn()](g.View(g.Turn()))))
			}
			return g.View(seat).Sets(seat).Len()
		}
		got.add(float64(sets(m.Better.Action) - sets(m.Event.Action)))
		expected.add(m.Cost)
	}
	return got, expected
}
