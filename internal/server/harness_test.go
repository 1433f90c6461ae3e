package server

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"diplomat/internal/server/metrics"
	"diplomat/internal/server/store"
	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/pushtest"
)

const faces = "players 3\nranks JQK\ndealer 3\nhand 1 JC,JD,QC,KS\nhand 2 JH,QD,QH,KC\nhand 3 JS,QS,KD,KH\n"

// site is a real server on loopback.
type site struct {
	*testing.T
	ctx     context.Context
	url     string
	metrics *metrics.Metrics
}

func start(t *testing.T, c Config) *site {
	t.Parallel()
	return startOn(t, filepath.Join(t.TempDir(), "test.db"), c)
}

func startOn(t *testing.T, db string, c Config) *site {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	s := &site{T: t, ctx: ctx, metrics: metrics.New()}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	s.url = "http://" + listener.Addr().String()
	c.Store, err = store.Open(ctx, db)
	s.check(err)
	c.Log, c.Metrics, c.StandIn = slog.New(slog.NewTextHandler(t.Output(), nil)), s.metrics, time.Hour
	c.PushTransport = pushtest.Transport()
	c.Pages = func(hostOf func(context.Context, string) string) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Host-Of-Room", hostOf(r.Context(), r.FormValue("room")))
		})
	}
	if c.RoomLife == 0 {
		c.RoomLife = time.Hour
	}
	done := make(chan error)
	go func() { done <- Serve(ctx, listener, c) }()
	t.Cleanup(func() {
		cancel()
		http.DefaultClient.CloseIdleConnections()
		s.check(errors.Join(<-done, c.Store.Close()))
	})
	return s
}

func (s *site) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func post[Out any](s *site, path string, in any) Out {
	s.Helper()
	out, err := client.Post[Out](s.ctx, s.url+path, in)
	s.check(err)
	return out
}

func (s *site) room(order protocol.NewRoom) protocol.Ticket {
	s.Helper()
	order.Name = "Ada"
	return post[protocol.Ticket](s, "/api/rooms", order)
}

func (s *site) connect(ticket protocol.Ticket) *client.Session {
	s.Helper()
	session, err := client.Connect(s.ctx, client.Options{Server: func() string { return s.url }, Ticket: ticket})
	s.check(err)
	s.Cleanup(session.Close)
	return session
}

func (s *site) dial(ticket protocol.Ticket) *websocket.Conn {
	s.Helper()
	conn, err := client.Dial(s.ctx, s.url, ticket)
	s.check(err)
	s.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

// next reads up to the first message of one of these types.
func (s *site) next(conn *websocket.Conn, kinds ...protocol.MessageType) protocol.Message {
	s.Helper()
	for {
		_, data, err := conn.Read(s.ctx)
		s.check(err)
		var m protocol.Message
		s.check(json.Unmarshal(data, &m))
		for _, kind := range kinds {
			if m.Type == kind {
				return m
			}
		}
	}
}

// fetch makes a request with headers given as names and values, and returns its status and headers.
func (s *site) fetch(method, path, body string, headers ...string) (int, http.Header) {
	s.Helper()
	request, err := http.NewRequestWithContext(s.ctx, method, s.url+path, strings.NewReader(body))
	s.check(err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	s.check(err)
	defer response.Body.Close()
	return response.StatusCode, response.Header
}

func (s *site) wantRefusal(err error, code protocol.Code, cause string) {
	s.Helper()
	refusal, _ := errors.AsType[*protocol.Error](err)
	if refusal == nil || refusal.Code != code || !strings.Contains(refusal.Message, cause) {
		s.Errorf("got %#v, want %s with %q", err, code, cause)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	a, _ := json.Marshal(got)
	b, _ := json.Marshal(want)
	if string(a) != string(b) {
		t.Fatalf("got  %s\nwant %s", a, b)
	}
}
