package server

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"diplomat/internal/table/protocol"
)

const (
	// A client with this many bytes waiting has stopped reading.
	mostQueued  = 512 << 10
	pingEvery   = 15 * time.Second
	pongWithin  = 15 * time.Second
	goodbyeTime = 2 * time.Second
)

// line is the sending side of a socket. Senders never wait for the client.
// A goroutine writes only while there is something to write, since most
// sockets are quiet and each goroutine has a stack.
type line struct {
	server *server
	conn   *websocket.Conn
	// allowance is the address's, and pays for long messages.
	allowance *rate.Limiter
	closing   atomic.Bool
	done      chan struct{}

	mu      sync.Mutex
	queue   [][]byte
	queued  int
	writing bool
	pinger  *time.Timer
}

func (s *server) newLine(conn *websocket.Conn, allowance *rate.Limiter) *line {
	l := &line{server: s, conn: conn, allowance: allowance, done: make(chan struct{})}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pinger = time.AfterFunc(pingEvery, l.ping)
	return l
}

// Send queues a message, or drops a client that is too far behind.
func (l *line) Send(m *protocol.Message) { l.enqueue(m, false) }

// Hangup says why, and closes the socket.
func (l *line) Hangup(why error) {
	var goodbye *protocol.Message
	if !errors.Is(why, errHungUp) {
		goodbye = &protocol.Message{Type: protocol.Goodbye, Error: l.server.refusal(why)}
	}
	l.enqueue(goodbye, true)
}

func (l *line) enqueue(m *protocol.Message, last bool) {
	var data []byte
	if m != nil {
		data, _ = json.Marshal(m)
	}
	if len(data) > largestMessage {
		l.allowance.ReserveN(time.Now(), min(len(data)/largestMessage, messagePace.burst))
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closing.Load() {
		return
	}
	if l.queued > mostQueued {
		l.server.Metrics.SlowSockets.Inc()
		l.queue, last = nil, true
	} else if m != nil {
		// One long history must not look like a client that has stopped reading.
		l.queue, l.queued = append(l.queue, data), l.queued+min(len(data), mostQueued/2)
		if m.Error != nil {
			l.server.Metrics.Refusals.WithLabelValues(string(m.Error.Code)).Inc()
		}
	}
	if last {
		l.closing.Store(true)
		l.pinger.Stop()
		time.AfterFunc(goodbyeTime, l.drop)
	}
	if !l.writing {
		l.writing = true
		go l.write()
	}
}

func (l *line) write() {
	for {
		l.mu.Lock()
		batch, closing := l.queue, l.closing.Load()
		l.queue, l.queued, l.writing = nil, 0, len(batch) > 0 || closing
		l.mu.Unlock()
		if len(batch) == 0 {
			if closing {
				_ = l.conn.Close(websocket.StatusGoingAway, "")
				close(l.done)
			}
			return
		}
		for _, data := range batch {
			if l.conn.Write(context.Background(), websocket.MessageText, data) != nil {
				l.drop()
				break
			}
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
	if !l.closing.Load() {
		l.pinger.Reset(pingEvery)
	}
}

func (l *line) drop() { _ = l.conn.CloseNow() }

// wait returns once the socket has closed after a Hangup.
func (l *line) wait() { <-l.done }
