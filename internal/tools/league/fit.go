package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/strategy"
	"diplomat/internal/table/tells"
	"diplomat/table"
	"diplomat/table/bot"
)

// league is where hard learns. In each game its reader studies every hand, and
// its policy replies to the readers at the table.
type league struct {
	model          *strategy.Model
	reader, policy *learner
	dice           *rand.Rand
	// earlier are the models that the rounds so far began with.
	earlier []*strategy.Model
	// library has games of outside bots, and past those of the league itself.
	library, past []*table.Game
	// questionCost is steered so that games stay short.
	questionCost float64
}

// untrained reads nothing, and goes by an attempt's index.
func untrained(dice *rand.Rand) *strategy.Model {
	m := &strategy.Model{
		Reader: randomNetwork(tells.Rows, dice), Policy: randomNetwork(1+strategy.AttemptInputs, dice),
		Race: strategy.Race{0.3, 0.45, 0.2, 0.3, 0.03},
	}
	m.Policy[0][0], m.Policy[1+strategy.InputIndex][0], m.Policy[1+strategy.InputBluff][0] = 3, 2, 0.3
	return m
}

// fit plays rounds until one gains nothing on the round before, and writes the model after each that gains.
func fit(model *strategy.Model, library []*table.Game, dice *rand.Rand, rounds, games int, rate float64, out string) error {
	l := &league{model: model, reader: newLearner(model.Reader), policy: newLearner(model.Policy), dice: dice, library: library, questionCost: 0.02}
	for round := 1; round <= rounds; round++ {
		l.earlier = append(l.earlier, strategy.Decode(model.Encode()))
		t := l.round(games, rate/math.Sqrt(float64(round)))
		fmt.Printf("round %d: %v\n", round, t)
		if !(t.lead.mean() > 0) {
			break
		}
		if err := os.WriteFile(out, model.Encode(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// tally is how a round went.
type tally struct {
	// lead is in sets a game, of the learner over the model that the round began with.
	lead, length, nats, decoys, bluffs, requests average
}

func (t tally) String() string {
	return fmt.Sprintf("%+.2f ± %.2f sets over the round before; a game takes %.0f actions; reading gains %.2f nats a rank; of its choices %.0f%% are decoys, %.0f%% bluffs and %.0f%% requests",
		t.lead.mean(), t.lead.margin(), t.length.mean(), t.nats.mean(), 100*t.decoys.mean(), 100*t.bluffs.mean(), 100*t.requests.mean())
}

func (l *league) round(games int, rate float64) (t tally) {
	const gamesAStep, longestGame, mostPast = 16, 104, 4000
	for n := 1; n <= games; n++ {
		// Smaller steps at the end let the noise settle.
		rate := rate * min(1, 0.05+1.5*float64(games-n)/float64(games))
		options, seats, kind := l.table()
		e := play(options, seats, l.dice)
		l.policy.reinforce(e, l.questionCost)
		nats, guesses := l.reader.study(e.Game, l.dice, nil)
		if len(l.past) < mostPast {
			l.past = append(l.past, e.Game)
		} else {
			l.past[l.dice.IntN(mostPast)] = e.Game
		}
		l.reader.study(pick(l.dice, l.past), l.dice, nil)
		if len(l.library) > 0 && n%2 == 0 {
			l.reader.study(pick(l.dice, l.library), l.dice, nil)
		}
		if n%4 == 0 {
			l.reader.step(0.7*rate, 0.1)
		}
		if n%gamesAStep == 0 {
			l.policy.step(rate, 0.02)
		}
		v := e.View(table.Spectator)
		switch {
		case kind == selfPlay:
			fitRace(&l.model.Race, e)
			l.questionCost = max(0, l.questionCost+1e-6*float64(len(v.Events())-longestGame))
			if 2*n > games {
				t.length.add(float64(len(v.Events())))
				t.nats.add(nats / float64(max(guesses, 1)))
				t.addChoices(e)
			}
		case kind == againstLast && 3*n > games:
			t.lead.add(lead(e))
		}
	}
	return t
}

func (t *tally) addChoices(e *episode) {
	for _, d := range e.decisions {
		inputs := &d.attempts[d.chosen].Inputs
		t.decoys.add(float64(inputs[strategy.InputDecoy]))
		t.bluffs.add(float64(inputs[strategy.InputBluff]))
		t.requests.add(float64(inputs[strategy.InputRequest]))
	}
}

// lead is how many more sets seats 1 and 3 took than seats 2 and 4, for each of them.
func lead(e *episode) float64 {
	sets := setsOf(e.View(table.Spectator))
	return (sets[1] + sets[3] - sets[2] - sets[4]) / 2
}

type tableKind int

const (
	selfPlay tableKind = iota
	againstLast
	mixed
)

// table draws the next game's options and players.
func (l *league) table() (table.Options, []seat, tableKind) {
	learner := seat{player: strategy.Player{Model: l.model}, learns: true}
	options, kind := table.Options{Players: 4}, pick(l.dice, []tableKind{selfPlay, selfPlay, selfPlay, againstLast, mixed, mixed})
	if kind == mixed && l.dice.IntN(2) == 0 {
		options.Players, options.Return = pick(l.dice, []int{3, 3, 4, 5, 6}), l.dice.IntN(3) == 0
		options.Ranks = pick(l.dice, []table.Ranks{table.AllRanks, table.EvenRanks, table.EvenRanks | table.RanksOf(card.Jack, card.Queen, card.King)})
	}
	options.Dealer = table.Seat(1 + l.dice.IntN(options.Players))
	seats := slices.Repeat([]seat{learner}, options.Players)
	weak := l.dice.IntN(3) == 0
	for i := 1; i < len(seats); i++ {
		switch {
		case kind == againstLast && i%2 == 1:
			seats[i] = seat{player: strategy.Player{Model: l.earlier[len(l.earlier)-1]}}
		case kind == mixed && weak:
			name := pick(l.dice, []string{"counter", "easy", "medium", "medium", "sharp", "sharp"})
			seats[i] = seat{other: must(bot.New(name, l.dice.Uint64())).Act}
		case kind == mixed && l.dice.IntN(2) == 0:
			seats[i] = seat{player: strategy.Player{Model: l.restyled()}}
		}
	}
	return options, seats, kind
}

// restyled is a model of the league's with a taste of its own, so that the reader learns to tell styles apart.
func (l *league) restyled() *strategy.Model {
	m := *pick(l.dice, []*strategy.Model{l.model, pick(l.dice, l.earlier)})
	m.Policy = slices.Clone(m.Policy)
	for input := strategy.InputRequest; input <= strategy.InputOneCard; input++ {
		m.Policy[1+input][0] += float32(2*l.dice.NormFloat64()) / m.Policy[0][0]
	}
	return &m
}

// seat is a player in a game of the league: one with a model, or else another bot.
type seat struct {
	player strategy.Player
	learns bool
	other  func(table.View) table.Action
}

// play plays a game. All the seats share one observer, which hears only what is public.
func play(options table.Options, seats []seat, dice *rand.Rand) *episode {
	e := &episode{Game: must(table.Deal(options, dice))}
	heard, seed := tells.NewObserver(e.View(table.Spectator)), dice.Uint64()
	for !e.Over() {
		var a table.Action
		v := e.View(e.Turn())
		switch s, params := seats[v.Seat()-1], (strategy.Params{Seed: seed + uint64(v.Seat())}); {
		case s.other != nil:
			a = s.other(v)
		case s.learns:
			a = e.learn(s.player, heard, params)
		default:
			a = s.player.Act(v, heard, params)
		}
		heard.Hear(new(must(e.Play(v.Seat(), a))))
	}
	return e
}
