// Package room has the seats, clocks and bots round a table game.
//
// A room is a log of events in a store. Each node keeps a copy of the rooms
// that its sockets are in. To change one, it adds events to a draft of its
// copy, appends them to the log, and only then shows them to anyone.
package room

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"diplomat/internal/server/metrics"
	"diplomat/internal/server/store"
	"diplomat/internal/table/protocol"
)

// Config is what a Hub works with.
type Config struct {
	Store   *store.Store
	Log     *slog.Logger
	Metrics *metrics.Metrics
	// Pool runs bots and aids.
	Pool *Pool
	// StandIn is how long a dropped player has before a bot plays for them.
	StandIn time.Duration
}

// Hub holds one node's rooms.
type Hub struct {
	store   *store.Store
	log     *slog.Logger
	metrics *metrics.Metrics
	pool    *Pool
	standIn time.Duration

	ctx      context.Context
	stop     context.CancelFunc
	failures rate.Sometimes

	mu    sync.Mutex
	rooms map[string]*room
}

// NewHub returns a hub with no rooms in memory.
func NewHub(c Config) *Hub {
	h := &Hub{
		store: c.Store, log: c.Log, metrics: c.Metrics, pool: c.Pool, standIn: c.StandIn,
		failures: rate.Sometimes{Interval: 10 * time.Second}, rooms: map[string]*room{},
	}
	h.ctx, h.stop = context.WithCancel(context.Background())
	c.Store.Watch(watcher{h})
	return h
}

// NewToken returns a secret with 130 random bits.
func NewToken() string { return rand.Text() }

var roomID = regexp.MustCompile(`^[a-z2-7]{12}$`)

// Create makes a room with its sender in seat 1.
func (h *Hub) Create(order protocol.NewRoom) (protocol.Ticket, error) {
	ticket := protocol.Ticket{Room: strings.ToLower(rand.Text()[:12]), Token: NewToken()}
	d := &draft{now: time.Now()}
	if err := cmp.Or(d.open(order, keyOf(ticket.Token)), d.err); err != nil {
		return protocol.Ticket{}, err
	}
	if err := h.append(ticket.Room, 0, d); err != nil {
		h.storeFailed(err)
		return protocol.Ticket{}, protocol.Errorf(protocol.Unavailable, "The server cannot use its database just now. Try again shortly.")
	}
	h.metrics.RoomsMade.Inc()
	return ticket, nil
}

// lock returns a room with its lock held, bringing it into memory if need be.
func (h *Hub) lock(id string) (*room, error) {
	if id = strings.ToLower(id); !roomID.MatchString(id) {
		return nil, errNotFound
	}
	for {
		h.mu.Lock()
		r := h.rooms[id]
		if h.ctx.Err() != nil {
			h.mu.Unlock()
			return nil, ErrStopping
		}
		if r == nil {
			r = &room{hub: h, id: id, jobs: h.pool.Lane(), idleSince: time.Now()}
			r.timer = time.AfterFunc(idleFor, r.tick)
			r.behind.Store(true)
			h.rooms[id] = r
			h.metrics.Rooms.Inc()
		}
		h.mu.Unlock()
		r.mu.Lock()
		if r.closed == nil {
			return r, nil
		}
		r.mu.Unlock()
	}
}

func (h *Hub) forget(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.rooms[r.id] == r {
		delete(h.rooms, r.id)
		h.metrics.Rooms.Dec()
	}
}

func (h *Hub) inMemory(id string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rooms[id]
}

func (h *Hub) all() []*room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.rooms))
}

// Close lets the changes under way finish, and says goodbye to every client.
// It stores nothing: to the other nodes, and to the next start, this one has died.
func (h *Hub) Close() {
	h.stop()
	for _, r := range h.all() {
		r.mu.Lock()
		r.close(ErrStopping)
		r.mu.Unlock()
	}
}

func (h *Hub) append(id string, after int, d *draft) error {
	started := time.Now()
	err := h.store.Append(id, after, d.now, d.pending)
	if err == nil {
		h.metrics.AppendSeconds.Observe(time.Since(started).Seconds())
		h.metrics.Events.Add(float64(len(d.pending)))
	}
	return err
}

// load brings a state up to the end of its log.
func (h *Hub) load(id string, s *state) error {
	stored, err := h.store.Load(h.ctx, id, s.events)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return errNotFound
	case err == nil:
		err = s.replay(stored)
	case !errors.Is(err, store.ErrDamaged):
		h.storeFailed(err)
		return errUnavailable
	}
	if err == nil && s.events > 0 {
		return nil
	}
	h.metrics.DamagedRooms.Inc()
	h.log.Error("a room cannot be read", "room", id, "error", err)
	return errDamaged
}

func (h *Hub) storeFailed(err error) {
	if err != nil && h.ctx.Err() == nil {
		h.metrics.StoreErrors.Inc()
		h.failures.Do(func() { h.log.Error("the database failed", "error", err) })
	}
}

// watcher passes news of other nodes to the rooms.
type watcher struct{ *Hub }

func (w watcher) Appended(id string, head int) {
	if r := w.inMemory(id); r != nil {
		r.heard.Store(int64(head))
		r.wake()
	}
}

func (w watcher) Missed() {
	if w.store.Node() != "" {
		w.log.Info("reconnected to the database")
	}
	for _, r := range w.all() {
		r.behind.Store(true)
		r.wake()
	}
}

func (w watcher) NodesChanged() {
	for _, r := range w.all() {
		r.wake()
	}
}
