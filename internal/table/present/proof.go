package present

import (
	"diplomat/card"
	"diplomat/internal/table/advice"
	"diplomat/internal/table/protocol"
	"diplomat/table"
	"diplomat/table/belief"
)

func proof(v table.View, code string, seat int) (*protocol.Proof, error) {
	c, err := card.Parse(code)
	if err != nil {
		return nil, protocol.Errorf(protocol.BadRequest, "%v.", err)
	}
	odds, err := belief.Of(v, 0)
	if err != nil {
		return nil, err
	}
	if chance := odds.Chance(c, table.Seat(seat)); chance == 0 || chance == 1 {
		if events, proved := advice.Proof(v, c, table.Seat(seat)); proved {
			for i := range events {
				events[i]++
			}
			return &protocol.Proof{Card: codes[c], Seat: seat, Holds: chance == 1, Steps: events}, nil
		}
	}
	return nil, protocol.Errorf(protocol.Illegal, "There is no proof of that about the %s.", c.Name())
}
