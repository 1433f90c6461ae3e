// Package server is Diplomat on the network: routes, sockets and limits.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"diplomat/internal/server/metrics"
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
}

type server struct {
	Config
	hub      *room.Hub
	visitors *visitors

	// stopping ends when the server starts to drain.
	stopping context.Context
	sockets  sync.WaitGroup
}

// Serve answers on the listener until ctx ends, and then drains: it finishes
// the requests under way and tells every socket to reconnect.
func Serve(ctx context.Context, listener net.Listener, c Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	pools := newPools(c.Metrics)
	s := &server{
		Config: c, stopping: ctx, visitors: newVisitors(c, pools),
		hub: room.NewHub(room.Config{
			Log: c.Store, Cluster: c.Store, Observer: c.Metrics, Logger: c.Log, Pool: pools.play, StandIn: c.StandIn,
			Info: protocol.ServerInfo{Release: c.Release, PublicURL: c.PublicURL, RoomHours: int(c.RoomLife.Hours())},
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

// tidy deletes old rooms and forgets quiet addresses, until ctx ends.
func (s *server) tidy(ctx context.Context) {
	ticker := time.NewTicker(max(time.Second, min(s.RoomLife/4, 5*time.Minute)))
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		s.visitors.forgetQuiet()
		expired, err := s.Store.Expire(ctx, time.Now().Add(-s.RoomLife))
		if err != nil && ctx.Err() == nil {
			s.Log.Error("cannot delete old rooms", "error", err)
		} else if expired > 0 {
			s.Log.Info("deleted old rooms", "rooms", expired)
		}
	}
}
