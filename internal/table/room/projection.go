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
	return s.project(), nil
}

// annotate adds what follows from a change's events.
func annotate(c *Change, before, after *state) {
	c.Alerts = after.alertsSince(before)
	if p := after.project(); !p.equal(before.project()) {
		c.Projection = &p
	}
}

// slowRest is how long a slow room is kept before and after its games, since its people look in seldom.
const slowRest = 30 * day

func (s *state) project() Projection {
	p := Projection{Phase: s.phase, Names: s.names()}
	switch {
	case s.shut:
		p.Phase = Closed
	case s.settings.Slow:
		if p.Keep = slowRest; s.phase == protocol.Playing {
			p.Keep = protocol.SlowKeptDays * day
		}
		// No chore of a slow room depends on the wait for a stand-in.
		if next, found := s.nextChore(0); found && next.do == nil {
			// The node that stored this goes on to move the bot, so the others leave it time.
			p.Due = next.due.Add(followerLag)
		} else if found {
			p.Due = next.due
		}
	}
	return p
}

func (p Projection) equal(q Projection) bool {
	return p.Phase == q.Phase && p.Due.Equal(q.Due) && p.Keep == q.Keep && slices.Equal(p.Names, q.Names)
}
