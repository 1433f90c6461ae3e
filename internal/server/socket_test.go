package server

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"diplomat/internal/server/metrics"
	"diplomat/internal/server/store"
	"diplomat/internal/table/protocol"
)

// pipes is a listener in memory, on which a test can move the clock.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (p pipes) Close() error   { close(p); return nil }
func (p pipes) Addr() net.Addr { return new(net.TCPAddr) }

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	ours, theirs := net.Pipe()
	p <- theirs
	return ours, nil
}

// overPipes opens a socket and gives its server side to serve. The channel closes when that returns.
func overPipes(t *testing.T, serve func(*socket)) (*websocket.Conn, <-chan struct{}) {
	s := &server{Config: Config{Metrics: metrics.New(), Log: slog.Default()}}
	listener, ended := make(pipes), make(chan struct{})
	web := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(ended)
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			serve(s.newSocket(conn, messagePace.limiter(false)))
		}
	})}
	go func() { _ = web.Serve(listener) }()
	through := &http.Client{Transport: &http.Transport{DialContext: listener.dial}}
	conn, _, err := websocket.Dial(t.Context(), "ws://127.0.0.1", &websocket.DialOptions{HTTPClient: through}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_, _ = conn.CloseNow(), web.Close()
		<-ended
	})
	return conn, ended
}

func TestOnlyAClientThatAnswersPingsIsKept(t *testing.T) {
	for _, answers := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			conn, ended := overPipes(t, func(ws *socket) {
				_, err := ws.read()
				ws.Hangup(err)
				ws.wait()
			})
			if answers {
				conn.CloseRead(t.Context())
			}
			select {
			case <-ended:
				equal(t, answers, false)
			case <-time.After(pingEvery + pongWithin + time.Second):
				equal(t, answers, true)
			}
		})
	}
}

func TestASocketThatSaysNoHelloIsClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, _ := overPipes(t, func(ws *socket) { _, _ = greet(ws) })
		s, opened := &site{T: t, ctx: t.Context()}, time.Now()
		s.wantRefusal(s.next(conn, protocol.Goodbye).Error, protocol.Unavailable, "No hello")
		equal(t, time.Since(opened), helloWithin)
	})
}

func TestLongMessagesSpendTheAllowance(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, ended := overPipes(t, func(ws *socket) {
			ws.Send(&protocol.Message{ID: "short"})
			ws.Send(&protocol.Message{ID: strings.Repeat("x", 10*largestMessage)})
			if left := int(ws.allowance.Tokens()); left != messagePace.burst-10 {
				t.Errorf("%d are left", left)
			}
			ws.Hangup(errHungUp)
			ws.wait()
		})
		<-ended
	})
}

func TestAnIdleConnectionOutlastsALoadBalancers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
		s := &site{T: t}
		s.check(err)
		defer db.Close()
		ctx, stop := context.WithCancel(t.Context())
		listener, done := make(pipes), make(chan error)
		go func() {
			done <- Serve(ctx, listener, Config{Store: db, Log: slog.New(slog.DiscardHandler), Metrics: metrics.New(), Pages: noPages, RoomLife: time.Hour})
		}()
		conn, _ := listener.dial(ctx, "", "")
		for range 2 {
			_, err := io.WriteString(conn, "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n")
			s.check(err)
			_, err = conn.Read(make([]byte, 4096))
			s.check(err)
			time.Sleep(601 * time.Second)
		}
		stop()
		s.check(<-done)
	})
}
