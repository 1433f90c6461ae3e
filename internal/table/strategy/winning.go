package strategy

import (
	"slices"

	"diplomat/card"
	"diplomat/table"
)

// WinningChance estimates the seat's chance of winning against its equals. It
// hands out the unclaimed sets at random many times, each by its prospects.
func (p *Position) WinningChance() float64 {
	const trials = 1000
	v, ranks := p.view, p.Unclaimed().List()
	players, me := v.Options().Players, int(v.Seat())-1
	var claimed [table.MaxPlayers]int
	for s := range players {
		claimed[s] = v.Sets(table.Seat(s + 1)).Len()
	}
	var shares [card.King + 1]float64
	for _, r := range ranks {
		shares[r] = p.race(r).share()
	}
	dice, wins := Params{}.dice(0), 0.0
	for range trials {
		sets := claimed
		for _, r := range ranks {
			if dice.Float64() < shares[r] {
				sets[me]++
			} else {
				sets[(me+1+dice.IntN(players-1))%players]++
			}
		}
		wins += winShare(sets[:players], me)
	}
	return wins / trials
}

// share is the chance that the seat gets the set in the end, as play goes on from whoever's turn it is.
func (rc *race) share() (share float64) {
	players, turn := int(rc.mine.Players), int(rc.view.Turn())-1
	if len(rc.splits) == 1 && rc.view.Turn() == rc.me {
		return 1
	}
	guesses, covered := make([]float64, players), 0.0
	mine := (int(rc.me) - 1 - turn + players) % players
	for _, s := range rc.sample {
		for i := range guesses {
			guesses[i] = rc.public.Guess(table.Seat((turn+i)%players+1), &s.Split)
		}
		guesses[mine] = s.Chance
		share, covered = share+s.weight*rc.player.Race.Shares(guesses)[mine], covered+s.weight
	}
	return share / covered
}

// winShare is a player's part of the win, given everyone's sets.
func winShare(sets []int, player int) float64 {
	most, winners := slices.Max(sets), 0.0
	if sets[player] < most {
		return 0
	}
	for _, n := range sets {
		if n == most {
			winners++
		}
	}
	return 1 / winners
}
