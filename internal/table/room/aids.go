package room

import (
	"context"
	"time"

	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
)

const (
	mostAidsWaiting = 8
	longestAidWait  = 20 * time.Second
)

// aid handles a request for help, which is worked out from the sender's view
// alone. It is answered later, so that it holds up no move.
func aid(allowed func(s *state, me int) error, work func(protocol.Request, table.View, say.Roster) (protocol.Message, error)) handler {
	return func(c *Client, q request) {
		if c.aids.Add(1) > mostAidsWaiting {
			c.aids.Add(-1)
			c.answer(q, protocol.Message{}, errBusy)
			return
		}
		go func() {
			ctx, cancel := context.WithTimeout(c.ctx, longestAidWait)
			defer cancel()
			var m protocol.Message
			s := c.room.snapshot()
			me := s.seatOf(c.key)
			err := allowed(&s, me)
			if err == nil {
				err = c.room.jobs.Do(ctx, func(context.Context) (err error) {
					defer c.room.hub.survive(c.room.id, &err)
					m, err = work(q.Request, s.view(me), say.Roster{Names: s.names(), You: table.Seat(me)})
					return err
				})
			}
			c.aids.Add(-1)
			c.answer(q, m, err)
		}()
	}
}

func (r *room) snapshot() state {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.state
}
