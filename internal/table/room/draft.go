package room

import (
	"encoding/json"
	"strings"
	"time"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// draft is a copy of a room's state with events that are not yet stored.
type draft struct {
	state
	now     time.Time
	pending []string
	// The next event is marked with these.
	from    int
	request string
	// err is the first event that would not apply.
	err error
}

func (d *draft) add(e event) {
	if d.err != nil {
		return
	}
	e.At = d.now.UnixMilli()
	if d.request != "" {
		e.From, e.Request, d.request = d.from, d.request, ""
	}
	var data strings.Builder
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	if d.err = encoder.Encode(e); d.err == nil {
		line := strings.TrimSpace(data.String())
		d.pending = append(d.pending, line)
		d.err = d.apply(e, len(line))
	}
}

// move is an action, with its question in English. That is costly to write, so
// it is written before the room is locked, and stored.
type move struct {
	table.Action
	reading string
}

func moveOf(a table.Action) move {
	if a.Kind == table.Ask {
		return move{a, a.Question.English()}
	}
	return move{Action: a}
}

var pass = moveOf(table.Action{Kind: table.Pass})

// play makes a move for a seat.
func (d *draft) play(seat int, m move, by protocol.Agent) error {
	e, err := d.history.Game.Try(table.Seat(seat), m.Action)
	if err != nil {
		return refuse(protocol.Illegal, err)
	}
	d.add(event{Kind: acted, Text: e.String(), Reading: m.reading, Agent: by})
	return nil
}

// claimFor takes the first set that auto-claim owes the seat to play, and reports whether there was one.
func (d *draft) claimFor() bool {
	ranks := d.owedClaims().List()
	return len(ranks) > 0 && d.play(d.turn(), moveOf(table.Action{Kind: table.Claim, Rank: ranks[0]}), protocol.ByAutoClaim) == nil && d.err == nil
}

// playAfterClaims lets auto-claim go first, since the action may end the turn.
// If the claims end the game, the action is moot.
func (d *draft) playAfterClaims(seat int, m move, by protocol.Agent) error {
	for m.Kind != table.Claim && d.claimFor() {
		if d.phase == protocol.Over {
			return nil
		}
	}
	return d.play(seat, m, by)
}

func (s *state) owedClaims() table.Ranks {
	if s.turn() == 0 || s.botToPlay() || !s.seat(s.turn()).autoClaim {
		return 0
	}
	return s.view(s.turn()).Claimable()
}
