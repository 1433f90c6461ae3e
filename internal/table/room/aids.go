package room

import (
	"context"
	"time"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

const (
	mostAidsWaiting = 8
	longestAidWait  = 20 * time.Second
)

func (c *Client) aid(q protocol.Request) {
	if c.aids.Add(1) > mostAidsWaiting {
		c.aids.Add(-1)
		c.answer(q, protocol.Message{}, errBusy)
		return
	}
	go func() {
		ctx, cancel := context.WithTimeout(c.ctx, longestAidWait)
		defer cancel()
		var m protocol.Message
		view, err := c.look(q.Type)
		if err == nil {
			err = c.room.jobs.Do(ctx, func() (err error) {
				defer c.room.hub.survive(c.room.id, &err)
				m, err = present.Aid(q, view)
				return err
			})
		}
		c.aids.Add(-1)
		c.answer(q, m, err)
	}()
}

// look returns the client's view, which is all that an aid is given, if the room allows that aid.
func (c *Client) look(aid protocol.RequestType) (table.View, error) {
	c.room.mu.Lock()
	defer c.room.mu.Unlock()
	s := &c.room.state
	me, check := s.seatOf(c.key), s.checkNotebook
	if aid == protocol.GetHint {
		check = s.checkHint
	}
	return s.view(me), check(me)
}
