// Package server is Diplomat on the network: routes, sockets and limits.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"diplomat/internal/server/metrics"
	"diplomat/internal/server/push"
	"diplomat/internal/server/store"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

const (
	drainTime = 10 * time.Second
	// longestIdle outlasts the ten minutes for which load balancers keep a connection, so that they close it first.
	longestIdle = 11 * time.Minute
)

// Config is how a host has set the server up.
type Config struct {
	Store   *store.Store
	Log     *slog.Logger
	Metrics *metrics.Metrics
	// Pages makes the handler of all that is not under /api/. It is given a way to name a room's host.
	Pages   func(hostOf func(ctx context.Context, room string) string) http.Handler
	Release string
	// PublicURL is where others reach the server: a scheme and a host, or nothing.
	PublicURL string
	// Proxies may say whom they forward for.
	Proxies         []netip.Prefix
	NoAddressLimits bool
	MaxSockets      int
	StandIn         time.Duration
	// RoomLife is how long a room is kept after its last event.
	RoomLife time.Duration
	// SyncSpace is the most bytes of players' copies. Zero turns syncing off.
	SyncSpace int64
	// NoOpenTables keeps strangers from being seated together.
	NoOpenTables bool
	// PushContact and PushTransport are those of [push.Sender].
	PushContact   string
	PushTransport http.RoundTripper
}

type server struct {
	Config
	hub      *room.Hub
	visitors *visitors

	// stopping ends when the server starts to drain.
	stopping context.Context
	sockets  sync.WaitGroup
	noSpace  sync.Once
}

// Serve answers on the listener until ctx ends, and then drains: it finishes
// the requests under way and tells every socket to reconnect.
func Serve(ctx context.Context, listener net.Listener, c Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// A stop that comes this early is no failure.
	pushKey, err := push.Keys(context.WithoutCancel(ctx), c.Store)
	if err != nil {
		return fmt.Errorf("cannot store the keys for alerts: %w", err)
	}
	pools := newPools(c.Metrics)
	s := &server{
		Config: c, stopping: ctx, visitors: newVisitors(c, pools),
		hub: room.NewHub(room.Config{
			Log: c.Store, Cluster: c.Store, Observer: c.Metrics, Logger: c.Log, Pool: pools.play, StandIn: c.StandIn,
			Info: protocol.ServerInfo{Release: c.Release, PublicURL: c.PublicURL, RoomHours: int(c.RoomLife.Hours()), PushKey: pushKey, OpenTables: !c.NoOpenTables},
		}),
	}
	web := &http.Server{
		Handler:           s.routes(),
		ErrorLog:          slog.NewLogLogger(c.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       longestIdle,
		MaxHeaderBytes:    64 << 10,
	}
	var background sync.WaitGroup
	var failure error
	background.Go(func() { s.tidy(ctx) })
	background.Go(func() { s.tendDueRooms(ctx) })
	background.Go(func() {
		push.Sender{Store: c.Store, Log: c.Log, Count: c.Metrics.Pushed, Contact: c.PushContact, Transport: c.PushTransport}.Run(ctx)
	})
	background.Go(func() {
		defer stop()
		if err := web.Serve(s.visitors.guard(listener)); !errors.Is(err, http.ErrServerClosed) {
			failure = err
		}
	})
	<-ctx.Done()

	c.Log.Info("stopping")
	background.Go(s.hub.Close)
	deadline, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	if web.Shutdown(deadline) != nil {
		_ = web.Close()
	}
	background.Wait()
	s.sockets.Wait()
	return failure
}

// tidy deletes old rooms and copies, and forgets quiet addresses, until ctx ends.
func (s *server) tidy(ctx context.Context) {
	report := func(what string, deleted int, err error) {
		if err != nil && ctx.Err() == nil {
			s.Log.Error("cannot tidy "+what, "error", err)
		} else if deleted > 0 {
			s.Log.Info("deleted "+what, "count", deleted)
		}
	}
	report("the rooms of an earlier release", 0, s.Store.ProjectOldRooms(ctx))
	for ticks := time.Tick(max(time.Second, min(s.RoomLife/4, 5*time.Minute))); ; {
		if bytes, err := s.Store.VaultBytes(ctx); err == nil {
			s.Metrics.SyncBytes.Set(float64(bytes))
		}
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		s.visitors.forgetQuiet()
		deleted, err := s.Store.Expire(ctx, time.Now(), s.RoomLife)
		report("old rooms", deleted, err)
		deleted, err = s.Store.ExpireVaults(ctx, time.Now().Add(-vaultLife))
		report("players' unused copies", deleted, err)
	}
}
