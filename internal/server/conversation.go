package server

import (
	"context"
	"fmt"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/coder/websocket"

	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

const helloWithin = 10 * time.Second

var errTooLarge = protocol.Errorf(protocol.BadRequest, "A message can have at most %d bytes.", largestMessage)

func (s *server) openSocket(w http.ResponseWriter, r *http.Request) {
	s.sockets.Add(1)
	options := new(websocket.AcceptOptions)
	// Accept takes only our own host's pages, and a proxy may have changed the host.
	options.InsecureSkipVerify = s.PublicURL != "" && r.Header.Get("Origin") == s.PublicURL
	conn, err := websocket.Accept(w, r, options)
	if err != nil {
		s.sockets.Done()
		return
	}
	v, id := s.visitors.of(r), r.PathValue("room")
	// Returning frees the request and its deep stack.
	go func() {
		defer s.sockets.Done()
		ws := s.newSocket(conn, v.messages)
		defer ws.wait()
		defer context.AfterFunc(s.stopping, func() { ws.Hangup(room.ErrStopping) })()
		defer func() {
			if cause := recover(); cause != nil {
				ws.Hangup(fmt.Errorf("%v\n%s", cause, debug.Stack()))
			}
		}()
		ws.Hangup(s.converse(ws, v, id))
	}()
}

// converse runs a socket, and returns the reason for the goodbye.
func (s *server) converse(ws *socket, v *visitor, roomID string) error {
	// These are refused after the handshake, since a browser cannot see why one failed.
	if !v.messages.Allow() {
		return errTooFast
	}
	if !v.sockets.enter() {
		return errTooManySockets
	}
	defer v.sockets.leave()
	if !s.visitors.sockets.enter() {
		return errServerFull
	}
	defer s.visitors.sockets.leave()
	s.Metrics.Sockets.Inc()
	defer s.Metrics.Sockets.Dec()

	hello, err := greet(ws)
	if err != nil {
		return err
	}
	client, err := s.hub.Attach(roomID, hello, ws, v)
	if err != nil {
		return err
	}
	defer client.Detach()

	messages, chat := socketPace.limiter(s.NoAddressLimits), chatPace.limiter(s.NoAddressLimits)
	refusals := refusalPace.limiter(false)
	for {
		data, err := ws.read()
		if err != nil {
			return err
		}
		id, q, err := protocol.ReadRequest(data)
		_, chatting := q.(protocol.Say)
		switch {
		case !messages.AllowN(time.Now(), costOf(q)) || !v.messages.Allow():
			if err = errTooFast; !refusals.Allow() {
				return err
			}
		case chatting && !chat.Allow():
			err = errChatTooFast
		}
		if err != nil {
			ws.Send(&protocol.Message{Type: protocol.Refused, ID: id, Error: s.refusal(err)})
		} else {
			client.Handle(id, q)
		}
	}
}

// greet waits for the hello.
func greet(ws *socket) (hello protocol.Hello, err error) {
	errNoHello := protocol.Errorf(protocol.BadRequest, "The first message must be a hello, within %v.", helloWithin)
	late := time.AfterFunc(helloWithin, func() {
		ws.Hangup(protocol.Errorf(protocol.Unavailable, "No hello came within %v.", helloWithin))
	})
	defer late.Stop()
	data, err := ws.read()
	if err != nil {
		return hello, err
	}
	_, q, err := protocol.ReadRequest(data)
	hello, greeted := q.(protocol.Hello)
	if err != nil || !greeted {
		return hello, errNoHello
	}
	return hello, nil
}
