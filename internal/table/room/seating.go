package room

import (
	"cmp"
	"slices"
	"strings"

	"diplomat/internal/table/protocol"
	"diplomat/table/bot"
)

// substitute plays for those who are away or have left.
const substitute = "medium"

func (tx *transaction) join(q request) error {
	if q.me != 0 {
		return nil
	}
	n := cmp.Or(q.Seat, tx.firstOpen())
	if err := cmp.Or(tx.checkJoin(q.key), tx.checkSeat(n)); err != nil {
		return err
	}
	if tx.seat(n).kind != protocol.Open {
		return protocol.Errorf(protocol.Full, "That seat is taken.")
	}
	return tx.sit(n, q)
}

func (tx *transaction) sit(n int, q request) error {
	name, err := cleanText(q.Name, "A name", protocol.MaxName)
	if err != nil {
		return err
	}
	tx.add(event{Kind: joined, Seat: n, Name: tx.uniqueName(name, n), Key: q.key, Program: q.Program, On: !q.Program && tx.script == nil})
	tx.findHost()
	return nil
}

// unseat opens a player's seat, or gives it to a bot once the cards are dealt.
func (tx *transaction) unseat(n int, bar bool) {
	if tx.phase == protocol.Lobby {
		tx.add(event{Kind: vacated, Seat: n, On: bar})
	} else {
		tx.add(event{Kind: vacated, Seat: n, On: bar, Bot: substitute, Name: tx.botName(n)})
	}
	tx.findHost()
}

// findHost makes sure that a room with a person has an owner and a host.
func (tx *transaction) findHost() {
	heir := cmp.Or(tx.host(), tx.firstPersonHere(), tx.owner(), tx.find((*seat).isPerson))
	if heir != 0 && (tx.owner() == 0 || tx.host() == 0) {
		tx.add(event{Kind: hostChanged, Seat: heir, On: tx.owner() != 0})
	}
}

// seatBot gives a seat to a built-in bot, or with no name opens it.
func (tx *transaction) seatBot(n int, name string) error {
	switch {
	case tx.seat(n).hasPlayer():
		return protocol.Errorf(protocol.Illegal, "%s has that seat.", tx.seat(n).name)
	case name == "":
		tx.add(event{Kind: vacated, Seat: n})
	case slices.Contains(bot.Names(), name):
		tx.add(event{Kind: vacated, Seat: n, Bot: name, Name: tx.botName(n)})
	default:
		return protocol.Errorf(protocol.BadRequest, "The server has only these bots: %s.", strings.Join(bot.Names(), ", "))
	}
	return nil
}

func (s *state) checkSeat(n int) error {
	if n < 1 || n > s.size {
		return protocol.Errorf(protocol.BadRequest, "There is no seat %d: the seats are 1 to %d.", n, s.size)
	}
	return nil
}

// resize adds open seats, or drops the last open seats and then the last bots.
func (tx *transaction) resize(count int) error {
	for range count - tx.size {
		tx.add(event{Kind: seatAdded})
	}
	for _, spare := range []protocol.Occupant{protocol.Open, protocol.Bot} {
		for n := tx.size; n > 0 && tx.size > count; n-- {
			if tx.seat(n).kind == spare {
				tx.add(event{Kind: seatDropped, Seat: n})
			}
		}
	}
	if tx.size > count {
		return protocol.Errorf(protocol.Illegal, "%d players are seated. Remove one first.", tx.size)
	}
	return nil
}
