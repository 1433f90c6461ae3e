package main

import (
	"fmt"
	"math"
	"strings"
)

// scale sorts positions into tenths by their chance, and within a tenth by their game.
type scale [10]map[int]tally

type tally struct{ positions, chances, wins float64 }

func (t tally) plus(u tally) tally {
	return tally{t.positions + u.positions, t.chances + u.chances, t.wins + u.wins}
}

func (s *scale) add(game int, chance, outcome float64) {
	tenth := &s[min(int(10*chance), 9)]
	if *tenth == nil {
		*tenth = map[int]tally{}
	}
	(*tenth)[game] = (*tenth)[game].plus(tally{1, chance, outcome})
}

// String gives each gap a 95% margin that counts games, since a game's positions share its outcome.
func (s *scale) String() string {
	var table strings.Builder
	table.WriteString("tenth  positions  games   said    won    gap\n")
	for i, games := range s {
		if len(games) == 0 {
			continue
		}
		var all tally
		for _, t := range games {
			all = all.plus(t)
		}
		gap, variance := (all.wins-all.chances)/all.positions, 0.0
		for _, t := range games {
			off := t.wins - t.chances - gap*t.positions
			variance += off * off
		}
		points := 100 / all.positions
		fmt.Fprintf(&table, "%4d%%  %9.0f  %5d  %5.1f  %5.1f  %+5.1f ± %.1f\n",
			10*i, all.positions, len(games), points*all.chances, points*all.wins, 100*gap, points*1.96*math.Sqrt(variance))
	}
	return table.String()
}
