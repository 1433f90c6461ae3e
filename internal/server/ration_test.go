package server

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"diplomat/internal/server/metrics"
	"diplomat/internal/table/room"
	"diplomat/internal/workpool"
)

func TestAnAddressGetsMuchOfAQuietServerAndLittleOfABusyOne(t *testing.T) {
	for sockets, want := range map[int64]float64{0: quietShare, 1_000_000: busyShare} {
		synctest.Test(t, func(t *testing.T) {
			vs := newVisitors(Config{Log: slog.New(slog.DiscardHandler)}, newPools(metrics.New()))
			vs.sockets.open.Store(sockets)
			ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
			defer cancel()
			var worked time.Duration
			_ = vs.at(netip.MustParseAddr("192.0.2.1")).Spend(ctx, room.Studying, func(ctx context.Context) error {
				for ; ctx.Err() == nil; worked += time.Millisecond {
					time.Sleep(time.Millisecond)
				}
				return nil
			})
			if share := worked.Seconds() / 30; math.Abs(share-want) > want/10 {
				t.Errorf("with %d sockets it had %.3f of a core", sockets, share)
			}
		})
	}
}

func TestADebtHoldsUpOnlyThatAddressAndKindOfWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		vs := newVisitors(Config{Log: slog.New(slog.DiscardHandler)}, newPools(metrics.New()))
		vs.sockets.open.Store(1_000_000)
		greedy, other := vs.at(netip.MustParseAddr("192.0.2.1")), vs.at(netip.MustParseAddr("192.0.2.2"))
		quick := func(context.Context) error { return nil }
		_ = greedy.Spend(t.Context(), room.Typing, func(context.Context) error { time.Sleep(time.Second); return nil })
		spent := time.Now()
		if err := errors.Join(greedy.Spend(t.Context(), room.Asking, quick), other.Spend(t.Context(), room.Typing, quick)); err != nil || time.Since(spent) > 0 {
			t.Errorf("the others waited %v: %v", time.Since(spent), err)
		}
		if err := greedy.Spend(t.Context(), room.Typing, quick); !errors.Is(err, workpool.ErrBusy) {
			t.Errorf("deep in debt: %v", err)
		}

		time.Sleep(quietFor + time.Second)
		other.sockets.enter()
		vs.forgetQuiet()
		equal(t, len(vs.known), 1)
	})
}
