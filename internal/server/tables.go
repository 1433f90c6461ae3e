package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

var errNoOpenTables = protocol.Refuse(protocol.Forbidden, message.New("refusal.noOpenTables"))

func (s *server) openTable(w http.ResponseWriter, r *http.Request) {
	v := s.visitors.of(r)
	if !v.calls.enter() {
		s.refuse(w, errTooFast)
		return
	}
	defer v.calls.leave()
	var q protocol.TableQuery
	var ticket protocol.Ticket
	err := readJSON(w, r, largestMessage, &q)
	if err == nil {
		// A seat costs as much of an address's allowance as a room does.
		err = v.Spend(r.Context(), room.Making, func(ctx context.Context) (err error) {
			ticket, err = s.seatStranger(ctx, q)
			return err
		})
	}
	if err != nil {
		s.refuse(w, err)
		return
	}
	body, _ := json.Marshal(ticket) // It is plain data.
	reply(w, body)
}

// seatStranger gives a seat at the one table of that tempo that is filling, and opens the next when that is dealt.
func (s *server) seatStranger(ctx context.Context, q protocol.TableQuery) (protocol.Ticket, error) {
	if s.NoOpenTables {
		return protocol.Ticket{}, errNoOpenTables
	}
	ticket := protocol.Ticket{Token: q.Token}
	if q.Token == "" {
		ticket.Token = room.NewToken()
	}
	for {
		filling, previous, err := s.Store.OpenTable(ctx, q.Slow)
		if err != nil {
			return ticket, err
		}
		tables := []string{filling}
		if q.Token != "" {
			// An earlier try, perhaps on another node, may have taken that table's last seat.
			tables = []string{previous, filling}
		}
		for _, ticket.Room = range tables {
			if err := s.hub.SeatStranger(ticket); !errors.Is(err, room.ErrNoSeat) {
				return ticket, err
			}
		}
		next, err := s.hub.MakeOpenTable(q.Slow)
		if err == nil {
			err = s.Store.ReplaceOpenTable(ctx, q.Slow, filling, next)
		}
		if err != nil {
			return ticket, err
		}
	}
}
