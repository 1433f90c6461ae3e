// Package client speaks the socket protocol from the player's side, for
// outside bots, tests and the load program.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/coder/websocket"

	"diplomat/internal/table/protocol"
)

const (
	largestState = 64 << 20
	dialTime     = 30 * time.Second
)

// Unpunctuated drops the spaces, quotes, brackets and stops that a sentence puts round a link or a room's name.
func Unpunctuated(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '[' })
}

// ParseLink splits a room's link into its server, room and, if it is a private link, token.
func ParseLink(link string) (server string, ticket protocol.Ticket, err error) {
	link = Unpunctuated(link)
	if !strings.Contains(link, "://") {
		link = "http://" + link
	}
	// No part of a link depends on its letter case.
	u, err := url.Parse(strings.ToLower(link))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.Query().Get("room") == "" {
		return "", ticket, errors.New("that is not a room's link, which looks like http://HOST/table/?room=ROOM")
	}
	private, _ := url.ParseQuery(u.Fragment)
	return u.Scheme + "://" + u.Host, protocol.Ticket{Room: u.Query().Get("room"), Token: strings.ToUpper(private.Get("seat"))}, nil
}

// Post makes an HTTP call. A refusal comes back as a *protocol.Error.
func Post[Out any](ctx context.Context, address string, in any) (out Out, err error) {
	body, err := json.Marshal(in)
	if err != nil {
		return out, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return out, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return out, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		err = json.NewDecoder(response.Body).Decode(&out)
		return out, err
	}
	refusal := new(protocol.Error)
	if json.NewDecoder(response.Body).Decode(refusal) != nil {
		return out, fmt.Errorf("the server answered %s", response.Status)
	}
	return out, refusal
}

// Dial opens a room's socket and says hello.
func Dial(ctx context.Context, server string, ticket protocol.Ticket) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTime)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, server+"/api/rooms/"+url.PathEscape(ticket.Room)+"/socket", nil) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(largestState)
	if err := Send(conn, "", protocol.Hello{Version: protocol.Version, Token: ticket.Token}); err != nil {
		_ = conn.CloseNow()
		return nil, err
	}
	return conn, nil
}

// Send writes one request.
func Send(conn *websocket.Conn, id string, q protocol.Request) error {
	data, err := protocol.WriteRequest(id, q)
	if err != nil {
		return err
	}
	return conn.Write(context.Background(), websocket.MessageText, data)
}

// Passing reports whether an error may clear up by itself.
func Passing(err error) bool {
	refusal, refused := errors.AsType[*protocol.Error](err)
	return !refused || refusal.Code == protocol.Unavailable || refusal.Code == protocol.Limited
}
