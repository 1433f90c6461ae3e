package room

import (
	"context"
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// intent is a move that a player has sent.
type intent struct {
	move
	protocol.OnTurn
}

func (c *Client) readAsk(q protocol.Ask) (m intent, err error) {
	err = c.budget.Spend(c.ctx, Asking, func(context.Context) error {
		asked, err := present.Question(q.Text, q.Lang, c.asker())
		if err != nil {
			c.room.hub.Observer.Count(NotUnderstood, 1)
			return protocol.Because(protocol.NotUnderstood, err)
		}
		a := table.Action{Kind: table.Ask, Target: table.Seat(q.Seat), Question: asked}
		if text := present.Clean(q.Text); !strings.HasPrefix(text, "{") {
			a.Text = text
		}
		m = intent{moveOf(a), q.OnTurn}
		return nil
	})
	return m, err
}

// asker is nil unless the client has a seat in a game.
func (c *Client) asker() *present.Asker {
	c.room.mu.Lock()
	defer c.room.mu.Unlock()
	s := &c.room.state
	if me := s.seatOf(c.key); me != 0 && s.phase == protocol.Playing {
		return &present.Asker{View: s.view(me), FromMemory: s.fromMemory(me)}
	}
	return nil
}

func readLay(q protocol.Lay) (intent, error) {
	wanted, err := card.Parse(q.Card)
	return intent{moveOf(table.Action{Kind: table.Lay, Target: table.Seat(q.Seat), Card: wanted}), q.OnTurn}, protocol.Because(protocol.BadRequest, err)
}

func readClaim(q protocol.Claim) (intent, error) {
	rank, err := card.ParseRank(q.Rank)
	return intent{moveOf(table.Action{Kind: table.Claim, Rank: rank}), q.OnTurn}, protocol.Because(protocol.BadRequest, err)
}

func (tx *transaction) takeTurn(by sender, m intent) error {
	switch {
	case tx.turn() == 0:
		return errNotPlaying
	case tx.turn() != by.seat:
		return protocol.Refuse(protocol.Illegal, message.New("refusal.turn", "who", message.Player(tx.seat(tx.turn()).name)))
	case m.TurnNumber != 0 && m.TurnNumber != tx.history.Turn:
		return protocol.Refuse(protocol.Illegal, message.New("refusal.staleTurn"))
	case m.Kind == table.Ask && tx.spoken > mostSpoken:
		return protocol.Refuse(protocol.Full, message.New("refusal.questionsFull"))
	}
	if tx.strangers {
		m.shape, m.Text = m.Text, ""
	}
	return tx.playAfterClaims(by.seat, m.move, "")
}

// move is an action, with its question's words. Those are costly, so they are worked out before the room is locked.
type move struct {
	table.Action
	words func() message.Message
	shape string
}

func moveOf(a table.Action) move {
	m := move{Action: a}
	if a.Kind == table.Ask {
		words := say.Question(a.Question)
		m.words = func() message.Message { return words }
	}
	return m
}

// unworded is an action without the English that a bot or a script gave it, which no log stores.
func unworded(a table.Action) table.Action {
	a.Text = ""
	return a
}

var pass = moveOf(table.Action{Kind: table.Pass})

// play makes a move for a seat.
func (tx *transaction) play(seat int, m move, by protocol.Agent) error {
	e, err := tx.history.Game.Try(table.Seat(seat), m.Action)
	if err != nil {
		return protocol.Because(protocol.Illegal, err)
	}
	tx.add(acted{e.String(), m.shape, by, m.words})
	return nil
}

// claimFor takes the first set that auto-claim owes the seat to play, and reports whether there was one.
func (tx *transaction) claimFor() bool {
	ranks := tx.owedClaims().List()
	return len(ranks) > 0 && tx.play(tx.turn(), moveOf(table.Action{Kind: table.Claim, Rank: ranks[0]}), protocol.ByAutoClaim) == nil && tx.err == nil
}

// playAfterClaims lets auto-claim go first, since the action may end the turn.
// If the claims end the game, the action is moot.
func (tx *transaction) playAfterClaims(seat int, m move, by protocol.Agent) error {
	for m.Kind != table.Claim && tx.claimFor() {
		if tx.phase == protocol.Over {
			return nil
		}
	}
	return tx.play(seat, m, by)
}

func (s *state) owedClaims() table.Ranks {
	if s.turn() == 0 || s.botToPlay() || !s.seat(s.turn()).autoClaim {
		return 0
	}
	return s.view(s.turn()).Claimable()
}

func (tx *transaction) setAutoClaim(by sender, q protocol.SetAutoClaim) error {
	for n := 1; n <= tx.size; n++ {
		// People round one device share its menu.
		if n == by.seat || tx.oneDevice && tx.seat(n).isPerson() {
			tx.add(autoClaimSet{n, q.On})
		}
	}
	return nil
}
