package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/arena"
	"diplomat/internal/table/botproto"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/network"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/strategy"
	"diplomat/table"
)

// student is hard, with all that it can learn about one bot on top.
type student struct {
	// notes corrects hard's reader, from that reader's inputs and those of [empathy].
	notes network.Network
	model *strategy.Model
}

func studentCommand(flags *flag.FlagSet, args []string) error {
	watched := flags.Int("study", 1000, "games of the bot against itself to study")
	practised := flags.Int("practise", 0, "games to play against it, learning a reply, before the match")
	games := flags.Int("games", 1000, "games in the match")
	players := flags.Int("players", 4, "seats at the table")
	seed := flags.Uint64("seed", 1, "picks the match's deals; those studied and practised on are others")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 || *watched < leastStudied || *games < 1 || *players < table.MinPlayers || *players > table.MaxPlayers {
		return errors.New("student takes one bot, a name or exec:COMMAND, and studies at least 20 games of 3 to 8 players")
	}
	name, dice := flags.Arg(0), rand.New(rand.NewPCG(*seed, 1))
	rival := entrant(name)
	st, nats, err := newStudent(rival, *players, *watched, dice)
	if err != nil {
		return err
	}
	fmt.Printf("%d games of %s taught the student %.3f nats a rank beyond hard's reading\n", *watched, name, nats)
	if err := st.practise(rival, *players, *practised, dice); err != nil {
		return err
	}
	entrants := append([]arena.Entrant{{Name: "student", Open: func(seed uint64) (botproto.Player, error) { return st.sit(seed), nil }}}, slices.Repeat([]arena.Entrant{rival}, *players-1)...)
	results, err := arena.Match{Entrants: entrants, Deals: (*games + *players - 1) / *players, Seed: *seed}.Run(context.Background())
	if err != nil {
		return err
	}
	r := results[0]
	fmt.Printf("after %d games of practice it won %.1f%% (%.1f to %.1f) of %d games against %d %s, with a mean of %.2f sets\n",
		*practised, 100*r.WinShare, 100*r.CI95[0], 100*r.CI95[1], r.Games, *players-1, name, r.MeanSets)
	return nil
}

const leastStudied = 20

// newStudent studies a bot's games against itself. It also returns how many nats a rank that adds to hard's reading.
func newStudent(rival arena.Entrant, players, games int, dice *rand.Rand) (*student, float64, error) {
	records, err := watch(rival, players, games, dice)
	if err != nil {
		return nil, 0, err
	}
	st := &student{model: strategy.Decode(strategy.Learnt().Encode())}
	return st, st.study(records, dice), nil
}

func entrant(name string) arena.Entrant {
	return arena.Entrant{Name: name, Lasting: botproto.IsCommand(name), Open: func(seed uint64) (botproto.Player, error) {
		return botproto.Open(name, botproto.Settings{Seed: seed, Stderr: os.Stderr})
	}}
}

// sparring seats a bot in every seat of a table, game after game.
type sparring struct {
	rival   arena.Entrant
	players []botproto.Player
}

// play deals a game, and plays it out. If own is not nil, it plays seat 1.
func (sp *sparring) play(dice *rand.Rand, own func(*episode) table.Action) (*episode, error) {
	e := &episode{Game: must(table.Deal(table.Options{Players: len(sp.players), Dealer: table.Seat(1 + dice.IntN(len(sp.players)))}, dice))}
	for i, p := range sp.players {
		if p == nil || !sp.rival.Lasting {
			var err error
			if sp.players[i], err = sp.rival.Open(dice.Uint64()); err != nil {
				return nil, err
			}
		}
	}
	for s := e.Turn(); s != 0; s = e.Turn() {
		if s == 1 && own != nil {
			must(e.Play(s, own(e)))
			continue
		}
		a, err := sp.players[s-1].Act(context.Background(), e.View(s))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", sp.rival.Name, err)
		}
		must(e.Play(s, a))
	}
	for i, p := range sp.players {
		p.End(e.View(table.Seat(i + 1)))
	}
	return e, nil
}

func (sp *sparring) close() {
	for _, p := range sp.players {
		if p != nil {
			p.Close()
		}
	}
}

// record is a game that the student has watched.
type record struct {
	*table.Game
	*empathy
}

