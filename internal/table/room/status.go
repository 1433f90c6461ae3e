package room

import (
	"context"
	"errors"
	"strings"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// Status describes a room in brief, without bringing it into memory. Reading
// its log is paid for from the budget.
func (h *Hub) Status(ctx context.Context, budget Budget, ticket protocol.Ticket) (protocol.RoomStatus, error) {
	status := protocol.RoomStatus{Room: ticket.Room, Phase: protocol.Gone, Names: []string{}}
	id := strings.ToLower(ticket.Room)
	if !roomID.MatchString(id) {
		return status, nil
	}
	if r := h.inMemory(id); r != nil {
		r.mu.Lock()
		known := r.state.events > 0
		if known {
			r.state.describe(&status, keyOf(ticket.Token))
		}
		r.mu.Unlock()
		if known {
			return status, nil
		}
	}
	var s state
	err := budget.Spend(ctx, Listing, func(context.Context) error { return h.load(id, &s) })
	if err == nil {
		s.describe(&status, keyOf(ticket.Token))
	} else if errors.Is(err, errNotFound) || errors.Is(err, errDamaged) {
		err = nil
	}
	return status, err
}

func (s *state) describe(status *protocol.RoomStatus, k key) {
	status.Phase, status.Tutorial, status.Updated = s.phase, s.script != nil, s.updated.UnixMilli()
	status.You, status.Turn, status.Names = s.seatOf(k), s.turn(), s.names()
	if s.phase == protocol.Lobby {
		return
	}
	public := s.history.Public()
	for i := range s.size {
		status.Sets = append(status.Sets, public.Sets(table.Seat(i+1)).Len())
	}
	for _, winner := range public.Winners() {
		status.Winners = append(status.Winners, int(winner))
	}
}
