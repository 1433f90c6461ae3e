package room

import (
	"cmp"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// open writes the first events of a room.
func (tx *transaction) open(order protocol.NewRoom, host key) error {
	settings, err := changed(defaultSettings, order.Settings)
	if err != nil {
		return err
	}
	others := order.Bots
	if others == nil {
		others = make([]string, 3)
	}
	var lesson *script
	if order.Script != "" {
		if lesson, err = readScript(order.Script); err != nil {
			return protocol.Errorf(protocol.BadRequest, "The script cannot be read: %v.", err)
		}
		o := lesson.deal.View(table.Spectator).Options()
		settings.Ranks = o.Ranks.String()
		settings.LaidOut, settings.Sets = present.Variations(o)
		others = make([]string, o.Players-1)
		copy(others, order.Bots)
		for i := range others {
			others[i] = cmp.Or(others[i], "easy")
		}
	}
	tx.add(event{Kind: opened, Format: logFormat, Settings: &settings, Record: order.Script})
	if err := tx.setSeats(request{Request: protocol.Request{Count: len(others) + 1}}); err != nil {
		return err
	}
	if err := tx.sit(1, request{Request: protocol.Request{Name: order.Name}, key: host}); err != nil {
		return err
	}
	for i, name := range others {
		if name == "" {
			continue
		}
		if err := tx.seatBot(i+2, name); err != nil {
			return err
		}
	}
	if lesson != nil {
		tx.dealOut(lesson.deal)
	} else if order.Start {
		return tx.start(request{})
	}
	return nil
}
