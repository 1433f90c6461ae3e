package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"diplomat/internal/server/metrics"
	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
)

func TestOtherSitesAreRefused(t *testing.T) {
	s := start(t, Config{PublicURL: "https://cards.example"})
	socket := s.url + "/api/rooms/" + s.room(protocol.NewRoom{}).Room + "/socket"
	for origin, allowed := range map[string]bool{
		s.url: true, "https://cards.example": true,
		"https://other.example": false, "http://cards.example": false, "http://127.0.0.1:1": false, "null": false,
	} {
		conn, _, err := websocket.Dial(s.ctx, socket, &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}) //nolint:bodyclose // Dial closes it.
		if err == nil {
			_ = conn.CloseNow()
		}
		status, _ := s.fetch(http.MethodPost, "/api/rooms", `{"name":"Ada"}`, "Origin", origin)
		if (err == nil) != allowed || (status == http.StatusOK) != allowed {
			t.Errorf("%s: socket %v, call %d", origin, err, status)
		}
	}
}

func TestBadMessages(t *testing.T) {
	s := start(t, Config{})
	ticket := s.room(protocol.NewRoom{})
	conn := s.dial(ticket)
	for message, cause := range map[string]string{
		`{"type":`:                     "not a JSON object",
		`[]`:                           "not a JSON object",
		`{"type":"swap","seat":"one"}`: "field seat",
		`{"type":"hello"}`:             "Only the first",
		`{"type":"dance"}`:             "unknown",
		`{"id":"` + strings.Repeat("x", 41) + `"}`: "at most 40",
	} {
		s.check(conn.Write(s.ctx, websocket.MessageText, []byte(message)))
		s.wantRefusal(s.next(conn, protocol.Refused).Error, protocol.BadRequest, cause)
	}
	s.check(client.Send(conn, "", protocol.Say{Text: strings.Repeat("x", largestMessage)}))
	s.wantRefusal(s.next(conn, protocol.Goodbye).Error, protocol.BadRequest, "at most 32768 bytes")

	s.wantRefusal(s.next(s.dial(protocol.Ticket{Room: ticket.Room, Token: "short"}), protocol.Goodbye).Error, protocol.BadRequest, "incomplete")
	for first, cause := range map[string]string{`{"type":"hello","version":2}`: "speaks version 1", `{"type":"pass"}`: "must be a hello"} {
		conn, _, err := websocket.Dial(s.ctx, s.url+"/api/rooms/"+ticket.Room+"/socket", nil) //nolint:bodyclose // Dial closes it.
		s.check(err)
		s.check(conn.Write(s.ctx, websocket.MessageText, []byte(first)))
		if goodbye := s.next(conn, protocol.Goodbye).Error; !strings.Contains(goodbye.Message, cause) {
			t.Errorf("%s: %v", first, goodbye)
		}
		_ = conn.CloseNow()
	}
	_, err := client.Post[protocol.Replay](s.ctx, s.url+"/api/replay", protocol.RecordQuery{Record: strings.Repeat(" ", 1<<20)})
	s.wantRefusal(err, protocol.BadRequest, "over the limit")
}

func TestAClassOfThirtyFitsBehindOneAddress(t *testing.T) {
	s := start(t, Config{})
	for range 30 {
		for range 25 {
			status, _ := s.fetch(http.MethodGet, "/", "")
			equal(t, status, http.StatusOK)
		}
		// Each pupil tries the tutorial and a game against bots, in two tabs, and types a question.
		s.room(protocol.NewRoom{Script: faces})
		ticket := s.room(protocol.NewRoom{Bots: []string{"easy", "easy"}, Start: true})
		s.connect(ticket)
		tab, question := s.connect(ticket), "do you have any red 5s?"
		for i := range question {
			_, err := tab.Try(s.ctx, protocol.Read{Text: question[:i]})
			s.check(err)
		}
	}
}

// untilRefused repeats a request, which must pass at least allowed times and then be limited.
func (s *site) untilRefused(allowed int, cause string, request func() error) {
	s.Helper()
	for i := range allowed * 20 {
		if err := request(); err != nil {
			s.wantRefusal(err, protocol.Limited, cause)
			if i < allowed {
				s.Errorf("refused after %d, want %d", i, allowed)
			}
			return
		}
	}
	s.Errorf("never refused with %q", cause)
}

