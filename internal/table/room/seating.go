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

func (d *draft) join(q Request) error {
	if d.seatOf(q.key) != 0 {
		return nil
	}
	n := cmp.Or(q.Seat, d.firstOpen())
	if err := cmp.Or(d.checkJoin(q.key), d.checkSeat(n)); err != nil {
		return err
	}
	if d.seat(n).kind != protocol.Open {
		return protocol.Errorf(protocol.Full, "That seat is taken.")
	}
	return d.sit(n, q)
}

func (d *draft) sit(n int, q Request) error {
	name, err := cleanText(q.Name, "A name", MaxName)
	if err != nil {
		return err
	}
	d.add(event{Kind: joined, Seat: n, Name: d.uniqueName(name, n), Key: q.key, Program: q.Program, On: !q.Program && d.script == nil})
	d.findHost()
	return nil
}

// unseat opens a player's seat, or gives it to a bot once the cards are dealt.
func (d *draft) unseat(n int, bar bool) {
	if d.phase == protocol.Lobby {
		d.add(event{Kind: vacated, Seat: n, On: bar})
	} else {
		d.add(event{Kind: vacated, Seat: n, On: bar, Bot: substitute, Name: d.botName(n)})
	}
	d.findHost()
}

func (d *draft) findHost() {
	if heir := cmp.Or(d.firstPersonHere(), d.find((*seat).isPerson)); heir != 0 && d.host() == 0 {
		d.add(event{Kind: hostChanged, Seat: heir})
	}
}

// seatBot gives a seat to a built-in bot, or with no name opens it.
func (d *draft) seatBot(n int, name string) error {
	switch {
	case d.seat(n).hasPlayer():
		return protocol.Errorf(protocol.Illegal, "%s has that seat.", d.seat(n).name)
	case name == "":
		d.add(event{Kind: vacated, Seat: n})
	case slices.Contains(bot.Names(), name):
		d.add(event{Kind: vacated, Seat: n, Bot: name, Name: d.botName(n)})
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
		unique = string(letters[:min(len(letters), MaxName-2)]) + " " + strconv.Itoa(i)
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
func (d *draft) resize(count int) error {
	for range count - d.size {
		d.add(event{Kind: seatAdded})
	}
	for _, spare := range []protocol.Occupant{protocol.Open, protocol.Bot} {
		for n := d.size; n > 0 && d.size > count; n-- {
			if d.seat(n).kind == spare {
				d.add(event{Kind: seatDropped, Seat: n})
			}
		}
	}
	if d.size > count {
		return protocol.Errorf(protocol.Illegal, "%d players are seated. Remove one first.", d.size)
	}
	return nil
}
