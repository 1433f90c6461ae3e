package room

import (
	"slices"

	"diplomat/internal/table/protocol"
)

// whyWatching says what keeps someone from a seat, or nil if they may take one.
func (s *state) whyWatching(k key) *protocol.Watching {
	because := func(why protocol.Barrier, text string) *protocol.Watching {
		return &protocol.Watching{Why: why, Text: text}
	}
	switch {
	case s.isBarred(k):
		return because(protocol.Barred, "The host removed you from this room. You may watch.")
	case s.script != nil:
		return because(protocol.Private, "This is someone's tutorial. You may watch.")
	case s.practice || s.oneDevice:
		return because(protocol.Private, "This is someone's own game. You may watch.")
	case s.strangers:
		return because(protocol.Private, "This is an open table, which has no invitations. You may watch.")
	case s.placeInQueue(k) >= 0 && s.deserted():
		return because(protocol.Queued, "You have asked for a seat in the next game, but everyone has left, so there may not be one.")
	case s.placeInQueue(k) >= 0:
		return because(protocol.Queued, "You will have a seat in the next game.")
	case s.phase != protocol.Lobby && s.deserted():
		return because(protocol.Deserted, "Everyone has left this room.")
	case s.phase == protocol.Playing:
		return because(protocol.Dealt, "The cards have been dealt. You may watch this game.")
	case s.phase == protocol.Over:
		return because(protocol.Ended, "This game is over, and the next has not been dealt.")
	case s.size >= s.mostSeats() && s.count((*seat).hasPlayer) == s.size:
		return because(protocol.NoSeat, "The table is full. You may watch.")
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
		return &protocol.Error{Code: protocol.Forbidden, Message: w.Text}
	default:
		return &protocol.Error{Code: protocol.Full, Message: w.Text}
	}
}

func (s *state) placeInQueue(k key) int {
	return slices.IndexFunc(s.queue, func(q queued) bool { return q.Key == k })
}

func (s *state) checkJoinNext(k key) error {
	if w := s.whyWatching(k); w == nil {
		return protocol.Errorf(protocol.Illegal, "There is an open seat. Take it now.")
	} else if w.Why != protocol.Dealt && w.Why != protocol.Ended {
		return s.checkJoin(k)
	}
	if len(s.queue)+s.count((*seat).hasPlayer) >= s.mostSeats() {
		return protocol.Errorf(protocol.Full, "The next game has as many players as it can take.")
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
	name, err := cleanText(q.Name, "A name", protocol.MaxName)
	if err == nil {
		tx.add(queued{name, by.key})
	}
	return err
}