func TestRoomsAndSocketsPerAddress(t *testing.T) {
	s := start(t, Config{})
	var tickets []protocol.Ticket
	s.untilRefused(roomPace.burst, "Too many rooms", func() error {
		ticket, err := client.Post[protocol.Ticket](s.ctx, s.url+"/api/rooms", protocol.NewRoom{Name: "Ada"})
		tickets = append(tickets, ticket)
		return err
	})
	opened := 0
	s.untilRefused(socketsPerAddress, "Close some tabs", func() error {
		opened++
		if m := s.next(s.dial(protocol.Ticket{Room: tickets[opened%10].Room}), protocol.Update, protocol.Goodbye); m.Error != nil {
			return m.Error
		}
		return nil
	})
}

func TestMessagesAndChatArePaced(t *testing.T) {
	s := start(t, Config{MaxSockets: 2})
	ticket := s.room(protocol.NewRoom{})
	for cause, q := range map[string]protocol.Request{"Too many requests": protocol.Sync{}, "chatting too fast": protocol.Say{Text: "hi"}} {
		session := s.connect(ticket)
		s.untilRefused(chatPace.burst, cause, func() error {
			_, err := session.Try(s.ctx, q)
			return err
		})
	}
	s.wantRefusal(s.next(s.dial(ticket), protocol.Goodbye).Error, protocol.Limited, "server is full")
}

func noPages(func(context.Context, string) string) http.Handler { return http.NotFoundHandler() }

func TestRequestsArePacedByAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := Config{Metrics: metrics.New(), Log: slog.Default(), Pages: noPages}
		routes := (&server{Config: c, visitors: newVisitors(c, pools{})}).routes()
		served := func(from string, requests int) (n int) {
			for range requests {
				r, w := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
				r.RemoteAddr = from
				if routes.ServeHTTP(w, r); w.Code != http.StatusTooManyRequests {
					n++
				}
			}
			return n
		}
		equal(t, served("192.0.2.1:9", 2100), 2000)
		equal(t, served("192.0.2.2:9", 10), 10)
		time.Sleep(time.Second)
		equal(t, served("192.0.2.1:9", 200), 100)
	})
}

func TestSilentConnectionsAreLimited(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	vs := newVisitors(Config{Log: slog.New(slog.DiscardHandler)}, pools{})
	vs.at(netip.MustParseAddr("127.0.0.1")).connections.most = 1
	guarded := vs.guard(listener)
	defer guarded.Close()
	dial := func() net.Conn {
		conn, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close() })
		_ = conn.SetDeadline(time.Now().Add(time.Minute))
		return conn
	}
	accepted := make(chan net.Conn, 2)
	go func() {
		for conn, err := guarded.Accept(); err == nil; conn, err = guarded.Accept() {
			accepted <- conn
		}
	}()
	dial()
	if _, err := dial().Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Fatalf("past the limit: %v", err)
	}
	_ = (<-accepted).Close()
	dial()
	_ = (<-accepted).Close()
}

func TestOnlyANamedProxyIsBelieved(t *testing.T) {
	vs := newVisitors(Config{Log: slog.New(slog.DiscardHandler), Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}, pools{})
	from := func(peer string, forwarded ...string) *http.Request {
		return &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": forwarded}}
	}
	for want, r := range map[string]*http.Request{
		"192.0.2.1":   from("192.0.2.1:9", "198.51.100.7"),
		"192.0.2.2":   from("10.0.0.1:9", "198.51.100.7, 192.0.2.2"),
		"192.0.2.3":   from("[::ffff:10.0.0.1]:9", "198.51.100.7", "192.0.2.3:77, 10.0.0.2"),
		"10.0.0.4":    from("10.0.0.4:9", "198.51.100.7, nonsense"),
		"10.0.0.5":    from("10.0.0.5:9"),
		"2001:db8::1": from("10.0.0.1:9", "2001:db8::1"),
	} {
		equal(t, fmt.Sprint(vs.address(r)), want)
	}
	if vs.of(from("[2001:db8::1]:9")) != vs.of(from("[2001:db8::2]:9")) || vs.of(from("192.0.2.1:9")) == vs.of(from("192.0.2.2:9")) {
		t.Error("a visitor is one IPv4 address, or one IPv6 /64")
	}
}
