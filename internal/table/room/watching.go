package room

import (
	"slices"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// newcomer waits for a seat in the next game.
type newcomer struct {
	name string
	key  key
}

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
	case s.placeInQueue(k) >= 0:
		return because(protocol.Queued, "You will have a seat in the next game.")
	case s.phase == protocol.Playing:
		return because(protocol.Dealt, "The cards have been dealt. You may watch this game.")
	case s.phase == protocol.Over:
		return because(protocol.Ended, "This game is over, and the next has not been dealt.")
	case s.firstOpen() == 0:
		return because(protocol.NoSeat, "Every seat is taken. You may watch, or ask the host for another seat.")
	}
	return nil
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
	return slices.IndexFunc(s.queue, func(n newcomer) bool { return n.key == k })
}

func (s *state) checkJoinNext(k key) error {
	if w := s.whyWatching(k); w == nil {
		return protocol.Errorf(protocol.Illegal, "There is an open seat. Take it now.")
	} else if w.Why != protocol.Dealt && w.Why != protocol.Ended {
		return s.checkJoin(k)
	}
	needed := len(s.queue) + 1
	for _, p := range s.seats() {
		if p.hasPlayer() {
			needed++
		}
	}
	if needed > min(table.MaxPlayers, s.options().Ranks.Cards().Len()) {
		return protocol.Errorf(protocol.Full, "The next game has as many players as it can take.")
	}
	return nil
}

func (tx *transaction) joinNext(q request) error {
	if q.me != 0 || tx.placeInQueue(q.key) >= 0 {
		return nil
	}
	if err := tx.checkJoinNext(q.key); err != nil {
		return err
	}
	name, err := cleanText(q.Name, "A name", protocol.MaxName)
	if err == nil {
		tx.add(event{Kind: queued, Name: name, Key: q.key})
	}
	return err
}

// reopen goes back to the lobby, and seats the newcomers: in place of bots, and then in new seats.
func (tx *transaction) reopen(request) error {
	newcomers := tx.queue
	tx.add(event{Kind: reopened})
	for _, newcomer := range newcomers {
		n := tx.find(func(p *seat) bool { return !p.hasPlayer() })
		if n == 0 {
			tx.add(event{Kind: seatAdded})
			n = tx.size
		}
		if err := tx.sit(n, request{Request: protocol.Request{Name: newcomer.name}, key: newcomer.key}); err != nil {
			return err
		}
	}
	return nil
}

func (tx *transaction) rematch(q request) error {
	if len(tx.queue) > 0 {
		if err := tx.reopen(q); err != nil {
			return err
		}
	}
	return tx.shuffleAndDeal()
}
