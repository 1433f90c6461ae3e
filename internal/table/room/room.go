package room

import (
	"cmp"
	"errors"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"diplomat/internal/workpool"
)

// As a room's log grows past these sizes, in bytes, it gives up chat and the
// like, then new games, and then noting who has left. It never refuses a move:
// the rules end every game.
const (
	lastTalkAt      = 2 << 20
	lastDealAt      = 3 << 20
	lastDepartureAt = 4 << 20
)

// clockSlack is how far the clocks of nodes may differ before one is taken to have gone back.
const clockSlack = 2 * time.Second

// mostSpoken bounds a game's questions, in bytes, since each new socket is sent them all.
const mostSpoken = 512 << 10

// wordsWeight is what each byte of a formula adds to that, since its words are many times its size.
const wordsWeight = 8

// room is this node's copy of one room. Its lock is held while an append
// waits for the disk, which orders the room's changes and holds up no other.
type room struct {
	hub  *Hub
	id   string
	jobs *workpool.Lane

	// Other goroutines leave news here, and the lock's holder acts on it.
	heard         atomic.Int64
	behind, woken atomic.Bool

	mu      sync.Mutex
	state   state
	clients []*Client
	timer   *time.Timer
	// outage is set from a failed call to the store until an append succeeds.
	outage   bool
	thinking bool
	// people is how many persons the observer was last told are connected here.
	people    int
	idleSince time.Time
	// rested, if set, is closed when the room has nothing more to do just now.
	rested chan struct{}
	// closed says why the room has left memory.
	closed error
}

// commit stores and publishes the events that decide adds to a transaction. If
// another node gets in first, it decides again on the newer state.
func (r *room) commit(decide func(*transaction) error) error {
	const attempts = 20
	for range attempts {
		fresh := r.behind.Swap(false) || r.heard.Load() > int64(r.state.events)
		if fresh {
			if err := r.catchUp(); err != nil {
				return err
			}
		}
		tx, err := r.transact(decide)
		switch {
		case errors.Is(err, errUnavailable), err != nil && fresh:
			return err
		case err != nil:
			// The client may know of events that this node has yet to hear of.
			r.behind.Store(true)
			continue
		case len(tx.pending) == 0:
			return nil
		}
		if err := r.store(tx); !errors.Is(err, ErrConflict) {
			return err
		}
		r.hub.Observer.Count(Conflicts, 1)
		r.behind.Store(true)
	}
	return errUnavailable
}

func (r *room) transact(decide func(*transaction) error) (tx *transaction, err error) {
	defer r.hub.survive(r.id, &err)
	tx = &transaction{state: r.state, now: time.Now()}
	if tx.updated.Sub(tx.now) > clockSlack {
		tx.add(clockSet{})
	}
	if err := r.attend(tx); err != nil {
		return nil, err
	}
	if r.outage {
		tx.add(resumed{})
	}
	if err := decide(tx); err != nil {
		return nil, err
	}
	if err := r.attend(tx); err != nil {
		return nil, err
	}
	if tx.err != nil {
		r.hub.Logger.Error("an event did not apply", "room", r.id, "error", tx.err)
		return nil, errFault
	}
	return tx, nil
}

func (r *room) store(tx *transaction) error {
	err := r.hub.append(r.id, &r.state, tx)
	if errors.Is(err, ErrConflict) {
		return err
	}
	if err != nil {
		return r.stall(err)
	}
	r.state, r.outage = tx.state, false
	r.publish()
	return nil
}

func (r *room) catchUp() error {
	next := r.state
	err := r.hub.load(r.hub.ctx, r.id, &next, nil)
	switch {
	case errors.Is(err, errUnavailable):
		return r.stall(nil)
	case errors.Is(err, errDamaged) && r.state.events > 0:
		// The database may have gone back to a backup or a standby. Reading from the start will tell.
		r.close(errUnavailable)
		return errUnavailable
	case err != nil:
		r.close(err)
		return err
	case next.shut:
		r.close(errShut)
		return errShut
	case next.events > r.state.events:
		r.state = next
		r.publish()
	}
	return nil
}

// stall starts an outage. An append that failed may still have been stored, so the log must be read again.
func (r *room) stall(cause error) error {
	r.hub.storeFailed(cause)
	r.behind.Store(true)
	if !r.outage {
		r.outage = true
		r.publish()
	}
	return errUnavailable
}

func (r *room) publish() {
	r.countPeople()
	if len(r.clients) == 0 {
		return
	}
	b := r.broadcast()
	for _, c := range r.clients {
		c.update(b)
	}
}

func (r *room) broadcast() *broadcast {
	return r.state.broadcast(time.Now(), r.hub.StandIn, r.outage)
}

func (r *room) close(why error) {
	r.closed = cmp.Or(r.closed, why)
	r.timer.Stop()
	r.rest()
	r.hub.forget(r)
	for _, c := range r.clients {
		c.connection.Hangup(why)
	}
	r.clients = nil
	r.countPeople()
}

// survive, deferred, turns a panic into a refusal, so that a fault in one room stays there.
func (h *Hub) survive(room string, err *error) {
	if cause := recover(); cause != nil {
		h.Logger.Error("recovered from a fault", "room", room, "cause", cause, "stack", string(debug.Stack()))
		*err = errFault
	}
}
