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
	"log/slog"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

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
	Logger   *slog.Logger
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

	mu    sync.Mutex
	rooms map[string]*room
}

// NewHub returns a hub with no rooms in memory.
func NewHub(c Config) *Hub {
	c.Cluster = cmp.Or[Cluster](c.Cluster, loneNode(rand.Text()[:10]))
	c.Observer = cmp.Or[Observer](c.Observer, unobserved{})
	c.Logger, c.Pool = cmp.Or(c.Logger, slog.Default()), cmp.Or(c.Pool, workpool.New(1, nil))
	c.StandIn = cmp.Or(c.StandIn, 45*time.Second)
	c.Info.Protocol, c.Info.Bots = protocol.Version, bot.Names()
	c.Info.MaxName, c.Info.MaxChat, c.Info.MaxQuestion = protocol.MaxName, protocol.MaxChat, protocol.MaxQuestion
	h := &Hub{Config: c, failures: rate.Sometimes{Interval: 10 * time.Second}, rooms: map[string]*room{}}
	h.ctx, h.stop = context.WithCancel(context.Background())
	c.Cluster.Watch(watcher{h})
	return h
}

// NewToken returns a secret with 130 random bits.
func NewToken() string { return rand.Text() }

var roomID = regexp.MustCompile(`^[a-z2-7]{12}$`)

// Create makes a room with its sender in seat 1.
func (h *Hub) Create(order protocol.NewRoom) (protocol.Ticket, error) {
	ticket := protocol.Ticket{Room: strings.ToLower(rand.Text()[:12]), Token: NewToken()}
	tx := &transaction{now: time.Now()}
	if err := cmp.Or(tx.open(order, keyOf(ticket.Token)), tx.err); err != nil {
		return protocol.Ticket{}, err
	}
	if err := h.append(ticket.Room, End{}, tx); err != nil {
		h.storeFailed(err)
		return protocol.Ticket{}, protocol.Errorf(protocol.Unavailable, "The server cannot use its database just now. Try again shortly.")
	}
	h.Observer.Count(RoomsMade, 1)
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
			r = &room{hub: h, id: id, jobs: h.Pool.Lane(), idleSince: time.Now()}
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

func (h *Hub) append(id string, after End, tx *transaction) error {
	started := time.Now()
	err := h.Log.Append(id, after, tx.now, tx.pending)
	if err == nil {
		h.Observer.Appended(len(tx.pending), time.Since(started))
	}
	return err
}

// load brings a state up to the end of its log.
func (h *Hub) load(id string, s *state) error {
	stored, err := h.Log.Load(h.ctx, id, s.events)
	switch {
	case errors.Is(err, ErrNoLog):
		return errNotFound
	case err == nil:
		err = s.replay(stored)
	case !errors.Is(err, ErrGap):
		h.storeFailed(err)
		return errUnavailable
	}
	if err == nil && s.events > 0 {
		return nil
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
