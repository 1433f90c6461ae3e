package main

import (
	"math"
	"math/rand/v2"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/network"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// sight is what a reader sees of one seat's part in one rank, beyond what a [tells.Observer] gives it.
type sight struct {
	// scores are what it starts from.
	scores posterior.Weights
	// more appends its own inputs for a holding.
	more func(on []uint16, h posterior.Holding) []uint16
}

// viewpoint is a moment of a game, seen with some knowledge.
type viewpoint struct {
	step  int
	heard *tells.Observer
	known *deduce.Knowledge
}

// study has a reader guess each rank's split at some moments of a game whose
// hands are open, and gathers the gradient. It returns how many nats a guess
// gained over one from the answers alone, in sum, and the number of guesses.
func (l *learner) study(g *table.Game, dice *rand.Rand, see func(viewpoint, table.Seat, card.Rank, *posterior.Weights) sight) (nats float64, guesses int) {
	const moments = 8
	v := g.View(table.Spectator)
	heard, events := tells.NewObserver(v), v.Events()
	for i := range events {
		heard.Hear(&events[i])
		if dice.IntN(len(events)) >= moments {
			continue
		}
		viewer := table.Spectator
		if dice.IntN(3) > 0 {
			viewer = table.Seat(1 + dice.IntN(v.Options().Players))
		}
		known := heard.Public.Holding(viewer, g.View(viewer).Dealt())
		known.SettleLightly()
		d := posterior.New(&known, v.Options().Ranks)
		d.Propagate(&known)
		for _, r := range d.Open {
			nats += l.guess(g, viewpoint{i + 1, heard, &known}, r, d.Ranks[r], see)
		}
		guesses += len(d.Open)
	}
	return nats, guesses
}

func (l *learner) guess(g *table.Game, at viewpoint, r card.Rank, b posterior.Rank, see func(viewpoint, table.Seat, card.Rank, *posterior.Weights) sight) float64 {
	var hidden [table.MaxPlayers + 1][posterior.Holdings]network.Layer
	var inputs [table.MaxPlayers + 1][posterior.Holdings][]uint16
	var styles [table.MaxPlayers + 1][]uint16
	truth, on := trueSplit(g, r), make([]uint16, 0, 1024)
	before := b.Guess(table.Spectator, &truth)
	for s := table.Seat(1); s <= b.Players; s++ {
		if at.known.Doubtful(s)&card.OfRank(r) == 0 {
			continue
		}
		var seen sight
		if see != nil {
			seen = see(at, s, r, &b.Seats[s])
		}
		var style network.Layer
		styles[s] = at.heard.StyleInputs(make([]uint16, 0, 10), at.known, s)
		l.net.Sum(&style, styles[s])
		for h := range posterior.Holding(posterior.Holdings) {
			if b.Seats[s][h] == 0 {
				continue
			}
			start := len(on)
			if on = at.heard.HoldingInputs(on, at.known, s, r, h); seen.more != nil {
				on = seen.more(on, h)
			}
			inputs[s][h], hidden[s][h] = on[start:], style
			l.net.Sum(&hidden[s][h], inputs[s][h])
			seen.scores[h] += l.net.Output(&hidden[s][h])
		}
		b.Seats[s] = tells.Weigh(&b.Seats[s], seen.scores)
	}
	for s := table.Seat(1); s <= b.Players; s++ {
		if styles[s] == nil {
			continue
		}
		var style network.Layer
		for h, chance := range b.Chances(s) {
			if posterior.Holding(h) == truth.Of[s] {
				chance--
			}
			if chance != 0 {
				back := l.raise(&hidden[s][h], -chance)
				style.Add(&back)
				l.credit(inputs[s][h], &back)
			}
		}
		l.credit(styles[s], &style)
	}
	return math.Log(b.Guess(table.Spectator, &truth) / before)
}

func (l *learner) credit(on []uint16, back *network.Layer) {
	for _, input := range on {
		l.gradient[input].Add(back)
	}
}

func trueSplit(g *table.Game, r card.Rank) (split posterior.Split) {
	for s := table.Seat(1); s <= table.MaxPlayers; s++ {
		split.Of[s] = posterior.HoldingOf(g.View(s).Dealt(), r)
	}
	return split
}
