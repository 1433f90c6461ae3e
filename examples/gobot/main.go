// Gobot plays a bot of its own against the built-in ones, through the public
// packages alone. Run it with: go run ./examples/gobot
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"diplomat/card"
	"diplomat/table"
	"diplomat/table/belief"
	"diplomat/table/bot"
)

const (
	players = 4
	games   = 100
	mySeat  = table.Seat(1)
)

func main() {
	for _, rival := range []string{"random", "counter", "easy", "medium"} {
		share, err := winShare(rival, games)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("against three %-8s it won %.0f%% of %d games\n", rival, 100*share, games)
	}
}

// act is the bot: it claims what it can, and otherwise requests the least
// certain card of the set that it is likeliest to guess.
func act(v table.View) (table.Action, error) {
	if ranks := v.Claimable().List(); len(ranks) > 0 {
		return table.Action{Kind: table.Claim, Rank: ranks[0]}, nil
	}
	odds, err := belief.Of(v, 0)
	if err != nil {
		return table.Action{}, err
	}
	var best table.Action
	bestChance := 0.0
	for _, rank := range (v.Options().Ranks &^ v.Claimed()).List() {
		var first table.Action
		setChance, lowest := 1.0, 2.0
		for c := range (card.OfRank(rank) & odds.Cards &^ v.Hand()).All() {
			holder := likeliestHolder(odds, c)
			chance := odds.Chance(c, holder)
			if setChance *= chance; chance < lowest {
				first, lowest = table.Action{Kind: table.Lay, Target: holder, Card: c}, chance
			}
		}
		if setChance > bestChance {
			best, bestChance = first, setChance
		}
	}
	return best, nil
}

func likeliestHolder(odds *belief.Odds, c card.Card) (holder table.Seat) {
	for s := table.Seat(1); s <= players; s++ {
		if odds.Chance(c, s) > odds.Chance(c, holder) {
			holder = s
		}
	}
	return holder
}

func winShare(rival string, games int) (share float64, err error) {
	for n := range games {
		winners, err := play(rival, n)
		if err != nil {
			return 0, err
		}
		if slices.Contains(winners, mySeat) {
			share += 1 / float64(len(winners)*games)
		}
	}
	return share, nil
}

// play returns the winners of game number n. The deal moves round the table.
func play(rival string, n int) ([]table.Seat, error) {
	options := table.Options{Players: players, Dealer: table.Seat(n%players + 1)}
	game, err := table.Deal(options, rand.NewPCG(uint64(n), 0))
	if err != nil {
		return nil, err
	}
	builtIn, err := bot.New(rival, uint64(n))
	if err != nil {
		return nil, err
	}
	for !game.Over() {
		// Each player is given only the view from its own seat.
		view := game.View(game.Turn())
		var action table.Action
		if view.Seat() != mySeat {
			action = builtIn.Act(view)
		} else if action, err = act(view); err != nil {
			return nil, err
		}
		if _, err := game.Play(view.Seat(), action); err != nil {
			return nil, err
		}
	}
	return game.View(table.Spectator).Winners(), nil
}
