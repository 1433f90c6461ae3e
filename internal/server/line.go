package server

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"diplomat/internal/protocol"
)

const (
	// A client with this many bytes waiting has stopped reading.
	mostQueued  = 512 << 10
	pingEvery   = 15 * time.Second
	pongWithin  = 15 * time.Second
	goodbyeTime = 2 * time.Second
)

// line is the sending side of a socket. Senders never wait for the client.
type line struct {
	server *server
	conn   *websocket.Conn
	// ready wakes the writer.
	ready   chan struct{}
	done    chan struct{}
	closing atomic.Bool

	mu     sync.Mutex
	queue  [][]byte
	queued int
	pinger *time.Timer
}

func (s *server) newLine(conn *websocket.Conn) *line {
	l := &line{server: s, conn: conn, ready: make(chan struct{}, 1), done: make(chan struct{})}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pinger = time.AfterFunc(pingEvery, l.ping)
	go l.write()
	return l
}

// Send queues a message, or drops a client that is too far behind.
func (l *line) Send(m *protocol.Message) {
	if l.closing.Load() {
		return
	}
	if !l.enqueue(m) && !l.closing.Swap(true) {
		l.server.Metrics.SlowSockets.Inc()
		go l.drop()
	}
	l.nudge()
}

// Hangup says why, and closes the socket.
func (l *line) Hangup(why error) {
	if !l.closing.Load() && !errors.Is(why, errHungUp) {
		l.enqueue(&protocol.Message{Type: protocol.Goodbye, Error: l.server.refusal(why)})
	}
	l.closing.Store(true)
	l.nudge()
	time.AfterFunc(goodbyeTime, l.drop)
}

func (l *line) enqueue(m *protocol.Message) bool {
	if m.Error != nil {
		l.server.Metrics.Refusals.WithLabelValues(string(m.Error.Code)).Inc()
	}
	data, _ := json.Marshal(m)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.queued > mostQueued {
		return false
	}
	// One long history must not look like a client that has stopped reading.
	l.queue, l.queued = append(l.queue, data), l.queued+min(len(data), mostQueued/2)
	return true
}

func (l *line) nudge() {
	select {
	case l.ready <- struct{}{}:
	default:
	}
}

func (l *line) write() {
	defer close(l.done)
	defer l.drop()
	for range l.ready {
		last := l.closing.Load()
		l.mu.Lock()
		batch := l.queue
		l.queue, l.queued = nil, 0
		l.mu.Unlock()
		for _, data := range batch {
			if l.conn.Write(context.Background(), websocket.MessageText, data) != nil {
				return
			}
		}
		if last {
			_ = l.conn.Close(websocket.StatusGoingAway, "")
			return
		}
	}
}

// ping finds clients that vanished without closing, such as a phone out of range.
func (l *line) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), pongWithin)
	defer cancel()
	if l.conn.Ping(ctx) != nil {
		l.drop()
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pinger.Reset(pingEvery)
}

func (l *line) drop() { _ = l.conn.CloseNow() }

func (l *line) wait() {
	<-l.done
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pinger.Stop()
}
