//go:build unix

package faults

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/servertest"
	"diplomat/table"
)

// evening is a few rooms in play, each with two people and a bot. The people
// reach whichever nodes are listed, as through a balancer with no memory.
type evening struct {
	t       *testing.T
	nodes   atomic.Pointer[[]*servertest.Node]
	people  []*person
	playing sync.WaitGroup
	ending  atomic.Bool
}

// person notes every action of theirs that was acknowledged. Nothing acts for
// them, so each record must have exactly those for their seat.
type person struct {
	session *client.Session
	// acked and records are by game.
	acked   map[int][]string
	records map[int]string
	acks    atomic.Int64
	// warnings counts the times that they were told of trouble.
	warnings atomic.Int64
}

func play(t *testing.T, nodes ...*servertest.Node) *evening {
	e := &evening{t: t}
	e.use(nodes...)
	for room := range 3 {
		settings := &protocol.SettingsChange{Ranks: new("even"), Pace: new(protocol.Instant), LaidOut: new([]protocol.LaidOut{protocol.Stay, protocol.Return}[room%2])}
		ticket := makeRoom(t, nodes[0].URL, protocol.NewRoom{Bots: []string{"", "counter"}, Settings: settings})
		host, guest := e.seat(ticket), e.seat(protocol.Ticket{Room: ticket.Room})
		do(t, host.session, protocol.Start{})
		for _, p := range []*person{host, guest} {
			e.playing.Go(func() {
				if err := e.act(t.Context(), p); err != nil && t.Context().Err() == nil {
					t.Error(err)
				}
			})
		}
	}
	t.Cleanup(e.playing.Wait)
	e.goesOn()
	return e
}

func (e *evening) use(nodes ...*servertest.Node) { e.nodes.Store(&nodes) }

func (e *evening) seat(ticket protocol.Ticket) *person {
	p, attempt := &person{acked: map[int][]string{}, records: map[int]string{}}, len(e.people)
	p.session = connect(e.t, client.Options{
		Ticket: ticket,
		Server: func() string {
			nodes := *e.nodes.Load()
			attempt++
			return nodes[attempt%len(nodes)].URL
		},
		Tap: func(message []byte) {
			if bytes.Contains(message, []byte(`"code":"unavailable"`)) || bytes.Contains(message, []byte(`"outage":true`)) {
				p.warnings.Add(1)
			}
		},
	})
	do(e.t, p.session, protocol.Join{Name: "Bo"})
	do(e.t, p.session, protocol.SetAutoClaim{})
	e.people = append(e.people, p)
	return p
}

// act plays for a person. The host keeps the records and asks for rematches, until the evening ends.
func (e *evening) act(ctx context.Context, p *person) error {
	for {
		s, err := p.session.Await(ctx, func(s protocol.State) bool {
			return s.Can.Pass || s.Can.Rematch && s.You == 1 || s.Phase == protocol.Lobby && s.Played > 0
		})
		if err != nil || s.Phase == protocol.Lobby {
			return err
		}
		var q protocol.Request = protocol.Rematch{}
		if s.Can.Pass {
			action := choose(s)
			p.acked[s.Game.Number] = append(p.acked[s.Game.Number], action.String())
			q = client.RequestFor(action, protocol.OnTurn{})
		} else if p.records[s.Game.Number] = s.Game.Record; e.ending.Load() {
			q = protocol.Reopen{}
		}
		if _, err := p.session.Do(ctx, q); err != nil {
			return fmt.Errorf("%+v: %w", q, err)
		}
		p.acks.Add(1)
		time.Sleep(2 * time.Millisecond)
	}
}

// choose often asks what is always true, since that would be legal a second time.
func choose(s protocol.State) table.Action {
	var line string
	switch target := s.Can.LayFrom[rand.IntN(len(s.Can.LayFrom))]; {
	case len(s.Can.Claim) > 0:
		line = "claim " + s.Can.Claim[0]
	case rand.IntN(3) > 0:
		line = fmt.Sprintf("ask %d {count(*)<%d}", target, 100+rand.IntN(9000))
	default:
		line = fmt.Sprintf("lay %d %s", target, s.Can.Lay[rand.IntN(len(s.Can.Lay))])
	}
	action, _ := table.ParseAction(line)
	return action
}

// goesOn waits until everyone has acted twice more.
func (e *evening) goesOn() {
	e.t.Helper()
	var before []int64
	for _, p := range e.people {
		before = append(before, p.acks.Load())
	}
	for i, p := range e.people {
		eventually(e.t, "every room goes on", func() bool { return p.acks.Load() >= before[i]+2 })
	}
}

func (e *evening) everyoneIsWarned() {
	e.t.Helper()
	for _, p := range e.people {
		eventually(e.t, "everyone is told", func() bool { return p.warnings.Load() > 0 })
	}
}

// audit lets every game finish, and checks that no action was lost or doubled.
func (e *evening) audit() {
	e.t.Helper()
	e.ending.Store(true)
	for _, p := range e.people {
		eventually(e.t, "the games end", func() bool { return p.session.State().Phase == protocol.Lobby })
	}
	e.playing.Wait()
	actions, games := 0, 0
	for i, p := range e.people {
		records, seat := e.people[i-i%2].records, table.Seat(i%2+1)
		if played := p.session.State().Played; played != len(records) {
			e.t.Errorf("%d games were played, and the room counts %d", len(records), played)
		}
		for number, record := range records {
			game, err := table.ReadGame(record)
			check(e.t, err)
			var stored []string
			for _, event := range game.View(table.Spectator).Events() {
				if event.Seat == seat {
					stored = append(stored, event.Action.String())
				}
			}
			if !slices.Equal(stored, p.acked[number]) {
				e.t.Errorf("seat %d was told of\n%q\nbut the record has\n%q", seat, p.acked[number], stored)
			}
			actions, games = actions+len(stored), games+i%2
		}
	}
	e.t.Logf("%d acknowledged actions in %d games are each stored once", actions, games)
}
