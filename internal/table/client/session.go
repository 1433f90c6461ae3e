package client

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"diplomat/internal/table/protocol"
)

const (
	retryEvery  = 200 * time.Millisecond
	giveUpAfter = 5 * time.Minute
	pingEvery   = 30 * time.Second
)

// Options say where a session connects.
type Options struct {
	// Server is asked before every attempt, so that it can change nodes.
	Server func() string
	Ticket protocol.Ticket
	// Tap, if set, sees every message as it arrives.
	Tap func([]byte)
}

// Session follows a room, reconnecting and resending as the protocol asks.
type Session struct {
	options Options
	ctx     context.Context
	cancel  context.CancelCauseFunc
	done    chan struct{}

	mu      sync.Mutex
	conn    *websocket.Conn
	state   protocol.State
	changed chan struct{}
	calls   map[string]call
}

type call struct {
	request protocol.Request
	answer  chan *protocol.Message
}

// Connect returns a session that has the room's state. It lasts until ctx ends or Close is called.
func Connect(ctx context.Context, o Options) (*Session, error) {
	s := &Session{options: o, done: make(chan struct{}), changed: make(chan struct{}), calls: map[string]call{}}
	s.ctx, s.cancel = context.WithCancelCause(ctx)
	go s.run()
	if _, err := s.Await(ctx, func(state protocol.State) bool { return state.Phase != "" }); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close ends the session, and leaves its seat as it is.
func (s *Session) Close() {
	s.cancel(nil)
	<-s.done
}

// Ticket returns the room and the session's token.
func (s *Session) Ticket() protocol.Ticket {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.options.Ticket
}

// State returns the latest state, with all the events and chat, and any record, since the last reset.
func (s *Session) State() protocol.State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Await returns the latest state once it is a wanted one.
func (s *Session) Await(ctx context.Context, wanted func(protocol.State) bool) (protocol.State, error) {
	for {
		s.mu.Lock()
		state, changed := s.state, s.changed
		s.mu.Unlock()
		if wanted(state) {
			return state, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return state, ctx.Err()
		case <-s.ctx.Done():
			return state, context.Cause(s.ctx)
		}
	}
}

// Try sends a request and returns its ack, or its refusal as an error.
func (s *Session) Try(ctx context.Context, q protocol.Request) (*protocol.Message, error) {
	return s.try(ctx, newID(), q)
}

func (s *Session) try(ctx context.Context, id string, q protocol.Request) (*protocol.Message, error) {
	c := call{q, make(chan *protocol.Message, 1)}
	s.mu.Lock()
	s.calls[id] = c
	conn := s.conn
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.calls, id)
	}()
	if conn != nil {
		// If this fails, the next socket sends it.
		_ = Send(conn, id, c.request)
	}
	select {
	case m := <-c.answer:
		if m.Error != nil {
			return nil, m.Error
		}
		return m, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-s.ctx.Done():
		return nil, context.Cause(s.ctx)
	}
}

// Do is Try, repeated for as long as the refusal is a passing one.
func (s *Session) Do(ctx context.Context, q protocol.Request) (*protocol.Message, error) {
	for id := newID(); ; time.Sleep(retryEvery) {
		if m, err := s.try(ctx, id, q); err == nil || !Passing(err) || ctx.Err() != nil || s.ctx.Err() != nil {
			return m, err
		}
	}
}

func newID() string { return rand.Text()[:12] }

// run keeps a socket open. It retries only a server that it has reached before.
func (s *Session) run() {
	defer close(s.done)
	var lastHeard time.Time
	for s.ctx.Err() == nil {
		if err := s.follow(&lastHeard); !Passing(err) || time.Since(lastHeard) > giveUpAfter {
			s.cancel(err)
		}
		select {
		case <-s.ctx.Done():
		case <-time.After(retryEvery):
		}
	}
}

func (s *Session) follow(lastHeard *time.Time) error {
	conn, err := Dial(s.ctx, s.options.Server(), s.Ticket())
	if err != nil {
		return fmt.Errorf("cannot reach the server: %w", err)
	}
	defer func() { _ = conn.CloseNow() }()
	for {
		// After a silence, a ping must be answered, or the line is dead.
		ctx, cancel := context.WithTimeout(s.ctx, 2*pingEvery)
		ping := time.AfterFunc(pingEvery, func() { _ = Send(conn, "", protocol.Ping{}) })
		_, data, err := conn.Read(ctx)
		ping.Stop()
		cancel()
		if err != nil {
			return fmt.Errorf("lost the server: %w", err)
		}
		if s.options.Tap != nil {
			s.options.Tap(data)
		}
		m := new(protocol.Message)
		if err := json.Unmarshal(data, m); err != nil {
			return fmt.Errorf("the server's message cannot be read: %w", err)
		}
		if m.Type == protocol.Goodbye && m.Error != nil {
			return m.Error
		}
		if m.State != nil {
			*lastHeard = time.Now()
		}
		s.receive(conn, m)
	}
}

func (s *Session) receive(conn *websocket.Conn, m *protocol.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case m.Type == protocol.Welcome:
		s.conn, s.options.Ticket.Token = conn, m.Token
		for id, c := range s.calls {
			_ = Send(conn, id, c.request)
		}
	case m.State != nil:
		if !m.State.Reset {
			m.State.Events = slices.Concat(s.state.Events, m.State.Events)
			m.State.Chat = slices.Concat(s.state.Chat, m.State.Chat)
			if m.State.Game != nil && s.state.Game != nil {
				m.State.Game.Record = cmp.Or(m.State.Game.Record, s.state.Game.Record)
			}
		}
		s.state = *m.State
		close(s.changed)
		s.changed = make(chan struct{})
	default:
		if c, waiting := s.calls[m.ID]; waiting {
			delete(s.calls, m.ID)
			c.answer <- m
		}
	}
}
