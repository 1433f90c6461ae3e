package room

import (
	"context"
	"slices"
	"time"

	"diplomat/internal/table/protocol"
)

// The phases that only whoever runs the server sees.
const (
	Closed  protocol.Phase = "closed"
	Damaged protocol.Phase = "damaged"
)

// Projection is what a host keeps beside a log, so that it can find rooms without reading them.
type Projection struct {
	// Phase may also be Closed.
	Phase protocol.Phase
	Names []string
	// Due is when to call [Hub.Tend], or zero for never. A room that is due must not expire.
	Due time.Time
	// Keep is the least time to keep the room after its last event, however soon the host deletes others.
	Keep time.Duration
}

// Project reads a whole log. An error says what is damaged.
func Project(ctx context.Context, events []string) (Projection, error) {
	var s state
	if err := s.replay(ctx, events, nil); err != nil {
		return Projection{}, err
	}
	return s.project(defaultStandIn), nil
}

func (s *state) project(time.Duration) Projection {
	p := Projection{Phase: s.phase, Names: s.names()}
	if s.shut {
		p.Phase = Closed
	}
	return p
}

func (p Projection) equal(q Projection) bool {
	return p.Phase == q.Phase && p.Due.Equal(q.Due) && p.Keep == q.Keep && slices.Equal(p.Names, q.Names)
}
