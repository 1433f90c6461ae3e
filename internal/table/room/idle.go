package room

import (
	"time"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

// idleStandIns is how long the others wait for someone who is connected, as a
// multiple of the wait for someone who is not. The last third of it is the warning.
const idleStandIns = 2

// warned tells the player who is waited on that the others will soon be able to go on without them.
type warned struct{}

func (warned) apply(s *state) error {
	s.warnedAt = s.updated
	return nil
}

// idled means that the player who is waited on has taken too long.
type idled struct{}

func (idled) apply(s *state) error {
	s.idle = true
	return nil
}

func (s *state) noteProgress(e event) {
	switch e.(type) {
	case said, renamed, autoClaimSet, arrived, departed, resumed, clockSet, warned, idled, reminded, queued, unqueued:
		// These take neither the game nor the lobby any further.
	default:
		s.progressAt, s.warnedAt, s.idle = s.updated, time.Time{}, false
	}
}

// waitedOn is the connected player who alone can go on while another person waits, or 0.
// Nobody is hurried in a slow room, or while a clock says how long they have.
func (s *state) waitedOn() int {
	n := s.turn()
	if s.phase == protocol.Lobby {
		n = s.host()
	} else if s.settings.Clock > 0 {
		return 0
	}
	if n == 0 || s.oneDevice || s.settings.Slow || s.seat(n).bot != "" || s.seat(n).away() || !s.hasCompany(n) {
		return 0
	}
	return n
}

// warningDue is when to warn the player who is waited on.
func (s *state) warningDue(standIn time.Duration) (time.Time, bool) {
	return s.after(s.progressAt, idleStandIns*standIn*2/3), s.warnedAt.IsZero() && !s.idle && s.waitedOn() != 0
}

// idleDue is when the warning runs out.
func (s *state) idleDue(standIn time.Duration) (time.Time, bool) {
	return s.after(s.warnedAt, idleStandIns*standIn/3), !s.warnedAt.IsZero() && !s.idle && s.waitedOn() != 0
}

// idler is the player who has kept the others waiting too long, or 0.
func (s *state) idler() int {
	if !s.idle {
		return 0
	}
	return s.waitedOn()
}

// canRelieve reports whether a seat may act against the idler, in that phase.
func (s *state) canRelieve(me int, phase protocol.Phase) bool {
	return s.phase == phase && s.idler() != 0 && s.idler() != me && s.seat(me).isPerson()
}

func (tx *transaction) callStandIn(by sender, _ protocol.CallStandIn) error {
	if !tx.canRelieve(by.seat, protocol.Playing) {
		return protocol.Refuse(protocol.Illegal, message.New("refusal.notIdle"))
	}
	tx.add(stoodIn{tx.idler(), substitute})
	return nil
}

func (tx *transaction) takeOver(by sender, _ protocol.TakeOver) error {
	if !tx.canRelieve(by.seat, protocol.Lobby) {
		return protocol.Refuse(protocol.Illegal, message.New("refusal.hostNotIdle"))
	}
	tx.add(hostChanged{Seat: by.seat, Lent: true})
	return nil
}

// back has nothing to add: every change that a player makes starts with welcomeBack.
func (*transaction) back(sender, protocol.Back) error { return nil }

// welcomeBack gives a player what others held for them: their turns, and the room if it is theirs.
func (tx *transaction) welcomeBack(n int) {
	if tx.seat(n).bot != "" {
		tx.add(returned{n})
	}
	if tx.seat(n).owner && !tx.seat(n).host {
		tx.add(hostChanged{Seat: n})
	}
}
