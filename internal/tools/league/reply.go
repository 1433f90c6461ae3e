package main

import (
	"math"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/strategy"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// decision is a choice that a learning player made.
type decision struct {
	attempts []strategy.Attempt
	chosen   int
	asks     bool
	// expected is how many sets the seat stood to end with, by a critic who sees every hand.
	expected float64
}

// contest is a race for a rank as a turn began: each seat's chance of guessing it, in the order of play.
type contest struct {
	rank    card.Rank
	first   table.Seat
	guesses []float64
}

// episode is a game in which some seats learn.
type episode struct {
	*table.Game
	decisions [table.MaxPlayers + 1][]decision
	contests  []contest
}

// learn chooses an action as the player would, and notes the choice.
func (e *episode) learn(player strategy.Player, heard *tells.Observer, params strategy.Params) table.Action {
	v := e.View(e.Turn())
	if v.Claimable() != 0 {
		return player.Act(v, heard, params)
	}
	p := player.Consider(v, heard, params)
	if a, ok := p.Obvious(); ok {
		return a
	}
	all := p.Attempts()
	d := decision{chosen: p.Draw(all), expected: float64(v.Sets(v.Seat()).Len())}
	action := all[d.chosen].Action()
	d.attempts, d.asks = all, action.Kind == table.Ask
	events, players := v.Events(), v.Options().Players
	for _, r := range p.Unclaimed().List() {
		c, truth := contest{r, v.Seat(), make([]float64, players)}, trueSplit(e.Game, r)
		for i := range c.guesses {
			c.guesses[i] = p.Audience().Rank(r).Guess(table.Seat((int(v.Seat())-1+i)%players+1), &truth)
		}
		if d.expected += player.Race.Shares(c.guesses)[0]; len(events) == 0 || events[len(events)-1].EndsTurn() {
			e.contests = append(e.contests, c)
		}
	}
	e.decisions[v.Seat()] = append(e.decisions[v.Seat()], d)
	return action
}

// reinforce gathers the gradient that makes the choices which beat the critic's
// expectation likelier (policy gradient, with generalised advantage estimation).
// Each question costs so many sets.
func (l *learner) reinforce(e *episode, questionCost float64) {
	// Attempts whose worth differs by about this many sets are all played, so none is a tell.
	const temperature = 0.006
	const lambda = 0.7
	for s, decisions := range e.decisions {
		next, advantage := float64(e.View(table.Spectator).Sets(table.Seat(s)).Len()), 0.0
		for _, d := range slices.Backward(decisions) {
			if advantage, next = next-d.expected+lambda*advantage, d.expected; d.asks {
				advantage -= questionCost
			}
			entropy := 0.0
			for i := range d.attempts {
				entropy -= d.attempts[i].Chance * math.Log(d.attempts[i].Chance+1e-12)
			}
			for i := range d.attempts {
				a := &d.attempts[i]
				by := -a.Chance * (advantage + temperature*(math.Log(a.Chance+1e-12)+entropy))
				if i == d.chosen {
					by += advantage
				} else if a.Chance < 0.0005 {
					continue
				}
				back := l.raise(new(l.net.Weigh(a.Inputs[:])), by)
				for j, x := range a.Inputs {
					l.gradient[j+1].AddScaled(&back, x)
				}
			}
		}
	}
}

// fitRace takes one step towards the numbers that best foretell who got each set.
func fitRace(race *strategy.Race, e *episode) {
	const rate, nudge = 0.002, 0.001
	v := e.View(table.Spectator)
	fit := func(m strategy.Race) (sum float64) {
		for _, c := range e.contests {
			for i, share := range m.Shares(c.guesses) {
				if i < len(c.guesses) && v.Sets(table.Seat((int(c.first)-1+i)%len(c.guesses)+1)).Has(c.rank) {
					sum += math.Log(share+0.01) / float64(len(e.contests))
				}
			}
		}
		return sum
	}
	was, now := *race, fit(*race)
	for i := range race {
		nudged := was
		nudged[i] += nudge
		race[i] = max(0.004, was[i]+float32(rate*(fit(nudged)-now)/nudge))
	}
	// No one takes a set with a chance above 1.
	race[0] = min(race[0], 0.98-race[1]-race[2])
}
