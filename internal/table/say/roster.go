package say

import (
	"strconv"

	"diplomat/table"
)

// Roster names the players for one listener. The zero value says "seat 3".
type Roster struct {
	// Names are by seat, seat 1's first.
	Names []string
	// You is the listener's seat, if they have one.
	You table.Seat
}

// Name writes "you", "Ada" or "seat 3".
func (r Roster) Name(s table.Seat) Text {
	switch {
	case s == r.You:
		return Text{Words: "you"}
	case s >= 1 && int(s) <= len(r.Names) && r.Names[s-1] != "":
		return Text{Words: r.Names[s-1], named: true}
	}
	return Text{Words: "seat " + strconv.Itoa(int(s))}
}

// Whose writes "your" or "Ada's".
func (r Roster) Whose(s table.Seat) Text {
	if s == r.You {
		return Text{Words: "your"}
	}
	return Phrase("%v's", r.Name(s))
}

var thirdPerson = map[string]string{"have": "has", "are": "is", "were": "was", "do": "does", "pass": "passes"}

// Does writes a player with a verb, which is given as it follows "you":
// "you have", "Ada has", "seat 3 lacks".
func (r Roster) Does(s table.Seat, verb string) Text {
	if irregular, ok := thirdPerson[verb]; s != r.You && ok {
		verb = irregular
	} else if s != r.You {
		verb += "s"
	}
	return Phrase("%v %v", r.Name(s), verb)
}

// Seats lists players with a conjunction: "Ada, Bo or you".
func (r Roster) Seats(conjunction string, seats ...table.Seat) Text {
	names := make([]Text, len(seats))
	for i, s := range seats {
		names[i] = r.Name(s)
	}
	return List(conjunction, names...)
}
