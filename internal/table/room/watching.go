package room

import (
	"slices"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

// whyWatching says what keeps someone from a seat, or nil if they may take one.
func (s *state) whyWatching(k key) *protocol.Watching {
	because := func(why protocol.Barrier, words message.Message) *protocol.Watching {
		return &protocol.Watching{Why: why, Text: words.String(), Words: words}
	}
	switch {
	case s.isBarred(k):
		return because(protocol.Barred, message.New("watching.removed"))
	case s.script != nil:
		return because(protocol.Private, message.New("watching.tutorial"))
	case s.practice || s.oneDevice:
		return because(protocol.Private, message.New("watching.private"))
	case s.strangers:
		return because(protocol.Private, message.New("watching.openTable"))
	case s.placeInQueue(k) >= 0 && s.deserted():
		return because(protocol.Queued, message.New("watching.queuedInVain"))
	case s.placeInQueue(k) >= 0:
		return because(protocol.Queued, message.New("watching.queued"))
	case s.phase != protocol.Lobby && s.deserted():
		return because(protocol.Deserted, message.New("watching.deserted"))
	case s.phase == protocol.Playing:
		return because(protocol.Dealt, message.New("watching.dealt"))
	case s.phase == protocol.Over:
		return because(protocol.Ended, message.New("watching.ended"))
	case s.size >= s.mostSeats() && s.count((*seat).hasPlayer) == s.size:
		return because(protocol.NoSeat, message.New("watching.full"))
	}
	return nil
}

// deserted reports whether there is no person to deal another game.
func (s *state) deserted() bool {
	return s.find(func(p *seat) bool { return p.isPerson() && (p.connected() || s.settings.Slow && p.bot == "") }) == 0
}

func (s *state) checkJoin(k key) error {
	switch w := s.whyWatching(k); {
	case w == nil:
		return nil
	case w.Why == protocol.Barred || w.Why == protocol.Private:
		return protocol.Refuse(protocol.Forbidden, w.Words)
	default:
		return protocol.Refuse(protocol.Full, w.Words)
	}
}

func (s *state) placeInQueue(k key) int {
	return slices.IndexFunc(s.queue, func(q queued) bool { return q.Key == k })
}

func (s *state) checkJoinNext(k key) error {
	if w := s.whyWatching(k); w == nil {
		return protocol.Refuse(protocol.Illegal, message.New("refusal.seatIsOpen"))
	} else if w.Why != protocol.Dealt && w.Why != protocol.Ended {
		return s.checkJoin(k)
	}
	if len(s.queue)+s.count((*seat).hasPlayer) >= s.mostSeats() {
		return protocol.Refuse(protocol.Full, message.New("refusal.nextGameFull"))
	}
	return nil
}

func (tx *transaction) joinNext(by sender, q protocol.JoinNext) error {
	if by.seat != 0 || tx.placeInQueue(by.key) >= 0 {
		return nil
	}
	if err := tx.checkJoinNext(by.key); err != nil {
		return err
	}
	name, err := cleanName(q.Name)
	if err == nil {
		tx.add(queued{name, by.key})
	}
	return err
}
