package server

import (
	"context"
	"errors"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"diplomat/internal/server/metrics"
)

func TestCostlyWorkIsRationedByAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		vs := newVisitors(Config{}, newPools(metrics.New()))
		greedy, other := vs.at(netip.MustParseAddr("192.0.2.1")), vs.at(netip.MustParseAddr("192.0.2.2"))
		slow := func(context.Context) error { time.Sleep(time.Second); return nil }
		jobs := 0
		for jobs < 1000 && greedy.typing.spend(t.Context(), slow) == nil {
			jobs++
		}
		// Each second of work spends a second and earns half of one.
		equal(t, jobs, 120)
		if err := errors.Join(greedy.questions.spend(t.Context(), slow), other.typing.spend(t.Context(), slow), greedy.typing.spend(t.Context(), slow)); err != nil {
			t.Errorf("asking, another address, and the same one after a wait: %v", err)
		}

		time.Sleep(quietFor + time.Second)
		other.sockets.enter()
		vs.forgetQuiet()
		equal(t, len(vs.known), 1)
	})
}
