package room

import (
	"slices"

	"diplomat/internal/table/protocol"
)

// idleStandIns is how long the others wait for someone who is connected, as a
// multiple of the wait for someone who is not.
const idleStandIns = 2

// asides are the events that take neither the game nor the lobby any further.
var asides = []kind{said, renamed, autoClaimSet, arrived, departed, resumed, clockSet, idled, queued, unqueued}

// waitedOn is the connected player who alone can go on while another person waits, or 0.
func (s *state) waitedOn() int {
	n := s.turn()
	if s.phase == protocol.Lobby {
		n = s.host()
	}
	if n == 0 || s.oneDevice || s.seat(n).bot != "" || s.seat(n).away() ||
		s.find(func(p *seat) bool { return p.isPresent() && p != s.seat(n) }) == 0 {
		return 0
	}
	return n
}

// idler is the player who has kept the others waiting too long, or 0.
func (s *state) idler() int {
	if !s.idle {
		return 0
	}
	return s.waitedOn()
}

func (s *state) noteProgress(e event) {
	if !slices.Contains(asides, e.Kind) {
		s.progressAt, s.idle = s.updated, false
	}
}

// canRelieve reports whether a seat may act against the idler, in that phase.
func (s *state) canRelieve(me int, phase protocol.Phase) bool {
	return s.phase == phase && s.idler() != 0 && s.idler() != me && s.seat(me).isPerson()
}

func (tx *transaction) callStandIn(q request) error {
	if !tx.canRelieve(q.me, protocol.Playing) {
		return protocol.Errorf(protocol.Illegal, "A bot can stand in only for a player who has kept you waiting.")
	}
	tx.add(event{Kind: stoodIn, Seat: tx.idler(), Bot: substitute})
	return nil
}

func (tx *transaction) takeOver(q request) error {
	if !tx.canRelieve(q.me, protocol.Lobby) {
		return protocol.Errorf(protocol.Illegal, "You can take over only from a host who has kept you waiting.")
	}
	tx.lendRoom(q.me)
	return nil
}

// lendRoom makes a seat the host until the owner is back.
func (tx *transaction) lendRoom(n int) { tx.add(event{Kind: hostChanged, Seat: n, On: true}) }

// welcomeBack gives a player what others held for them: their turns, and the room if it is theirs.
func (tx *transaction) welcomeBack(n int) {
	if tx.seat(n).bot != "" {
		tx.add(event{Kind: returned, Seat: n})
	}
	if tx.seat(n).owner && !tx.seat(n).host {
		tx.add(event{Kind: hostChanged, Seat: n})
	}
}
