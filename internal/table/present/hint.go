package present

import (
	"diplomat/internal/table/advice"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// hint puts advice for the position of a step on the wire.
func hint(advised advice.Hint, step int, who say.Roster) *protocol.Hint {
	a := advised.Action
	h := &protocol.Hint{Step: step, Kind: protocol.EventKind(a.Kind.String()), Seat: int(a.Target), Words: advised.Say(who)}
	h.Reason, h.Cards = English(h.Words)
	switch a.Kind {
	case table.Ask:
		h.Text, h.Formula, h.Question = a.Text, a.Question.String(), say.Question(a.Question)
	case table.Lay:
		h.Card = codes[a.Card]
	case table.Claim:
		h.Rank = a.Rank.String()
	}
	return h
}
