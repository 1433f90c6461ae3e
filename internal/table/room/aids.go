package room

import (
	"context"
	"time"

	"diplomat/internal/table/present"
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
func (x exchange) aid(q protocol.Request, allowed func(s *state, me int) error) {
	if x.aids.Add(1) > mostAidsWaiting {
		x.aids.Add(-1)
		x.answer(protocol.Message{}, errBusy)
		return
	}
	go func() {
		ctx, cancel := context.WithTimeout(x.ctx, longestAidWait)
		defer cancel()
		var m protocol.Message
		s := x.room.snapshot()
		me := s.seatOf(x.key)
		err := allowed(&s, me)
		if err == nil {
			err = x.room.jobs.Do(ctx, func(context.Context) (err error) {
				defer x.room.hub.survive(x.room.id, &err)
				m, err = present.Aid(q, s.view(me), say.Roster{Names: s.names(), You: table.Seat(me)})
				return err
			})
		}
		x.aids.Add(-1)
		x.answer(m, err)
	}()
}

func (c *Client) read(q protocol.Read) (m protocol.Message, err error) {
	s, names := c.room.snapshot(), q.Names
	if len(names) != s.size {
		names = s.names()
	}
	err = c.budget.Spend(c.ctx, Typing, func(context.Context) error {
		if m.Reading = present.Reading(q.Text, q.Lang, s.options().Ranks, names, c.asker()); q.Final && len(m.Reading.Meanings) == 0 {
			c.room.hub.Observer.Count(NotUnderstood, 1)
		}
		return nil
	})
	return m, err
}

func (r *room) snapshot() state {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.state
}
