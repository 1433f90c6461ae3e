package room

import (
	"slices"
	"time"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// state is what a room's log adds up to. Its slices are only ever appended to
// or replaced, so a copy can be changed and dropped without harm.
type state struct {
	events, bytes int
	// last is the last event, as it is stored.
	last    string
	updated time.Time
	shut    bool

	settings protocol.Settings
	script   func() *script
	// oneDevice is set when the people pass one device round.
	oneDevice bool
	places    [table.MaxPlayers]seat
	size      int
	joins     int
	barred    []key
	queue     []newcomer
	chat      []protocol.ChatLine

	phase protocol.Phase
	// epoch rises whenever clients must forget the events that they have.
	epoch         int
	deals, played int
	results       []result
	practice      bool
	leavers       []leaver
	dealer        table.Seat
	history       present.History
	// spoken counts the bytes of this game's actions.
	spoken   int
	record   string
	seed     uint64
	skipping bool
	// unreadFrom is the first turn that went by too fast to read since a player last ended theirs, or 0.
	unreadFrom int
	idle       bool

	// Waits run from these, and never from before resumedAt.
	actedAt, turnAt, progressAt, resumedAt time.Time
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
	// nodes have a socket of this seat's player.
	nodes    []string
	leftAt   time.Time
	requests []string

	wins, sets int
}

func (s *seat) hasPlayer() bool { return s.key != "" }
func (s *seat) away() bool      { return s.hasPlayer() && len(s.nodes) == 0 }
func (s *seat) isPerson() bool  { return s.kind == protocol.Person }

// isPresent reports whether a person is connected, and plays for themselves.
func (s *seat) isPresent() bool { return s.isPerson() && !s.away() && s.bot == "" }

func (s *state) seats() []seat { return s.places[:s.size] }

// seat panics on a number that is not a seat. Requests are checked first, and
// in a stored event that is damage.
func (s *state) seat(n int) *seat { return &s.seats()[n-1] }

// find returns the number of the first seat that fits, or 0.
func (s *state) find(fits func(*seat) bool) int {
	for i := range s.size {
		if fits(&s.places[i]) {
			return i + 1
		}
	}
	return 0
}

func (s *state) seatOf(k key) int { return s.find(func(p *seat) bool { return p.key == k }) }
func (s *state) host() int        { return s.find(func(p *seat) bool { return p.host }) }
func (s *state) owner() int       { return s.find(func(p *seat) bool { return p.owner }) }
func (s *state) firstOpen() int {
	return s.find(func(p *seat) bool { return p.kind == protocol.Open })
}

func (s *state) firstPersonHere() int { return s.find((*seat).isPresent) }

// running reports whether bots and clocks go on. Outside bots keep a room
// going only if it has no person to wait for.
func (s *state) running() bool {
	if s.find((*seat).isPerson) != 0 {
		return s.firstPersonHere() != 0
	}
	return s.find(func(p *seat) bool { return len(p.nodes) > 0 }) != 0
}

// turn is the seat to play, or 0.
func (s *state) turn() int {
	if s.phase != protocol.Playing {
		return 0
	}
	return int(s.history.Game.Turn())
}

func (s *state) botToPlay() bool { return s.turn() != 0 && s.seat(s.turn()).bot != "" }

func (s *state) view(seat int) table.View { return s.history.Game.View(table.Seat(seat)) }

func (s *state) names() []string {
	names := make([]string, s.size)
	for i := range names {
		names[i] = s.places[i].name
	}
	return names
}

func (s *state) isBarred(k key) bool { return slices.Contains(s.barred, k) }

// slide appends to a list that keeps only its last few items.
func slide[T any](list []T, item T, keep int) []T {
	return append(list[max(0, len(list)+1-keep):], item)
}
