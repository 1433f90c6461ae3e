package room

import (
	"slices"

	"diplomat/internal/table/protocol"
)

// sender is who made a request. Their seat is 0 if they have none.
type sender struct {
	key  key
	seat int
}

// Handle carries out a request, and answers it now or later. Here is the one list of who may make each.
func (c *Client) Handle(id string, q protocol.Request) {
	x := exchange{c, id}
	switch q := q.(type) {
	case protocol.Ping:
		x.answer(protocol.Message{}, nil)
	case protocol.Sync:
		x.answer(protocol.Message{}, c.sync())
	case protocol.Read:
		x.answer(c.read(q))

	case protocol.GetNotebook, protocol.GetProof:
		x.aid(q, (*state).checkNotebook)
	case protocol.GetHint:
		x.aid(q, (*state).checkHint)

	case protocol.Join:
		change(x, q, (*transaction).join, beforeLastDeal)
	case protocol.JoinNext:
		change(x, q, (*transaction).joinNext, inessential)
	case protocol.Leave:
		change(x, q, (*transaction).leave)
	case protocol.Rename:
		change(x, q, (*transaction).rename, seated, amongFriends, inessential)
	case protocol.Say:
		change(x, q, (*transaction).say, seated, inessential)
	case protocol.SetAutoClaim:
		change(x, q, (*transaction).setAutoClaim, seated, inessential)
	case protocol.Rematch:
		change(x, q, (*transaction).rematch, seated, afterGame)
	case protocol.Reopen:
		change(x, q, (*transaction).reopen, seated, amongFriends, afterGame)
	case protocol.CallStandIn:
		change(x, q, (*transaction).callStandIn, seated)
	case protocol.TakeOver:
		change(x, q, (*transaction).takeOver, seated, inessential)
	case protocol.Back:
		change(x, q, (*transaction).back, seated)

	case protocol.Ask:
		x.act(c.readAsk(q))
	case protocol.Lay:
		x.act(readLay(q))
	case protocol.Claim:
		x.act(readClaim(q))
	case protocol.Pass:
		x.act(intent{pass, q.OnTurn}, nil)

	case protocol.Configure:
		change(x, q, (*transaction).configure, hosting, beforeLastDeal)
	case protocol.FinishLater:
		change(x, q, (*transaction).finishLater, hosting)
	case protocol.Remove:
		change(x, q, (*transaction).remove, hosting)
	case protocol.HandOver:
		change(x, q, (*transaction).handOver, hosting, inessential)
	case protocol.Skip:
		change(x, q, (*transaction).skip, pacing)
	case protocol.SetSeats:
		change(x, q, (*transaction).setSeats, hosting, inLobby)
	case protocol.SetBot:
		change(x, q, (*transaction).setBot, hosting, inLobby)
	case protocol.SetAids:
		change(x, q, (*transaction).setAids, hosting, inLobby)
	case protocol.Swap:
		change(x, q, (*transaction).swap, hosting, inLobby)
	case protocol.Start:
		change(x, q, (*transaction).start, dealing, inLobby)

	default:
		x.answer(protocol.Message{}, protocol.Errorf(protocol.BadRequest, "Only the first message can be a hello."))
	}
}

// exchange is a request that has yet to be answered.
type exchange struct {
	*Client
	id string
}

// change answers a request by passing it, if the guards let it by, to what adds its events.
func change[Q any](x exchange, q Q, do func(*transaction, sender, Q) error, guards ...guard) {
	x.changeOnce(func(tx *transaction, by sender) error { return do(tx, by, q) }, guards)
}

// changeOnce does nothing for a request that the log already has.
func (x exchange) changeOnce(do func(*transaction, sender) error, guards []guard) {
	x.answer(protocol.Message{}, x.commit(func(tx *transaction) error {
		by := sender{x.key, tx.seatOf(x.key)}
		if by.seat != 0 {
			if x.id != "" && slices.Contains(tx.seat(by.seat).requests, x.id) {
				return nil
			}
			tx.welcomeBack(by.seat)
			tx.from, tx.request = by.seat, x.id
			defer func() { tx.request = "" }()
		}
		for _, check := range guards {
			if err := check(&tx.state, by); err != nil {
				return err
			}
		}
		return do(tx, by)
	}))
}

// act takes a move that was read before the room is locked, since English can take far longer than all the rest.
func (x exchange) act(m intent, err error) {
	if err != nil {
		x.answer(protocol.Message{}, err)
		return
	}
	change(x, m, (*transaction).takeTurn, seated)
}
