package room

import (
	"slices"
	"time"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// seating is who is at the table, and who may not be or waits to be.
type seating struct {
	places [table.MaxPlayers]seat
	size   int
	joins  int
	barred []key
	queue  []queued
}

type seat struct {
	kind   protocol.Occupant
	name   string
	player int
	key    key
	// The owner is the host, unless the room is lent while they are away or idle.
	host, owner bool
	// bot has the seat, or stands in for its player.
	bot       string
	autoClaim bool
	// aids counts only where it is stronger than the room's.
	aids     protocol.Aids
	requests []string
	score    protocol.Score

	// nodes have a socket of this seat's player.
	nodes            []string
	joinedAt, leftAt time.Time
	// missed counts the turns in a row whose time ran out. While covered, the bot plays the last of them, and then goes unless it keeps the seat.
	missed         int
	covered, keeps bool
}

func (p *seat) hasPlayer() bool { return p.key != "" }
func (p *seat) connected() bool { return len(p.nodes) > 0 }
func (p *seat) away() bool      { return p.hasPlayer() && !p.connected() }
func (p *seat) isPerson() bool  { return p.kind == protocol.Person }

// isPresent reports whether a person is connected, and plays for themselves.
func (p *seat) isPresent() bool { return p.isPerson() && !p.away() && p.bot == "" }

func (s *seating) seats() []seat { return s.places[:s.size] }

// seat takes a number that has been checked.
func (s *seating) seat(n int) *seat { return &s.seats()[n-1] }

func (s *seating) checkSeat(n int) error {
	if n < 1 || n > s.size {
		return protocol.Because(protocol.BadRequest, message.New("rule.noSeat", "seat", n, "players", s.size))
	}
	return nil
}

// edit changes the seat that an event names, if there is one.
func (s *seating) edit(n int, change func(*seat)) error {
	err := s.checkSeat(n)
	if err == nil {
		change(s.seat(n))
	}
	return err
}

// find returns the number of the first seat that fits, or 0.
func (s *seating) find(fits func(*seat) bool) int {
	for i := range s.size {
		if fits(&s.places[i]) {
			return i + 1
		}
	}
	return 0
}

func (s *seating) count(fits func(*seat) bool) (n int) {
	for i := range s.size {
		if fits(&s.places[i]) {
			n++
		}
	}
	return n
}

func (s *seating) seatOf(k key) int { return s.find(func(p *seat) bool { return p.key == k }) }
func (s *seating) host() int        { return s.find(func(p *seat) bool { return p.host }) }
func (s *seating) owner() int       { return s.find(func(p *seat) bool { return p.owner }) }
func (s *seating) firstOpen() int {
	return s.find(func(p *seat) bool { return p.kind == protocol.Open })
}

func (s *seating) firstPersonHere() int { return s.find((*seat).isPresent) }

// hasCompany reports whether a person is present in any seat but n.
func (s *seating) hasCompany(n int) bool {
	return s.find(func(p *seat) bool { return p.isPresent() && p != s.seat(n) }) != 0
}

func (s *seating) names() []string {
	names := make([]string, s.size)
	for i := range names {
		names[i] = s.places[i].name
	}
	return names
}

func (s *seating) isBarred(k key) bool { return slices.Contains(s.barred, k) }