// watch has the bot play itself, on a new deal each time.
func watch(rival arena.Entrant, players, games int, dice *rand.Rand) (records []record, err error) {
	sp := sparring{rival, make([]botproto.Player, players)}
	defer sp.close()
	for range games {
		e, err := sp.play(dice, nil)
		if err != nil {
			return nil, err
		}
		records = append(records, record{e.Game, new(empathy).follow(e.View(table.Spectator))})
	}
	return records, nil
}

// study fits the notes. It keeps those of the pass that best reads a tenth of
// the games, which it does not fit on, and returns what they add to hard's reading.
func (st *student) study(records []record, dice *rand.Rand) float64 {
	const passes, gamesAStep = 4, 4
	l := newLearner(randomNetwork(studentRows, dice))
	held, records := records[:len(records)/10], records[len(records)/10:]
	score := func(notes network.Network) (mean float64) {
		trial, sameMoments, all := newLearner(notes), rand.New(rand.NewPCG(0, 0)), 0
		for _, r := range slices.Concat(held, held) {
			nats, guesses := trial.study(r.Game, sameMoments, r.see)
			mean, all = mean+nats, all+guesses
		}
		return mean / float64(all)
	}
	st.notes = make(network.Network, studentRows)
	without := score(st.notes)
	best := without
	for pass := range passes {
		for n, i := range dice.Perm(len(records)) {
			if l.study(records[i].Game, dice, records[i].see); n%gamesAStep == 0 {
				l.step(0.008/float64(1+pass*pass), 0.3)
			}
		}
		if now := score(l.net); now > best {
			best, st.notes = now, slices.Clone(l.net)
		}
	}
	return best - without
}

func (r record) see(at viewpoint, s table.Seat, rank card.Rank, possible *posterior.Weights) sight {
	impression := at.heard.Read(strategy.Learnt().Reader, at.known, s).Of(rank, possible)
	return sight{impression.Scores(nil), func(on []uint16, h posterior.Holding) []uint16 { return r.inputs(on, at.step, s, rank, h) }}
}

// practise fits the student's policy to the bot, which cannot learn in turn. Unlike hard, it may take as long as it likes to win.
func (st *student) practise(rival arena.Entrant, players, games int, dice *rand.Rand) error {
	const gamesAStep = 24
	sp, l := sparring{rival, make([]botproto.Player, players)}, newLearner(st.model.Policy)
	defer sp.close()
	for n := 1; n <= games; n++ {
		own := st.sit(dice.Uint64())
		e, err := sp.play(dice, func(e *episode) table.Action { return e.learn(own.player, own.follow(e.View(1)).heard, own.params) })
		if err != nil {
			return err
		}
		if l.reinforce(e, 0); n%gamesAStep == 0 {
			l.step(0.008*min(1, 0.2+2*float64(games-n)/float64(games)), 0)
		}
	}
	return nil
}

// sitting is the student in one game.
type sitting struct {
	empathy
	player strategy.Player
	params strategy.Params
}

func (st *student) sit(seed uint64) *sitting {
	s := &sitting{params: strategy.Params{Seed: seed}}
	s.player = strategy.Player{Model: st.model, Reread: func(k *deduce.Knowledge, seat table.Seat, r card.Rank, possible, scores *posterior.Weights) {
		style := s.heard.StyleInputs(make([]uint16, 0, 128), k, seat)
		for h := range posterior.Holding(posterior.Holdings) {
			if possible[h] > 0 {
				var hidden network.Layer
				st.notes.Sum(&hidden, s.inputs(s.heard.HoldingInputs(style, k, seat, r, h), s.steps, seat, r, h))
				scores[h] += st.notes.Output(&hidden)
			}
		}
	}}
	return s
}

// act takes the best attempt every time, since the bot will never study the student.
func (s *sitting) act(v table.View) table.Action {
	p := s.player.Consider(v, s.follow(v).heard, s.params)
	if a, ok := p.Obvious(); ok {
		return a
	}
	return strategy.Favourite(p.Attempts()).Action()
}

func (s *sitting) Act(_ context.Context, v table.View) (table.Action, error) { return s.act(v), nil }

func (*sitting) See(table.View) {}
func (*sitting) Refused(error)  {}
func (*sitting) End(table.View) {}
func (*sitting) Close()         {}
