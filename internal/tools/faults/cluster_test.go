//go:build unix

package faults

import (
	"encoding/json"
	"sync"
	"syscall"
	"testing"

	"diplomat/internal/server/store"
	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/servertest"
)

// split seats Ada on one node and Bo on another, with a bot, and deals.
func split(t *testing.T, a, b *servertest.Node, settings protocol.SettingsChange) (ada, bo *client.Session) {
	ticket := makeRoom(t, a.URL, protocol.NewRoom{Bots: []string{"", "random"}, Settings: &settings})
	ada, bo = connect(t, on(a, ticket)), connect(t, on(b, protocol.Ticket{Room: ticket.Room}))
	do(t, bo, protocol.Join{Name: "Bo"})
	do(t, ada, protocol.Start{})
	eventually(t, "the other node hears", func() bool { return bo.State().Phase == protocol.Playing })
	return ada, bo
}

func TestOneOfTwoNodesDies(t *testing.T) {
	_, db := newPostgres(t)
	a, b := serve(t, db), serve(t, db)
	e := play(t, a, b)
	_, bo := split(t, a, b, protocol.SettingsChange{})
	if bo.State().Seats[0].Away {
		t.Error("a player on another node seems away")
	}
	a.Kill()
	eventually(t, "the dead node's player is noticed", func() bool { return bo.State().Seats[0].Away })
	e.goesOn()
	e.use(serve(t, db), b)
	b.Kill()
	e.goesOn()
	e.audit()
}

func TestPostgreSQLRestarts(t *testing.T) {
	postgres, db := newPostgres(t)
	a, b := serve(t, db), serve(t, db)
	e := play(t, a, b)
	ada, bo := split(t, a, b, protocol.SettingsChange{Clock: new(600)})
	before := logOf(t, db, ada)

	postgres.Stop()
	e.everyoneIsWarned()
	if healthy(a) {
		t.Error("a node with no database says that it is ready")
	}
	check(t, postgres.Start())
	e.goesOn()
	eventually(t, "the idle room is whole again", func() bool {
		s := bo.State()
		return healthy(a) && healthy(b) && !s.Outage && !s.Seats[0].Away && !s.Seats[1].Away && count(logOf(t, db, ada), "resume") > count(before, "resume")
	})
	e.audit()
}

// Freezing the node that leads makes the other act. On waking, the first
// finds the same clock overdue.
func TestEachClockAndBotMoveFiresOnce(t *testing.T) {
	t.Parallel()
	_, db := newPostgres(t)
	a, b := serve(t, db), serve(t, db)
	ada, bo := split(t, a, b, protocol.SettingsChange{Clock: new(1), Pace: new(protocol.Fast)})
	turn := func(s *client.Session) int { return s.State().Game.Position.TurnNumber }
	check(t, a.Process.Process.Signal(syscall.SIGSTOP))
	frozenAt := turn(bo)
	eventually(t, "the other node acts", func() bool { return turn(bo) > frozenAt })
	check(t, a.Process.Process.Signal(syscall.SIGCONT))
	eventually(t, "a round has gone by", func() bool { return turn(ada) > frozenAt+3 && turn(bo) > frozenAt+3 })

	var last int64
	for _, e := range logOf(t, db, ada) {
		if waited := e.At - last; e.Agent == protocol.ByClock && waited < 1000 || e.Kind == "act" && waited < 400 && e.Agent == "" {
			t.Errorf("%q came after only %d ms", e.Text, waited)
		}
		if e.Kind == "deal" || e.Kind == "act" && e.Agent != protocol.ByAutoClaim {
			last = e.At
		}
	}
}

func TestAFrozenNodesPlayersAreAwayUntilItWakes(t *testing.T) {
	t.Parallel()
	_, db := newPostgres(t)
	a, b := serve(t, db), serve(t, db)
	ada, bo := split(t, a, b, protocol.SettingsChange{})
	check(t, a.Process.Process.Signal(syscall.SIGSTOP))
	eventually(t, "its player is away", func() bool { return bo.State().Seats[0].Away })
	do(t, bo, protocol.Say{Text: "This is said while that node cannot hear."})
	check(t, a.Process.Process.Signal(syscall.SIGCONT))
	eventually(t, "its player is back and has caught up", func() bool { return !bo.State().Seats[0].Away && len(ada.State().Chat) == 1 })
}

func TestJoinsRaceAcrossNodes(t *testing.T) {
	_, db := newPostgres(t)
	nodes := []*servertest.Node{serve(t, db), serve(t, db)}
	for range 5 {
		ticket := makeRoom(t, nodes[0].URL, protocol.NewRoom{})
		var racers []*client.Session
		for i := range 10 {
			racers = append(racers, connect(t, on(nodes[i%2], protocol.Ticket{Room: ticket.Room})))
		}
		var joins sync.WaitGroup
		for _, racer := range racers {
			joins.Go(func() { _, _ = racer.Do(t.Context(), protocol.Join{Name: "Bo"}) })
		}
		joins.Wait()
		var seated [9]int
		for _, racer := range racers {
			seated[racer.State().You]++
		}
		if seated != [9]int{3, 0, 1, 1, 1, 1, 1, 1, 1} {
			t.Fatalf("people by seat: %v", seated)
		}
	}
}

type entry struct {
	Kind  string `json:"k"`
	At    int64
	Text  string
	Agent protocol.Agent
}

func logOf(t *testing.T, db string, session *client.Session) []entry {
	return logOfRoom(t, db, session.Ticket().Room)
}

func logOfRoom(t *testing.T, db, room string) (log []entry) {
	s, err := store.Inspect(t.Context(), db)
	check(t, err)
	defer s.Close()
	events, err := s.Load(t.Context(), room, 0)
	check(t, err)
	for _, data := range events {
		var e entry
		check(t, json.Unmarshal([]byte(data), &e))
		log = append(log, e)
	}
	return log
}

func count(log []entry, kind string) (n int) {
	for _, e := range log {
		if e.Kind == kind {
			n++
		}
	}
	return n
}
