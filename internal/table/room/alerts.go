package room

import (
	"context"
	"time"

	"diplomat/internal/table/protocol"
)

// Alert is news for a player who is away. It holds nothing that a spectator may not see.
type Alert struct {
	// To is the player, as [Hub.Player] names them.
	To          string
	Title, Body string
	// Life is how long it is worth delivering. A later alert of the same room replaces it.
	Life time.Duration
}

// Player names the holder of a seat, for their alerts. It refuses a ticket that has no seat.
func (h *Hub) Player(ctx context.Context, budget Budget, ticket protocol.Ticket) (room, player string, err error) {
	if room, err = parseID(ticket.Room); err != nil {
		return "", "", err
	}
	// The seat may have just been taken on another node, so the copy in memory will not do.
	var s state
	if err := budget.Spend(ctx, Studying, func(ctx context.Context) error { return h.load(ctx, room, &s, nil) }); err != nil {
		return "", "", Worded(err)
	}
	k := keyOf(ticket.Token)
	if s.shut || s.seatOf(k) == 0 {
		return "", "", errWatching
	}
	return room, string(k), nil
}
