package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

const (
	standIn = 30 * time.Second
	// faces deals three hands of court cards. Seat 1 plays first.
	faces = "players 3\nranks JQK\ndealer 3\nhand 1 JC,JD,QC,KS\nhand 2 JH,QD,QH,KC\nhand 3 JS,QS,KD,KH\n"
)

// club is a hub on a log in memory, with a clock that tests move at will.
type club struct {
	*testing.T
	logs memoryLog
	hub  *Hub
	room string
}

func inClub(t *testing.T, test func(c *club)) {
	synctest.Test(t, func(t *testing.T) {
		c := &club{T: t}
		c.open()
		defer c.shut()
		test(c)
	})
}

func (c *club) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *club) open() {
	c.hub = NewHub(Config{Log: &c.logs, Logger: slog.New(slog.NewTextHandler(c.Output(), nil)), StandIn: standIn})
}

func (c *club) shut() {
	c.hub.Close()
	synctest.Wait()
}

func (c *club) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (c *club) make(order protocol.NewRoom) *guest {
	c.Helper()
	order.Name = "Ada"
	ticket, err := c.hub.Create(c.Context(), Unlimited, order)
	c.check(err)
	c.room = ticket.Room
	return c.connect(ticket.Token)
}

// trio seats three people, who claim for themselves, and deals a record.
func (c *club) trio(record string, settings protocol.SettingsChange) (ada, bo, cy *guest) {
	game, err := table.ReadGame(record)
	c.check(err)
	settings.Ranks = new(game.View(0).Options().Ranks.String())
	ada = c.make(protocol.NewRoom{Bots: []string{"", ""}, Settings: &settings})
	bo, cy = c.join("Bo"), c.join("Cy")
	for _, g := range []*guest{ada, bo, cy} {
		g.do(`autoClaim`)
	}
	r := ada.client.room
	r.mu.Lock()
	defer r.mu.Unlock()
	c.check(r.commit(func(tx *transaction) error { tx.dealOut(game); return nil }))
	r.schedule(nil)
	return ada, bo, cy
}

func (c *club) join(name string) *guest {
	c.Helper()
	g := c.connect(NewToken())
	g.do(`join "name":%q`, name)
	return g
}

func (c *club) connect(token string) *guest {
	c.Helper()
	g := &guest{club: c, token: token}
	var err error
	g.client, err = c.attach(c.room, g)
	c.check(err)
	return g
}

func (c *club) attach(room string, g *guest) (*Client, error) {
	return c.hub.Attach(room, protocol.Hello{Version: protocol.Version, Token: g.token}, g, Unlimited)
}

func (c *club) log() []string {
	events, err := c.logs.Load(c.Context(), c.room, 0)
	c.check(err)
	return events
}

// guest is a client that keeps what it is sent, as a page does.
type guest struct {
	*club
	token  string
	client *Client

	mu       sync.Mutex
	received []string
	latest   protocol.State
	answer   protocol.Message
	goodbye  error
}

func (g *guest) Send(sent *protocol.Message) {
	if sent.Type == protocol.Welcome {
		return
	}
	data, _ := json.Marshal(sent)
	var m protocol.Message
	_ = json.Unmarshal(data, &m)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.received = append(g.received, string(data))
	if m.State == nil {
		g.answer = m
		return
	}
	if !m.State.Reset {
		m.State.Events = slices.Concat(g.latest.Events, m.State.Events)
		m.State.Chat = slices.Concat(g.latest.Chat, m.State.Chat)
		if m.State.Game != nil && m.State.Game.Record == "" {
			m.State.Game.Record = g.latest.Game.Record
		}
	}
	g.latest = *m.State
}

func (g *guest) Hangup(why error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.goodbye = why
}

func (g *guest) hungUp() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.goodbye
}

func (g *guest) lastAnswer() protocol.Message {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.answer
}

func (g *guest) messages() []string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.received)
}

func (g *guest) state() protocol.State {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.latest
}

func (g *guest) lines() (lines []string) {
	for _, e := range g.state().Events {
		lines = append(lines, strings.TrimSpace(e.Line+" "+string(e.By)))
	}
	return lines
}

// try sends a request written as its type and then its other fields in JSON.
func (g *guest) try(format string, args ...any) (protocol.Message, error) {
	g.Helper()
	kind, fields, _ := strings.Cut(fmt.Sprintf(format, args...), " ")
	if fields != "" {
		fields = "," + fields
	}
	id, q, err := protocol.ReadRequest(fmt.Appendf(nil, `{"type":%q%s}`, kind, fields))
	if err != nil {
		return protocol.Message{}, err
	}
	return g.send(id, q)
}

func (g *guest) send(id string, q protocol.Request) (protocol.Message, error) {
	g.client.Handle(id, q)
	synctest.Wait()
	answer := g.lastAnswer()
	if answer.Error != nil {
		return answer, answer.Error
	}
	return answer, nil
}

func (g *guest) do(format string, args ...any) protocol.Message {
	g.Helper()
	m, err := g.try(format, args...)
	g.check(err)
	return m
}

// refused checks the cause of a refusal, and that it stored nothing.
func (g *guest) refused(cause, request string) {
	g.Helper()
	before := len(g.log())
	if _, err := g.try("%s", request); err == nil || !strings.Contains(err.Error(), cause) {
		g.Errorf("%s: got %v, want a refusal with %q", request, err, cause)
	}
	equal(g.T, len(g.log()), before)
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	a, _ := json.Marshal(got)
	b, _ := json.Marshal(want)
	if string(a) != string(b) {
		t.Fatalf("got  %s\nwant %s", a, b)
	}
}

func codeOf(err error) protocol.Code {
	if refusal, ok := errors.AsType[*protocol.Error](err); ok {
		return refusal.Code
	}
	return ""
}

func namesIn(s protocol.State) (names []string) {
	for _, seat := range s.Seats {
		names = append(names, seat.Name)
	}
	return names
}
