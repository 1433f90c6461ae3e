//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/coder/websocket"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/servertest"
)

const players = 4

// table is one room's four people. To leave the CPU to the servers, they keep
// their last state as bytes, and decode it only to choose an action.
type table struct {
	random   *rand.Rand
	conns    [players]*websocket.Conn
	requests int
	delays   []time.Duration

	mu     sync.Mutex
	states [players][]byte
	// awaited is text that every seat's state must have. The last to see it reports the time.
	awaited []byte
	waiting [players]bool
	arrived chan time.Time
	failed  chan error
}

// openTable seats four people, spread over the nodes, and deals.
func openTable(ctx context.Context, nodes []*servertest.Node, number int) (*table, error) {
	t := &table{random: rand.New(rand.NewPCG(uint64(number), 0)), arrived: make(chan time.Time, 1), failed: make(chan error, 1)}
	ticket, err := client.Post[protocol.Ticket](ctx, nodes[0].URL+"/api/rooms", protocol.NewRoom{Name: "Player 1"})
	if err != nil {
		return nil, err
	}
	for i := range t.conns {
		conn, err := client.Dial(ctx, nodes[(number+i)%len(nodes)].URL, ticket)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
		t.conns[i], ticket.Token = conn, ""
		for _, q := range []protocol.Request{protocol.Join{Name: fmt.Sprint("Player ", i+1)}, protocol.SetAutoClaim{}} {
			if err := call(conn, q); err != nil {
				return nil, err
			}
		}
		go t.listen(i)
	}
	_, err = t.send(ctx, 1, protocol.Start{}, `"step":0,`)
	return t, err
}

func call(conn *websocket.Conn, q protocol.Request) error {
	err := client.Send(conn, "", q)
	for data := []byte(nil); err == nil && !isA(data, protocol.Ack); {
		data, err = read(conn, new(bytes.Buffer))
	}
	return err
}

func read(conn *websocket.Conn, buffer *bytes.Buffer) ([]byte, error) {
	_, message, err := conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	buffer.Reset()
	if _, err = buffer.ReadFrom(message); isA(buffer.Bytes(), protocol.Refused) || isA(buffer.Bytes(), protocol.Goodbye) {
		err = fmt.Errorf("the server said %s", buffer)
	}
	return buffer.Bytes(), err
}

func isA(data []byte, kind protocol.MessageType) bool {
	return bytes.HasPrefix(data, []byte(`{"type":"`+kind))
}

func (t *table) listen(i int) {
	var buffer bytes.Buffer
	for {
		data, err := read(t.conns[i], &buffer)
		if err != nil {
			select {
			case t.failed <- err:
			default:
			}
			return
		}
		if !isA(data, protocol.Update) {
			continue
		}
		t.mu.Lock()
		t.states[i] = append(t.states[i][:0], data...)
		if t.waiting[i] && bytes.Contains(data, t.awaited) {
			if t.waiting[i] = false; t.waiting == [players]bool{} {
				t.arrived <- time.Now()
			}
		}
		t.mu.Unlock()
	}
}

// send makes a request, and returns when the last seat saw its effect.
func (t *table) send(ctx context.Context, seat int, q protocol.Request, effect string) (time.Time, error) {
	t.mu.Lock()
	t.awaited, t.waiting = []byte(effect), [players]bool{true, true, true, true}
	t.mu.Unlock()
	t.requests++
	if err := client.Send(t.conns[seat-1], fmt.Sprint("load-", t.requests), q); err != nil {
		return time.Time{}, err
	}
	select {
	case at := <-t.arrived:
		return at, nil
	case err := <-t.failed:
		return time.Time{}, err
	case <-ctx.Done():
		return time.Time{}, ctx.Err()
	}
}

func (t *table) state(seat int) (*protocol.State, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var m protocol.Message
	err := json.Unmarshal(t.states[seat-1], &m)
	return m.State, err
}
