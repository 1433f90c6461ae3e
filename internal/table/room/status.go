package room

import (
	"context"
	"errors"
	"time"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

// peek returns a room's state without bringing it into memory. Reading its log is paid for from the budget.
func (h *Hub) peek(ctx context.Context, budget Budget, name string) (s state, err error) {
	id, err := parseID(name)
	if r := h.inMemory(id); r != nil {
		s = r.snapshot()
	}
	if err == nil && s.events == 0 {
		err = budget.Spend(ctx, Studying, func(ctx context.Context) error { return h.load(ctx, id, &s, nil) })
	}
	return s, err
}

// HostName is the name of whoever owns a room, or nothing.
func (h *Hub) HostName(ctx context.Context, budget Budget, name string) string {
	s, err := h.peek(ctx, budget, name)
	if err != nil || s.shut || s.owner() == 0 {
		return ""
	}
	return s.seat(s.owner()).name
}

// Status describes a room in brief.
func (h *Hub) Status(ctx context.Context, budget Budget, ticket protocol.Ticket) (protocol.RoomStatus, error) {
	status := protocol.RoomStatus{Room: ticket.Room, Phase: protocol.Gone, Names: []string{}}
	s, err := h.peek(ctx, budget, ticket.Room)
	var gone error
	switch {
	case err == nil && s.shut:
		status.Closed, gone = true, errShut
	case err == nil:
		s.describe(&status, keyOf(ticket.Token), time.Now())
	case errors.Is(err, errNotFound):
		status.Expired, gone = true, errExpired
	case errors.Is(err, errDamaged):
		gone = errDamaged
	default:
		return status, err
	}
	if why, ok := errors.AsType[*protocol.Error](gone); ok {
		status.Reason, status.ReasonWords = why.Message, why.Words
	}
	return status, nil
}

func (s *state) describe(status *protocol.RoomStatus, k key, now time.Time) {
	status.Phase, status.Updated = s.phase, s.updated.UnixMilli()
	status.Tutorial, status.Practice, status.OneDevice = s.script != nil, s.practice, s.oneDevice
	status.You, status.Turn, status.Names = s.seatOf(k), s.turn(), s.names()
	status.Slow, status.Strangers, status.Queued = s.settings.Slow, s.strangers, s.placeInQueue(k) >= 0
	status.StandIn = status.You != 0 && s.seat(status.You).bot != ""
	if due, ticking := s.clockDue(0); s.running() {
		status.ClockMs = msUntil(now, due, ticking)
	}
	for _, r := range s.results {
		status.Games = append(status.Games, r.seenBy(k))
	}
	switch s.phase {
	case protocol.Playing:
		status.Sets = s.setsTaken()
	case protocol.Over:
		r := s.lastResult()
		status.Names, status.Sets, status.Winners = r.Names, r.Sets, r.Winners
	}
}

// Record finds the record of a finished game, for someone who played in it.
func (h *Hub) Record(ctx context.Context, q protocol.GameQuery) (protocol.GameRecord, error) {
	var s state
	var found protocol.GameRecord
	id, err := parseID(q.Room)
	if err == nil {
		err = h.load(ctx, id, &s, func() {
			if s.phase != protocol.Over || s.deals != q.Number {
				return
			}
			if s.lastResult().seenBy(keyOf(q.Token)).Seat != 0 {
				found.Record = s.record
			}
		})
	}
	if err == nil && (found.Record == "" || s.shut) {
		return protocol.GameRecord{}, protocol.Refuse(protocol.NotFound, message.New("refusal.noSuchGame", "number", q.Number))
	}
	return found, err
}
