package say

import (
	"diplomat/internal/message"
	"diplomat/table"
)

// Roster names the players for one listener. The zero value says "seat 3".
type Roster struct {
	// Names are by seat, seat 1's first.
	Names []string
	// You is the listener's seat, if they have one.
	You table.Seat
}

// Name is "you", "Ada" or "seat 3".
func (r Roster) Name(s table.Seat) message.Message {
	switch {
	case s == r.You:
		return message.You
	case s >= 1 && int(s) <= len(r.Names) && r.Names[s-1] != "":
		return message.Player(r.Names[s-1])
	}
	return message.Seat(int(s))
}

// Seats lists players: "Ada, Bo and you".
func (r Roster) Seats(seats ...table.Seat) message.Message {
	names := make([]message.Message, len(seats))
	for i, s := range seats {
		names[i] = r.Name(s)
	}
	return message.And(names...)
}
