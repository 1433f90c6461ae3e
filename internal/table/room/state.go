package room

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const keptRequests = 64

// state is what a room's log adds up to. Its slices are only ever appended to
// or replaced, so a copy can be changed and dropped without harm.
type state struct {
	journal
	charter
	seating
	conversation
	game
	standings
	waits
}

// journal is how far the log goes.
type journal struct {
	events, bytes int
	// last is the last event, as it is stored.
	last    string
	updated time.Time
}

// replay applies stored events, and calls each, if set, after every one. After an error the state is of no use.
func (s *state) replay(ctx context.Context, log []string, each func()) error {
	for _, stored := range log {
		if err := ctx.Err(); err != nil {
			return err
		}
		st, e, err := readEvent(stored)
		if err == nil {
			err = s.apply(st, e, stored)
		}
		if err != nil {
			return fmt.Errorf("event %d: %w", s.events+1, err)
		}
		if each != nil {
			each()
		}
	}
	return nil
}

func (s *state) apply(st stamp, e event, stored string) error {
	if _, first := e.(opened); first != (s.events == 0) {
		return errors.New("a room is opened once, first")
	}
	if st.From != 0 && st.Request != "" {
		if err := s.edit(st.From, func(p *seat) { p.requests = slide(p.requests, st.Request, keptRequests) }); err != nil {
			return err
		}
	}
	s.setTime(time.UnixMilli(st.At))
	wasRunning := s.running()
	if err := e.apply(s); err != nil {
		return err
	}
	if !wasRunning {
		s.resumedAt = s.updated
	}
	s.skipping = s.skipping && s.botToPlay()
	s.noteProgress(e)
	s.events, s.bytes, s.last = s.events+1, s.bytes+len(stored), stored
	return nil
}

// slide appends to a list that keeps only its last few items.
func slide[T any](list []T, item T, keep int) []T {
	return append(list[max(0, len(list)+1-keep):], item)
}
