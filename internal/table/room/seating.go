package room

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"diplomat/internal/table/protocol"
	"diplomat/table"
	"diplomat/table/bot"
)

// substitute plays for those who are away or have left.
const substitute = "medium"

func (s *state) checkJoin(k key) error {
	switch {
	case s.isBarred(k):
		return protocol.Errorf(protocol.Forbidden, "The host removed you from this room. You may watch.")
	case s.script != nil:
		return protocol.Errorf(protocol.Forbidden, "This is someone's tutorial. You may watch.")
	case s.phase != protocol.Lobby:
		return protocol.Errorf(protocol.Full, "The cards have been dealt. You may watch, and join when the room goes back to its lobby.")
	case s.firstOpen() == 0:
		return protocol.Errorf(protocol.Full, "Every seat is taken. You may watch, or ask the host for another seat.")
	}
	return nil
}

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

func (tx *transaction) findHost() {
	if heir := cmp.Or(tx.firstPersonHere(), tx.find((*seat).isPerson)); heir != 0 && tx.host() == 0 {
		tx.add(event{Kind: hostChanged, Seat: heir})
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

// Players must remember who said what, so bots get short names that look unlike.
var botNames = [table.MaxPlayers]string{"Basil", "Clover", "Dill", "Fern", "Hazel", "Ivy", "Moss", "Rue"}

// botName is the name of seat n's bot, or else the first whose initial no other seat has.
func (s *state) botName(n int) string {
	if s.seat(n).kind == protocol.Bot {
		return s.seat(n).name
	}
	others := slices.Delete(s.names(), n-1, n)
	return botNames[slices.IndexFunc(botNames[:], func(name string) bool {
		return !slices.ContainsFunc(others, func(other string) bool { return strings.HasPrefix(strings.ToUpper(other), name[:1]) })
	})]
}

// uniqueName numbers a name if a seat other than n has it.
func (s *state) uniqueName(name string, n int) string {
	others := slices.Delete(s.names(), n-1, n)
	unique := name
	for i := 2; slices.ContainsFunc(others, func(other string) bool { return strings.EqualFold(other, unique) }); i++ {
		letters := []rune(name)
		unique = string(letters[:min(len(letters), protocol.MaxName-2)]) + " " + strconv.Itoa(i)
	}
	return unique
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
