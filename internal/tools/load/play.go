//go:build unix

package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/servertest"
)

// Each RANK, SUIT, COLOUR and NUMBER is drawn afresh, since the server remembers what it has lately read.
var (
	questions = []string{
		"Do you have any RANKs or RANKs?",
		"Do you have any even SUIT lower than NUMBER?",
		"Do you have any COLOUR RANKs, COLOUR RANKs, or COLOUR RANKs?",
		"If you add up the number cards in your hand, is the total more than NUMBER0?",
		"any SUIT or COLOUR RANKs?",
		"got a pair of RANKs",
	}
	blanks = map[string][]string{
		"RANK": strings.Fields("Ace 2 3 4 5 6 7 8 9 10 Jack Queen King"), "SUIT": strings.Fields("clubs diamonds hearts spades"),
		"COLOUR": {"Red", "Black"}, "NUMBER": strings.Fields("3 4 5 6 7 8 9 10"),
	}
	blank = regexp.MustCompile(`RANK|SUIT|COLOUR|NUMBER`)
)

func (t *table) question() string {
	return blank.ReplaceAllStringFunc(pick(t, questions), func(name string) string { return pick(t, blanks[name]) })
}

// play acts on a fixed timetable. If an action overruns, the next is timed
// from when it was due, so that a slow server cannot hide by slowing the players.
func (t *table) play(ctx context.Context, first, end time.Time, every time.Duration, reads int) error {
	turn, finished := 1, time.Time{}
	for due := first; due.Before(end) && time.Now().Before(end.Add(every)); due = due.Add(every) {
		time.Sleep(time.Until(due))
		state, err := t.state(turn)
		if err == nil && state.Game.Position.Turn != turn && state.Phase == protocol.Playing {
			turn = state.Game.Position.Turn
			state, err = t.state(turn)
		}
		if err != nil {
			return err
		}
		q, err := t.choose(state)
		if err != nil {
			return err
		}
		step := state.Game.Position.Step + 1
		if state.Phase == protocol.Over {
			step = 0
		}
		sent := time.Now()
		if finished.After(due) {
			sent = due
		}
		if finished, err = t.send(ctx, turn, q, fmt.Sprintf(`"position":{"step":%d,`, step)); err != nil {
			return err
		}
		t.delays = append(t.delays, finished.Sub(sent))
		// These stand for the typing of the next question.
		asked, asking := q.(protocol.Ask)
		for i := 1; i <= reads && asking; i++ {
			if err := client.Send(t.conns[turn-1], "", protocol.Read{Text: asked.Text[:len(asked.Text)*i/reads]}); err != nil {
				return err
			}
		}
	}
	return nil
}

// choose asks in English half the time. Half of its lay-outs succeed, so that games move on.
func (t *table) choose(s *protocol.State) (protocol.Request, error) {
	switch {
	case s.Phase == protocol.Over:
		return protocol.Rematch{}, nil
	case len(s.Can.Claim) > 0:
		return protocol.Claim{Rank: s.Can.Claim[0]}, nil
	}
	target := pick(t, s.Can.LayFrom)
	if t.random.IntN(2) == 0 {
		return protocol.Ask{Seat: target, Text: t.question()}, nil
	}
	cards := s.Can.Lay
	if t.random.IntN(2) == 0 && s.Game.Position.Hands[target-1].Size > 0 {
		theirs, err := t.state(target)
		if err != nil {
			return nil, err
		}
		cards = theirs.Game.Position.Hands[target-1].Cards
	}
	return protocol.Lay{Seat: target, Card: pick(t, cards)}, nil
}

func pick[T any](t *table, choices []T) T { return choices[t.random.IntN(len(choices))] }

// openBotRoom keeps three hard bots playing, with a person who only passes, until ctx ends.
func openBotRoom(ctx context.Context, node *servertest.Node) error {
	order := protocol.NewRoom{Name: "Onlooker", Bots: []string{"hard", "hard", "hard"}, Start: true, Settings: &protocol.SettingsChange{Pace: new(protocol.Instant)}}
	ticket, err := client.Post[protocol.Ticket](ctx, node.URL+"/api/rooms", order)
	if err != nil {
		return err
	}
	session, err := client.Connect(ctx, client.Options{Server: func() string { return node.URL }, Ticket: ticket})
	if err != nil {
		return err
	}
	go func() {
		for {
			s, err := session.Await(ctx, func(s protocol.State) bool { return s.Can.Pass || s.Can.Rematch })
			if err != nil {
				return
			}
			var q protocol.Request = protocol.Pass{}
			if s.Can.Rematch {
				q = protocol.Rematch{}
			}
			_, _ = session.Do(ctx, q)
		}
	}()
	return nil
}
