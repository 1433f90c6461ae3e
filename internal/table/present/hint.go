package present

import (
	"diplomat/internal/table/advice"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// hint puts advice for the position of a step on the wire.
func hint(advised advice.Hint, step int, who say.Roster) *protocol.Hint {
	a, reason := advised.Action, advised.Say(who)
	h := &protocol.Hint{Step: step, Kind: protocol.EventKind(a.Kind.String()), Seat: int(a.Target), Reason: reason.Words, Cards: CardSpans(reason)}
	switch a.Kind {
	case table.Ask:
		h.Text = a.Text
	case table.Lay:
		h.Card = codes[a.Card]
	case table.Claim:
		h.Rank = a.Rank.String()
	}
	return h
}
