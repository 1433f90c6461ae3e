package faults

import (
	"testing"

	"golang.org/x/sys/unix"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
)

// A limit on the size of the server's files makes its writes fail as on a full
// disk, and needs no privilege.
func TestAFullDisk(t *testing.T) {
	node := serve(t, newSQLite(t))
	limitFiles := func(size uint64) {
		var limit unix.Rlimit
		check(t, unix.Prlimit(node.Process.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
		limit.Cur = min(size, limit.Max)
		check(t, unix.Prlimit(node.Process.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
	}
	e := play(t, node)
	const deal = "players 3\nranks K\ndealer 3\nhand 1 KC\nhand 2 KD\nhand 3 KH\ntable KS\n"
	timed := connect(t, on(node, makeRoom(t, node.URL, protocol.NewRoom{Script: deal, Settings: &protocol.SettingsChange{Clock: new(600)}})))

	limitFiles(0)
	e.everyoneIsWarned()
	if _, err := timed.Try(t.Context(), protocol.Pass{}); err == nil || !client.Passing(err) {
		t.Errorf("a move got %v", err)
	}
	if _, err := client.Post[protocol.Ticket](t.Context(), node.URL+"/api/rooms", protocol.NewRoom{Name: "Ada"}); err == nil {
		t.Error("a room was made")
	}
	if s := timed.State(); !s.Outage || s.Game.ClockMs != 0 {
		t.Errorf("during the outage: %+v", s)
	}
	eventually(t, "the node reports trouble", func() bool { return !healthy(node) })

	limitFiles(unix.RLIM_INFINITY)
	eventually(t, "the outage ends", func() bool { return !timed.State().Outage && healthy(node) })
	if game := timed.State().Game; game.Position.Step != 0 || game.ClockMs == 0 {
		t.Errorf("after the outage: %+v", game)
	}
	e.goesOn()
	e.audit()
}
