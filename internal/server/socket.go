package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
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

// socket is one client's WebSocket. Senders never wait for the client.
// A goroutine writes only while there is something to write, since most
// sockets are quiet and each goroutine has a stack.
type socket struct {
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

func (s *server) newSocket(conn *websocket.Conn, allowance *rate.Limiter) *socket {
	ws := &socket{server: s, conn: conn, allowance: allowance, done: make(chan struct{})}
	ws.mu.Lock()
	defer ws.mu.Unlock()
	ws.pinger = time.AfterFunc(pingEvery, ws.ping)
	return ws
}

// Send queues a message, or drops a client that is too far behind.
func (ws *socket) Send(m *protocol.Message) { ws.enqueue(m, false) }

// Hangup says why, and closes the socket.
func (ws *socket) Hangup(why error) {
	var goodbye *protocol.Message
	if !errors.Is(why, errHungUp) {
		goodbye = &protocol.Message{Type: protocol.Goodbye, Error: ws.server.refusal(why)}
	}
	ws.enqueue(goodbye, true)
}

func (ws *socket) enqueue(m *protocol.Message, last bool) {
	var data []byte
	if m != nil {
		data, _ = json.Marshal(m)
	}
	if len(data) > largestMessage {
		ws.allowance.ReserveN(time.Now(), min(len(data)/largestMessage, messagePace.burst))
	}
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.closing.Load() {
		return
	}
	if ws.queued > mostQueued {
		ws.server.Metrics.SlowSockets.Inc()
		ws.queue, last = nil, true
	} else if m != nil {
		// One long history must not look like a client that has stopped reading.
		ws.queue, ws.queued = append(ws.queue, data), ws.queued+min(len(data), mostQueued/2)
		if m.Error != nil {
			ws.server.Metrics.Refusals.WithLabelValues(string(m.Error.Code)).Inc()
		}
	}
	if last {
		ws.closing.Store(true)
		ws.pinger.Stop()
		time.AfterFunc(goodbyeTime, ws.drop)
	}
	if !ws.writing {
		ws.writing = true
		go ws.write()
	}
}

func (ws *socket) write() {
	for {
		ws.mu.Lock()
		batch, closing := ws.queue, ws.closing.Load()
		ws.queue, ws.queued, ws.writing = nil, 0, len(batch) > 0 || closing
		ws.mu.Unlock()
		if len(batch) == 0 {
			if closing {
				_ = ws.conn.Close(websocket.StatusGoingAway, "")
				close(ws.done)
			}
			return
		}
		for _, data := range batch {
			if ws.conn.Write(context.Background(), websocket.MessageText, data) != nil {
				ws.drop()
				break
			}
		}
	}
}

// ping finds clients that vanished without closing, such as a phone out of range.
func (ws *socket) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), pongWithin)
	defer cancel()
	if ws.conn.Ping(ctx) != nil {
		ws.drop()
		return
	}
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if !ws.closing.Load() {
		ws.pinger.Reset(pingEvery)
	}
}

func (ws *socket) drop() { _ = ws.conn.CloseNow() }

// wait returns once the socket has closed after a Hangup.
func (ws *socket) wait() { <-ws.done }

var errHungUp = errors.New("the socket is closed")

func (ws *socket) read() ([]byte, error) {
	_, message, err := ws.conn.Reader(context.Background())
	if err != nil {
		return nil, errHungUp
	}
	data, err := io.ReadAll(io.LimitReader(message, largestMessage+1))
	switch {
	case err != nil || ws.closing.Load():
		return nil, errHungUp
	case len(data) > largestMessage:
		return nil, errTooLarge
	}
	return data, nil
}
