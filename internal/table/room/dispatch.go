package room

import (
	"cmp"
	"context"
	"slices"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// handlers is the one list of requests, and of who may make each.
var handlers = map[protocol.RequestType]handler{
	protocol.Ping: func(c *Client, q request) { c.answer(q, protocol.Message{}, nil) },
	protocol.Sync: func(c *Client, q request) { c.answer(q, protocol.Message{}, c.sync()) },
	protocol.Read: (*Client).read,

	protocol.GetNotebook: aid((*state).checkNotebook, present.Aid),
	protocol.GetProof:    aid((*state).checkNotebook, present.Aid),
	protocol.GetHint:     aid((*state).checkHint, present.Aid),

	protocol.Join:         change(beforeLastDeal, (*transaction).join),
	protocol.JoinNext:     change(inessential, (*transaction).joinNext),
	protocol.Leave:        change((*transaction).leave),
	protocol.Rename:       change(seated, inessential, (*transaction).rename),
	protocol.Say:          change(seated, inessential, (*transaction).say),
	protocol.SetAutoClaim: change(seated, inessential, (*transaction).setAutoClaim),
	protocol.Rematch:      change(seated, afterGame, (*transaction).rematch),
	protocol.Reopen:       change(seated, afterGame, (*transaction).reopen),

	protocol.CallStandIn: change(seated, (*transaction).callStandIn),
	protocol.TakeOver:    change(seated, inessential, (*transaction).takeOver),
	protocol.Back:        change(seated),

	protocol.Ask:   action(readAsk),
	protocol.Lay:   action(readLay),
	protocol.Claim: action(readClaim),
	protocol.Pass:  action(readPass),

	protocol.Configure: change(hosting, beforeLastDeal, (*transaction).configure),
	protocol.Remove:    change(hosting, (*transaction).remove),
	protocol.HandOver:  change(hosting, inessential, (*transaction).handOver),
	protocol.Skip:      change(hosting, (*transaction).skip),
	protocol.SetSeats:  change(hosting, inLobby, (*transaction).setSeats),
	protocol.SetBot:    change(hosting, inLobby, (*transaction).setBot),
	protocol.Swap:      change(hosting, inLobby, (*transaction).swap),
	protocol.Start:     change(hosting, inLobby, (*transaction).start),
}

// handler carries out a request, and answers it now or later.
type handler func(*Client, request)

// request is a protocol.Request and its sender.
type request struct {
	protocol.Request
	key key
	// me is the sender's seat or 0. It is known only within a transaction.
	me int
}

// Handle carries out a request and answers it.
func (c *Client) Handle(q protocol.Request) {
	if handle, known := handlers[q.Type]; known {
		handle(c, request{Request: q, key: c.key})
		return
	}
	c.answer(request{Request: q}, protocol.Message{}, protocol.Errorf(protocol.BadRequest, "The request's type, %.24q, is unknown.", q.Type))
}

func (c *Client) read(q request) {
	var m protocol.Message
	s := c.room.snapshot()
	ranks, _ := table.ParseRanks(s.settings.Ranks)
	err := c.budget.Spend(c.ctx, Typing, func(context.Context) error {
		if m.Reading = present.Reading(q.Text, ranks, s.names(), s.asker(q.key)); q.Final && len(m.Reading.Meanings) == 0 {
			c.room.hub.Observer.Count(NotUnderstood, 1)
		}
		return nil
	})
	c.answer(q, m, err)
}

// step refuses a request, or adds the events that it causes.
type step func(*transaction, request) error

// change handles a request by taking its steps in one transaction.
func change(steps ...step) handler {
	return func(c *Client, q request) {
		c.answer(q, protocol.Message{}, c.commit(func(tx *transaction) error { return tx.takeOnce(q, steps) }))
	}
}

// takeOnce does nothing for a request that the log already has.
func (tx *transaction) takeOnce(q request, steps []step) error {
	if q.me = tx.seatOf(q.key); q.me != 0 {
		if q.ID != "" && slices.Contains(tx.seat(q.me).requests, q.ID) {
			return nil
		}
		tx.welcomeBack(q.me)
		tx.from, tx.request = q.me, q.ID
		defer func() { tx.request = "" }()
	}
	for _, take := range steps {
		if err := take(tx, q); err != nil {
			return err
		}
	}
	return nil
}

// action handles a move. It is read before the room is locked, since English can take far longer than all the rest.
func action(read func(*Client, request) (move, error)) handler {
	return func(c *Client, q request) {
		m, err := read(c, q)
		if err != nil {
			c.answer(q, protocol.Message{}, err)
			return
		}
		change(seated, func(tx *transaction, q request) error { return tx.takeTurn(q, m) })(c, q)
	}
}

func refuseIf(wrong bool, refusal error) error {
	if wrong {
		return refusal
	}
	return nil
}

func seated(_ *transaction, q request) error { return refuseIf(q.me == 0, errWatching) }

func hosting(tx *transaction, q request) error {
	return cmp.Or(seated(tx, q), refuseIf(q.me != tx.host(), errNotHost))
}

func inLobby(tx *transaction, q request) error {
	return cmp.Or(refuseIf(tx.phase != protocol.Lobby, errNotLobby), beforeLastDeal(tx, q))
}

func inessential(tx *transaction, _ request) error {
	return refuseIf(tx.bytes > lastTalkAt, errTalkedOut)
}

func beforeLastDeal(tx *transaction, _ request) error {
	return refuseIf(tx.bytes > lastDealAt, errUsedUp)
}

func afterGame(tx *transaction, q request) error {
	switch {
	case !tx.seat(q.me).isPerson():
		return protocol.Errorf(protocol.Forbidden, "Only a person can do that.")
	case tx.phase == protocol.Playing:
		return protocol.Errorf(protocol.Illegal, "A game is in progress.")
	case tx.phase == protocol.Lobby:
		return protocol.Errorf(protocol.Illegal, "The room is in its lobby, where the host starts the game.")
	}
	return nil
}
