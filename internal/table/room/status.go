package room

import (
	"context"
	"errors"
	"slices"

	"diplomat/internal/table/protocol"
)

// Status describes a room in brief, without bringing it into memory. Reading
// its log is paid for from the budget.
func (h *Hub) Status(ctx context.Context, budget Budget, ticket protocol.Ticket) (protocol.RoomStatus, error) {
	status := protocol.RoomStatus{Room: ticket.Room, Phase: protocol.Gone, Names: []string{}}
	var s state
	id, err := parseID(ticket.Room)
	if r := h.inMemory(id); r != nil {
		s = r.snapshot()
	}
	if err == nil && s.events == 0 {
		err = budget.Spend(ctx, Listing, func(ctx context.Context) error { return h.load(ctx, id, &s, nil) })
	}
	if err == nil {
		s.describe(&status, keyOf(ticket.Token))
	} else if errors.Is(err, errNotFound) || errors.Is(err, errDamaged) {
		err = nil
	}
	return status, err
}

func (s *state) describe(status *protocol.RoomStatus, k key) {
	if status.Closed = s.shut; s.shut {
		return
	}
	status.Phase, status.Updated = s.phase, s.updated.UnixMilli()
	status.Tutorial, status.Practice, status.OneDevice = s.script != nil, s.practice, s.oneDevice
	status.You, status.Turn, status.Names = s.seatOf(k), s.turn(), s.names()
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
			if r := s.lastResult(); slices.Contains(r.players[:], keyOf(q.Token)) {
				found.Record = s.record
			}
		})
	}
	if err == nil && (found.Record == "" || s.shut) {
		return protocol.GameRecord{}, protocol.Errorf(protocol.NotFound, "You finished no game %d in that room.", q.Number)
	}
	return found, err
}
