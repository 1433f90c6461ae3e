package room

import (
	"cmp"
	"slices"
	"strings"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
	"diplomat/table"
	"diplomat/table/bot"
)

// substitute plays for those who are away or have left.
const substitute = "medium"

func (tx *transaction) join(by sender, q protocol.Join) error {
	if by.seat != 0 {
		return nil
	}
	if err := tx.checkJoin(by.key); err != nil {
		return err
	}
	if q.Seat == 0 {
		return tx.sit(tx.makeSpace(), by.key, q)
	}
	if err := tx.checkSeat(q.Seat); err != nil {
		return err
	}
	if tx.seat(q.Seat).kind != protocol.Open {
		return protocol.Refuse(protocol.Full, message.New("refusal.seatTaken"))
	}
	return tx.sit(q.Seat, by.key, q)
}

// makeSpace finds a newcomer an open seat, or adds one, or at a table that cannot grow gives them a bot's.
func (tx *transaction) makeSpace() int {
	if tx.firstOpen() == 0 && tx.size < tx.mostSeats() {
		tx.add(seatAdded{})
	}
	return cmp.Or(tx.firstOpen(), tx.find(func(p *seat) bool { return !p.hasPlayer() }))
}

// mostSeats leaves a card for everyone.
func (s *state) mostSeats() int { return min(table.MaxPlayers, s.options().Ranks.Cards().Len()) }

func (tx *transaction) sit(n int, k key, q protocol.Join) error {
	name, err := cleanName(q.Name)
	if err != nil {
		return err
	}
	tx.add(joined{Seat: n, Name: tx.uniqueName(name, n), Key: k, Program: q.Program, AutoClaim: !q.Program && tx.script == nil})
	tx.findHost()
	return nil
}

func (tx *transaction) rename(by sender, q protocol.Rename) error {
	name, err := cleanName(q.Name)
	if err == nil {
		tx.add(renamed{by.seat, tx.uniqueName(name, by.seat)})
	}
	return err
}

func (tx *transaction) leave(by sender, _ protocol.Leave) error {
	if by.seat != 0 {
		tx.unseat(by.seat, false)
	} else if tx.placeInQueue(by.key) >= 0 {
		tx.add(unqueued{by.key})
	}
	return nil
}

// unseat opens a player's seat, or gives it to a bot once the cards are dealt.
func (tx *transaction) unseat(n int, bar bool) {
	if tx.phase == protocol.Lobby {
		tx.add(vacated{Seat: n, Barred: bar})
	} else {
		tx.add(vacated{Seat: n, Barred: bar, Bot: substitute, Name: tx.botName(n, substitute)})
	}
	tx.findHost()
}

// findHost makes sure that a room with a person has an owner and a host, unless it is an open table.
func (tx *transaction) findHost() {
	heir := cmp.Or(tx.host(), tx.firstPersonHere(), tx.owner(), tx.find((*seat).isPerson))
	if heir != 0 && !tx.strangers && (tx.owner() == 0 || tx.host() == 0) {
		tx.add(hostChanged{Seat: heir, Lent: tx.owner() != 0})
	}
}

// seatBot gives a seat to a built-in bot, or with no name opens it.
func (tx *transaction) seatBot(n int, name string) error {
	switch {
	case tx.seat(n).hasPlayer():
		return protocol.Refuse(protocol.Illegal, message.New("refusal.hasSeat", "who", message.Player(tx.seat(n).name)))
	case name == "":
		tx.add(vacated{Seat: n})
	case slices.Contains(bot.Names(), name):
		tx.add(vacated{Seat: n, Bot: name, Name: tx.botName(n, name)})
	default:
		return protocol.Errorf(protocol.BadRequest, "The server has only these bots: %s.", strings.Join(bot.Names(), ", "))
	}
	return nil
}

// resize adds open seats, or drops the last open seats and then the last bots.
func (tx *transaction) resize(count int) error {
	if err := (table.Options{Players: count}).Check(); err != nil {
		return protocol.Because(protocol.Illegal, err)
	}
	for range count - tx.size {
		tx.add(seatAdded{})
	}
	for _, spare := range []protocol.Occupant{protocol.Open, protocol.Bot} {
		for n := tx.size; n > 0 && tx.size > count; n-- {
			if tx.seat(n).kind == spare {
				tx.add(seatDropped{Seat: n})
			}
		}
	}
	if tx.size > count {
		return protocol.Refuse(protocol.Illegal, message.New("refusal.seated", "n", tx.size))
	}
	return nil
}
