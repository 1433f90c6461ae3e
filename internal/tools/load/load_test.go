//go:build unix

package main

import (
	"slices"
	"testing"
	"time"

	"diplomat/internal/tools/servertest"
)

func TestMain(m *testing.M) {
	servertest.Main()
	m.Run()
}

func TestASmallRunIsMeasured(t *testing.T) {
	t.Parallel()
	for _, nodes := range []int{0, 2} {
		r, err := run(t.Context(), options{For: time.Second, Postgres: nodes, BotRooms: 1, Reads: 2, Hog: nodes == 0}, 3, 20*time.Millisecond)
		if err != nil {
			t.Fatal(err)
		}
		if len(r.delays) == 0 || len(r.delays) > 3*50 || r.peakBytes < 1<<20 || (r.slowestReplay > 0) != (nodes == 0) {
			t.Errorf("%d actions and %d bytes", len(r.delays), r.peakBytes)
		}
		t.Log(r)
	}
}

func TestASmallRunOfSlowRoomsIsMeasured(t *testing.T) {
	t.Parallel()
	r, err := runSlow(t.Context(), options{}, 20, 3)
	if err != nil {
		t.Fatal(err)
	}
	if len(r.lateness) != 3 || slices.Min(r.lateness) < 0 || r.peakBytes < 1<<20 || r.startUp <= 0 {
		t.Errorf("%+v", r)
	}
}
