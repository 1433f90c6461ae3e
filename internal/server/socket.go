package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"runtime/debug"
	"time"

	"github.com/coder/websocket"

	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

const (
	helloWithin = 10 * time.Second
	longestID   = 40
)

var (
	tokenForm   = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)
	errTooLarge = protocol.Errorf(protocol.BadRequest, "A message can have at most %d bytes.", largestMessage)
)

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
		l := s.newLine(conn, v.messages)
		defer l.wait()
		defer context.AfterFunc(s.stopping, func() { l.Hangup(room.ErrStopping) })()
		defer func() {
			if cause := recover(); cause != nil {
				l.Hangup(fmt.Errorf("%v\n%s", cause, debug.Stack()))
			}
		}()
		l.Hangup(s.converse(l, v, id))
	}()
}

// converse runs a socket, and returns the reason for the goodbye.
func (s *server) converse(l *line, v *visitor, roomID string) error {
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

	token, err := greet(l)
	if err != nil {
		return err
	}
	l.Send(&protocol.Message{Type: protocol.Welcome, Token: token, Server: &s.info})
	client, err := s.hub.Attach(roomID, token, l)
	if err != nil {
		return err
	}
	defer client.Detach()

	messages, chat := socketPace.limiter(s.NoAddressLimits), chatPace.limiter(s.NoAddressLimits)
	refusals := refusalPace.limiter(false)
	for {
		data, err := l.read()
		if err != nil {
			return err
		}
		q, err := readRequest(data)
		var prepared room.Request
		switch {
		case !messages.AllowN(time.Now(), costOf(q)) || !v.messages.Allow():
			if err = errTooFast; !refusals.Allow() {
				return err
			}
		case q.Type == protocol.Say && !chat.Allow():
			err = errChatTooFast
		case err == nil:
			prepared, err = s.prepare(v, q)
		}
		if err != nil {
			l.Send(&protocol.Message{Type: protocol.Refused, ID: q.ID, Error: s.refusal(err)})
		} else {
			client.Handle(prepared)
		}
	}
}

// prepare reads a request, on the visitor's ration if it has a question.
func (s *server) prepare(v *visitor, q protocol.Request) (prepared room.Request, err error) {
	read := func() error {
		prepared, err = room.Prepare(q)
		return err
	}
	switch q.Type {
	case protocol.Read:
		err = v.drafts.spend(s.stopping, read)
	case protocol.Ask:
		err = v.questions.spend(s.stopping, read)
	default:
		err = read()
	}
	return prepared, err
}

// greet reads the hello, and returns the client's token or a new one.
func greet(l *line) (string, error) {
	errNoHello := protocol.Errorf(protocol.BadRequest, "The first message must be a hello, within %v.", helloWithin)
	late := time.AfterFunc(helloWithin, func() {
		l.Hangup(protocol.Errorf(protocol.Unavailable, "No hello came within %v.", helloWithin))
	})
	defer late.Stop()
	data, err := l.read()
	if err != nil {
		return "", err
	}
	switch hello, err := readRequest(data); {
	case err != nil || hello.Type != protocol.Hello:
		return "", errNoHello
	case hello.Version != protocol.Version:
		return "", protocol.Errorf(protocol.WrongVersion, "This server speaks version %d of the protocol, not %d.", protocol.Version, hello.Version)
	case hello.Token == "":
		return room.NewToken(), nil
	case !tokenForm.MatchString(hello.Token):
		return "", protocol.Errorf(protocol.BadRequest, "This seat link is incomplete. Copy the whole of it again.")
	default:
		return hello.Token, nil
	}
}

func readRequest(data []byte) (q protocol.Request, err error) {
	err = decode(data, &q)
	if len(q.ID) > longestID {
		return q, protocol.Errorf(protocol.BadRequest, "An id can have at most %d bytes.", longestID)
	}
	return q, err
}

var errHungUp = errors.New("the socket is closed")

func (l *line) read() ([]byte, error) {
	_, message, err := l.conn.Reader(context.Background())
	if err != nil {
		return nil, errHungUp
	}
	data, err := io.ReadAll(io.LimitReader(message, largestMessage+1))
	switch {
	case err != nil || l.closing.Load():
		return nil, errHungUp
	case len(data) > largestMessage:
		return nil, errTooLarge
	}
	return data, nil
}
