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
	step     int
	attempts []strategy.Attempt
	chosen   int
	// expected is how many sets each seat stood to end with, by a critic who sees every hand.
	expected [table.MaxPlayers + 1]float64
}

// contest is a race for a rank as a turn began: each seat's chance of guessing it, in the order of play.
type contest struct {
	rank    card.Rank
	first   table.Seat
	guesses []float64
}

func (c *contest) seat(i int) table.Seat { return table.Seat((int(c.first)-1+i)%len(c.guesses) + 1) }

// episode is a game in which some seats learn.
type episode struct {
	*table.Game
	decisions []decision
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
	events, players := v.Events(), v.Options().Players
	d := decision{step: len(events), attempts: all, chosen: p.Draw(all), expected: setsOf(v)}
	for _, r := range p.Unclaimed().List() {
		c, truth := contest{r, v.Seat(), make([]float64, players)}, trueSplit(e.Game, r)
		for i := range c.guesses {
			c.guesses[i] = p.Audience().Rank(r).Guess(c.seat(i), &truth)
		}
		shares := player.Race.Shares(c.guesses)
		for i := range c.guesses {
			d.expected[c.seat(i)] += shares[i]
		}
		if len(events) == 0 || events[len(events)-1].EndsTurn() {
			e.contests = append(e.contests, c)
		}
	}
	e.decisions = append(e.decisions, d)
	return all[d.chosen].Action()
}

func setsOf(v table.View) (sets [table.MaxPlayers + 1]float64) {
	for s := range sets {
		sets[s] = float64(v.Sets(table.Seat(s)).Len())
	}
	return sets
}

// reinforce gathers the gradient that makes the choices which beat the critic's
// expectation likelier (policy gradient, with generalised advantage estimation).
// Each question costs so many sets.
func (l *learner) reinforce(e *episode, questionCost float64) {
	// What happens so many actions later counts a third as much.
	const horizon = 7
	v := e.View(table.Spectator)
	events, next, step := v.Events(), setsOf(v), len(v.Events())
	var advantages [table.MaxPlayers + 1]float64
	for _, d := range slices.Backward(e.decisions) {
		for s := range advantages {
			advantages[s] = next[s] - d.expected[s] + advantages[s]*math.Exp(-float64(step-d.step)/horizon)
		}
		// The luck of an answer is 0 on average, so leaving it out changes only the noise.
		event := &events[d.step]
		if advantages[event.Seat] -= d.attempts[d.chosen].Luck(event.Yes); event.Kind == table.Ask {
			advantages[event.Seat] -= questionCost
		}
		l.favour(&d, advantages[event.Seat])
		next, step = d.expected, d.step
	}
}

func (l *learner) favour(d *decision, advantage float64) {
	// Attempts whose worth differs by about this many sets are all played, so none is a tell.
	const temperature = 0.005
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

// fitRace takes one step towards the numbers that best foretell who got each set.
func fitRace(race *strategy.Race, e *episode) {
	const rate, nudge = 0.002, 0.001
	v := e.View(table.Spectator)
	fit := func(m strategy.Race) (sum float64) {
		for _, c := range e.contests {
			for i, share := range m.Shares(c.guesses) {
				if i < len(c.guesses) && v.Sets(c.seat(i)).Has(c.rank) {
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
