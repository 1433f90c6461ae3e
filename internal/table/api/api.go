// Package api has the calls that a page makes outside any room. The server
// answers them under /api/, and a browser can answer them itself.
package api

import (
	"context"
	"encoding/json"
	"reflect"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
	"diplomat/table"
)

// The largest bodies, in bytes.
const (
	// LargestMessage holds the longest question with every character written as an escape.
	LargestMessage = 32 << 10
	largestOrder   = 128 << 10
	largestRecord  = 1 << 20
)

// Calls lists the calls by name.
var Calls = map[string]Call{
	"rooms":  newCall(largestOrder, makeRoom),
	"status": newCall(LargestMessage, statuses),
	"record": newCall(LargestMessage, record),
	"read":   costly(LargestMessage, room.Typing, read),
	"replay": costly(largestRecord, room.Studying, study((*present.Study).Replay)),
	"review": costly(largestRecord, room.Studying, study((*present.Study).Review)),
}

// Call takes JSON, and gives JSON.
type Call struct {
	// Limit is the largest body that a server should accept.
	Limit  int64
	Answer func(ctx context.Context, hub *room.Hub, budget room.Budget, body []byte) (json.RawMessage, error)
	// In and Out are types of package protocol, for the generated TypeScript.
	In, Out reflect.Type
}

func newCall[In, Out any](limit int64, answer func(context.Context, *room.Hub, room.Budget, In) (Out, error)) Call {
	return Call{limit, func(ctx context.Context, hub *room.Hub, budget room.Budget, body []byte) (json.RawMessage, error) {
		// A long record's JSON, coming and going, costs as much as the work on it.
		coding := room.Unlimited
		if len(body) > LargestMessage {
			coding = budget
		}
		var in In
		if err := coding.Spend(ctx, room.Studying, func(context.Context) error { return protocol.Decode(body, &in) }); err != nil {
			return nil, room.Worded(err)
		}
		out, err := answer(ctx, hub, budget, in)
		if err != nil {
			return nil, room.Worded(err)
		}
		var encoded json.RawMessage
		err = coding.Spend(ctx, room.Studying, func(context.Context) (err error) {
			encoded, err = json.Marshal(out)
			return err
		})
		return encoded, room.Worded(err)
	}, reflect.TypeFor[In](), reflect.TypeFor[Out]()}
}

// costly makes a call that needs no room, and is paid for from the caller's budget.
func costly[In, Out any](limit int64, work room.Work, answer func(context.Context, In) (Out, error)) Call {
	return newCall(limit, func(ctx context.Context, _ *room.Hub, budget room.Budget, in In) (out Out, err error) {
		err = budget.Spend(ctx, work, func(ctx context.Context) error {
			out, err = answer(ctx, in)
			return err
		})
		return out, err
	})
}

func makeRoom(ctx context.Context, hub *room.Hub, budget room.Budget, order protocol.NewRoom) (ticket protocol.Ticket, err error) {
	err = budget.Spend(ctx, room.Making, func(ctx context.Context) error {
		ticket, err = hub.Create(ctx, budget, order)
		return err
	})
	return ticket, err
}

func statuses(ctx context.Context, hub *room.Hub, budget room.Budget, q protocol.StatusQuery) (protocol.Statuses, error) {
	all := protocol.Statuses{Rooms: []protocol.RoomStatus{}}
	if len(q.Rooms) > protocol.MaxStatuses {
		return all, protocol.Errorf(protocol.BadRequest, "Ask about at most %d rooms at once.", protocol.MaxStatuses)
	}
	for _, ticket := range q.Rooms {
		status, err := hub.Status(ctx, budget, ticket)
		if err != nil {
			return all, err
		}
		all.Rooms = append(all.Rooms, status)
	}
	return all, nil
}

func record(ctx context.Context, hub *room.Hub, budget room.Budget, q protocol.GameQuery) (found protocol.GameRecord, err error) {
	err = budget.Spend(ctx, room.Studying, func(ctx context.Context) error {
		found, err = hub.Record(ctx, q)
		return err
	})
	return found, err
}

func read(_ context.Context, q protocol.ReadQuery) (*protocol.Reading, error) {
	var ranks table.Ranks
	if err := ranks.UnmarshalText([]byte(q.Ranks)); err != nil {
		return nil, protocol.Because(protocol.BadRequest, err)
	}
	if len(q.Names) > table.MaxPlayers {
		return nil, protocol.Errorf(protocol.BadRequest, "A table has at most %d names.", table.MaxPlayers)
	}
	return present.Reading(q.Text, q.Lang, ranks, q.Names, nil), nil
}

// study reads a record and works on it.
func study[Out any](work func(*present.Study, context.Context) (Out, error)) func(context.Context, protocol.RecordQuery) (Out, error) {
	return func(ctx context.Context, q protocol.RecordQuery) (out Out, err error) {
		record, err := present.NewStudy(ctx, q)
		if err != nil {
			return out, err
		}
		return work(record, ctx)
	}
}
