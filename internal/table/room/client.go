package room

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

const mostWatchers = 100

// Connection is the way back to a client. Its methods must not block.
type Connection interface {
	// Send must be done with the message when it returns.
	Send(*protocol.Message)
	Hangup(why error)
}

// Client is one connection's place in a room.
type Client struct {
	room       *room
	key        key
	connection Connection
	budget     Budget
	sent       cursor

	ctx    context.Context
	cancel context.CancelFunc
	aids   atomic.Int32
}

// Attach answers a hello: it puts a client in a room, and sends it a welcome and the room's state.
func (h *Hub) Attach(id string, hello protocol.Hello, connection Connection, budget Budget) (*Client, error) {
	if hello.Version != protocol.Version {
		return nil, protocol.Refuse(protocol.WrongVersion, message.New("refusal.version", "ours", protocol.Version, "theirs", hello.Version))
	}
	// A link that is typed, or passed through some apps, may have changed case.
	token := cmp.Or(strings.ToUpper(hello.Token), NewToken())
	k, err := checkToken(token)
	if err != nil {
		return nil, err
	}
	connection.Send(&protocol.Message{Type: protocol.Welcome, Token: token, Server: &h.Info})
	r, err := h.enterWorded(id, budget)
	if err != nil {
		return nil, err
	}
	defer r.mu.Unlock()
	c := &Client{room: r, key: k, connection: connection, budget: budget}
	if err := r.checkSpace(c.key); err != nil {
		r.schedule(nil)
		return nil, err
	}
	c.ctx, c.cancel = context.WithCancel(h.ctx)
	r.clients = append(r.clients, c)
	r.settle()
	if !c.sent.started && r.closed == nil {
		c.update(r.broadcast())
	}
	return c, nil
}

// enterWorded is enter, once the questions of a long game that has just been read are in words. The caller pays for that.
func (h *Hub) enterWorded(id string, budget Budget) (*room, error) {
	const briefGame = 64 << 10
	r, err := h.enter(id)
	if err != nil || len(r.clients) > 0 || r.state.spoken < briefGame {
		return r, err
	}
	history := r.state.history
	r.idleSince = time.Now()
	r.schedule(nil)
	r.mu.Unlock()
	ctx, cancel := context.WithTimeout(h.ctx, longestAidWait)
	defer cancel()
	if budget.Spend(ctx, Studying, history.Word) != nil {
		return nil, errBusy
	}
	return h.enter(id)
}

// checkSpace counts watchers apart, so that they cannot keep a player out.
func (r *room) checkSpace(k key) error {
	const mostTabs = 16
	seat, alike := r.state.seatOf(k), 0
	for _, c := range r.clients {
		if r.state.seatOf(c.key) == seat {
			alike++
		}
	}
	if seat == 0 && alike >= mostWatchers {
		return protocol.Refuse(protocol.Limited, message.New("refusal.tooManyWatchers"))
	}
	if seat != 0 && alike >= mostTabs {
		return protocol.Refuse(protocol.Limited, message.New("refusal.tooManyTabs"))
	}
	return nil
}

// Detach takes the client out of its room.
func (c *Client) Detach() {
	c.cancel()
	r := c.room
	r.mu.Lock()
	defer r.mu.Unlock()
	r.clients = slices.DeleteFunc(r.clients, func(other *Client) bool { return other == c })
	r.idleSince = time.Now()
	r.settle()
}

func (c *Client) update(b *broadcast) {
	c.connection.Send(&protocol.Message{Type: protocol.Update, State: b.stateFor(c.key, &c.sent)})
}

func (x exchange) answer(m protocol.Message, err error) {
	m.Type = protocol.Ack
	if err != nil {
		m = protocol.Message{Type: protocol.Refused, Error: Refusal(err)}
	}
	m.ID = x.id
	x.connection.Send(&m)
}

func (c *Client) sync() error {
	r := c.room
	r.mu.Lock()
	defer r.mu.Unlock()
	r.behind.Store(true)
	if r.settle(); r.closed != nil {
		return r.closed
	}
	c.sent.started = false
	c.update(r.broadcast())
	return nil
}

func (c *Client) commit(decide func(*transaction) error) error {
	r := c.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed != nil {
		return r.closed
	}
	defer r.schedule(nil)
	return r.commit(decide)
}
