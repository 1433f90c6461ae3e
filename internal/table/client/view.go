package client

import (
	"errors"
	"fmt"
	"strings"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// Follower rebuilds a seat's view of each game from the states that it is sent.
type Follower struct {
	game int
	view table.View
}

// ErrMissed means that events are missing, which the memory aid does not send twice.
var ErrMissed = errors.New("part of the game was missed, and this room plays from memory")

// View returns what Follow last returned.
func (f *Follower) View() table.View { return f.view }

// Follow returns the view in a state that has a game.
func (f *Follower) Follow(s protocol.State) (table.View, error) {
	if f.game != s.Game.Number {
		view, err := readView(s)
		if err == nil {
			f.game, f.view = s.Game.Number, view.WithQuestions(s.Settings.Questions)
		}
		return f.view, err
	}
	for _, e := range s.Events {
		if known := len(f.view.Events()); e.Step <= known {
			continue
		} else if e.Step > known+1 {
			return f.view, ErrMissed
		}
		event, err := table.ParseEvent(e.Line)
		if err == nil {
			f.view, err = f.view.After(event)
		}
		if err != nil {
			return f.view, err
		}
	}
	return f.view, nil
}

func readView(s protocol.State) (table.View, error) {
	if s.Game.Record != "" {
		return table.ReadView(s.Game.Record, table.Seat(s.You))
	}
	if len(s.Events) != s.Game.Position.Step || len(s.Game.Dealt) == 0 {
		return table.View{}, ErrMissed
	}
	var record strings.Builder
	fmt.Fprintf(&record, "players %d\nranks %s\nlaid-out %s\nsets %s\ndealer %d\nhand %d %s\n",
		len(s.Seats), s.Settings.Ranks, s.Settings.LaidOut, s.Settings.Sets, s.Game.Dealer, s.You, strings.Join(s.Game.Dealt, ","))
	if len(s.Game.Leftover) > 0 {
		fmt.Fprintln(&record, "table", strings.Join(s.Game.Leftover, ","))
	}
	for _, e := range s.Events {
		fmt.Fprintln(&record, e.Line)
	}
	return table.ReadView(record.String(), table.Seat(s.You))
}

// RequestFor is the request that takes an action.
func RequestFor(a table.Action, turn protocol.OnTurn) protocol.Request {
	switch a.Kind {
	case table.Ask:
		return protocol.Ask{Seat: int(a.Target), Text: "{" + a.Question.String() + "}", OnTurn: turn}
	case table.Lay:
		return protocol.Lay{Seat: int(a.Target), Card: a.Card.String(), OnTurn: turn}
	case table.Claim:
		return protocol.Claim{Rank: a.Rank.String(), OnTurn: turn}
	}
	return protocol.Pass{OnTurn: turn}
}
