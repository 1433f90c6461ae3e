//go:build js && wasm

package main

import (
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

// socket is one of the page's connections to a room.
type socket struct {
	*game
	id     int
	client *room.Client
	// idle closes when the last job is done.
	idle chan struct{}
}

// inTurn runs a job after those before it, without waiting.
func (s *socket) inTurn(job func()) {
	before, done := s.idle, make(chan struct{})
	s.idle = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		job()
	}()
}

// handle takes the first frame as the hello.
func (s *socket) handle(frame string) {
	id, q, err := protocol.ReadRequest([]byte(frame))
	switch hello, _ := q.(protocol.Hello); {
	case err != nil:
	case s.client == nil:
		s.client, err = s.hub.Attach(s.room, hello, s, room.Unlimited)
	default:
		s.client.Handle(id, q)
	}
	if err != nil {
		s.Hangup(err)
	}
}

func (s *socket) detach() {
	if s.client != nil {
		s.client.Detach()
	}
}

// Send implements room.Connection.
func (s *socket) Send(m *protocol.Message) { s.page.tell("frame", m, s.id) }

// Hangup implements room.Connection. The page closes a socket that has said goodbye.
func (s *socket) Hangup(why error) {
	s.Send(&protocol.Message{Type: protocol.Goodbye, Error: room.Refusal(why)})
}
