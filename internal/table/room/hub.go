// Package room has the seats, clocks and bots round a table game.
//
// A room is a log of events, which its host keeps. Each node keeps a copy of the rooms
// that its sockets are in. To change one, it adds events to a transaction on
// its copy, appends them to the log, and only then shows them to anyone.
package room

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
	"diplomat/internal/workpool"
	"diplomat/table/bot"
)

// Config is what a host gives its rooms. Only Log is needed.
type Config struct {
	Log Log
	// Cluster is for hosts that share the Log.
	Cluster  Cluster
	Observer Observer
	Logger   Logger
	// Pool runs bots and aids.
	Pool *workpool.Pool
	// StandIn is how long a dropped player has before a bot plays for them.
	StandIn time.Duration
	// Info describes the host. The hub fills in what is true of every host.
	Info protocol.ServerInfo
}

// Hub holds one node's rooms.
type Hub struct {
	Config

	ctx      context.Context
	stop     context.CancelFunc
	failures rate.Sometimes
	annotate func(c *Change, before, after *state)

	mu    sync.Mutex
	rooms map[string]*room
}

// NewHub returns a hub with no rooms in memory.
func NewHub(c Config) *Hub {
	h := NewLocalHub(c)
	h.annotate = annotate
	return h
}

// NewLocalHub is NewHub for a browser. Its changes have no projection or alerts, whose code is then not downloaded.
func NewLocalHub(c Config) *Hub {
	c.Cluster = cmp.Or[Cluster](c.Cluster, loneNode(rand.Text()[:10]))
	c.Observer = cmp.Or[Observer](c.Observer, unobserved{})
	c.Logger, c.Pool = cmp.Or[Logger](c.Logger, unlogged{}), cmp.Or(c.Pool, workpool.New(1, nil))
	c.StandIn = cmp.Or(c.StandIn, 45*time.Second)
	c.Info.Protocol, c.Info.Bots = protocol.Version, bot.Names()
	c.Info.MaxName, c.Info.MaxChat, c.Info.MaxQuestion = protocol.MaxName, protocol.MaxChat, protocol.MaxQuestion
	h := &Hub{Config: c, failures: rate.Sometimes{Interval: 10 * time.Second}, rooms: map[string]*room{}}
	h.ctx, h.stop = context.WithCancel(context.Background())
	c.Cluster.Watch(watcher{h})
	return h
}

// Create makes a room, and seats its sender as the host.
func (h *Hub) Create(ctx context.Context, budget Budget, order protocol.NewRoom) (ticket protocol.Ticket, err error) {
	tx := &transaction{now: time.Now()}
	open := func(ctx context.Context) error {
		ticket, err = tx.open(ctx, order)
		return cmp.Or(err, tx.err)
	}
	if order.Script != "" || order.Practice != nil {
		err = budget.Spend(ctx, Studying, open)
	} else {
		err = open(ctx)
	}
	if err != nil {
		return protocol.Ticket{}, err
	}
	if ticket.Room, err = h.found(tx); err != nil {
		return protocol.Ticket{}, err
	}
	return ticket, nil
}

// found stores the first events of a new room, and returns its name.
func (h *Hub) found(tx *transaction) (string, error) {
	id := newID()
	if err := h.append(id, new(state), tx); err != nil {
		h.storeFailed(err)
		return "", protocol.Refuse(protocol.Unavailable, message.New("refusal.cannotMakeRoom"))
	}
	h.Observer.Count(RoomsMade, 1)
	return id, nil
}

// enter returns a room that is up to date, with its lock held. The caller must see that it is scheduled.
func (h *Hub) enter(id string) (*room, error) {
	r, err := h.lock(id)
	if err != nil {
		return nil, err
	}
	// The caller may come from a node that was further on, and must not go back in time.
	r.behind.Store(false)
	if err := r.catchUp(); err != nil {
		if r.state.events == 0 {
			r.close(err)
		}
		r.schedule(err)
		r.mu.Unlock()
		return nil, err
	}
	return r, nil
}

// lock returns a room with its lock held, bringing it into memory if need be.
func (h *Hub) lock(id string) (*room, error) {
	id, err := parseID(id)
	if err != nil {
		return nil, err
	}
	for {
		h.mu.Lock()
		r := h.rooms[id]
		if h.ctx.Err() != nil {
			h.mu.Unlock()
			return nil, ErrStopping
		}
		if r == nil {
			r = &room{hub: h, id: id, jobs: h.Pool.Lane()}
			r.timer = time.AfterFunc(idleFor, r.tick)
			r.behind.Store(true)
			h.rooms[id] = r
			h.Observer.Count(RoomsInMemory, 1)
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
		h.Observer.Count(RoomsInMemory, -1)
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

func (h *Hub) append(id string, before *state, tx *transaction) error {
	started := time.Now()
	change := Change{Room: id, After: End{before.events, before.last}, At: tx.now, Events: tx.pending}
	if h.annotate != nil {
		h.annotate(&change, before, &tx.state)
	}
	err := h.Log.Append(change)
	if err == nil {
		h.Observer.Appended(len(tx.pending), time.Since(started))
		h.report(id, before, &tx.state)
	}
	return err
}

// load brings a state up to the end of its log. It reads the state's last event
// again, since a database that lost it may have taken another in its place.
func (h *Hub) load(ctx context.Context, id string, s *state, each func()) error {
	known := min(s.events, 1)
	stored, err := h.Log.Load(ctx, id, s.events-known)
	failed := err != nil && !errors.Is(err, ErrGap)
	if err == nil && known > 0 && (len(stored) == 0 || stored[0] != s.last) {
		err = errors.New("its log is no longer the one that this node read")
	} else if err == nil {
		err = s.replay(ctx, stored[known:], each)
	}
	switch {
	case err == nil && s.events > 0:
		return nil
	case errors.Is(err, ErrNoLog):
		return errNotFound
	case ctx.Err() != nil:
		return errUnavailable
	case failed:
		h.storeFailed(err)
		return errUnavailable
	}
	h.Observer.Count(DamagedRooms, 1)
	h.Logger.Error("a room cannot be read", "room", id, "error", err)
	return errDamaged
}

func (h *Hub) storeFailed(err error) {
	if err != nil && h.ctx.Err() == nil {
		h.Observer.Count(LogFailures, 1)
		h.failures.Do(func() { h.Logger.Error("the database failed", "error", err) })
	}
}
