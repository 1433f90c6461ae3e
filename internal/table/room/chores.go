package room

import (
	"iter"
	"strings"
	"time"

	"diplomat/internal/table/protocol"
)

// chore is something that a room does by itself when its time comes.
type chore struct {
	due time.Time
	// do is nil for a bot's action, which is worked out apart from the room.
	do func(*transaction)
}

// beats are the least that a bot waits before an action.
var beats = map[protocol.Pace]time.Duration{
	protocol.Slow: 2800 * time.Millisecond, protocol.Normal: 1500 * time.Millisecond, protocol.Fast: 600 * time.Millisecond,
}

// chores follow from the log alone, so every node agrees on them.
func (s *state) chores(standIn time.Duration) iter.Seq[chore] {
	return func(yield func(chore) bool) {
		if !s.running() {
			return
		}
		if n := s.host(); n != 0 && !s.seat(n).isPresent() {
			handOver := func(tx *transaction) { tx.lendRoom(tx.firstPersonHere()) }
			if !yield(chore{s.after(s.seat(n).leftAt, standIn/3), handOver}) {
				return
			}
		}
		for n := 1; n <= s.size; n++ {
			if due, counting := s.standInDue(n, standIn); counting {
				if !yield(chore{due, func(tx *transaction) { tx.add(event{Kind: stoodIn, Seat: n, Bot: substitute}) }}) {
					return
				}
			}
		}
		if s.waitedOn() != 0 && !s.idle {
			if !yield(chore{s.after(s.progressAt, idleStandIns*standIn), func(tx *transaction) { tx.add(event{Kind: idled}) }}) {
				return
			}
		}
		if s.botToPlay() && !yield(chore{due: s.after(s.actedAt, s.botWait())}) {
			return
		}
		// The wait lets players see the last card land before the set is taken.
		if s.owedClaims() != 0 && !yield(chore{s.after(s.actedAt, beats[s.settings.Pace]*2/3), func(tx *transaction) { tx.claimFor() }}) {
			return
		}
		if due, ticking := s.clockDue(); ticking {
			yield(chore{due, func(tx *transaction) { _ = tx.playAfterClaims(tx.turn(), pass, protocol.ByClock) }})
		}
	}
}

func (s *state) nextChore(standIn time.Duration) (next chore, found bool) {
	for c := range s.chores(standIn) {
		if !found || c.due.Before(next.due) {
			next, found = c, true
		}
	}
	return next, found
}

// after is when a wait ends. A pause or an outage starts it again.
func (s *state) after(start time.Time, wait time.Duration) time.Time {
	if start.Before(s.resumedAt) {
		start = s.resumedAt
	}
	return start.Add(wait)
}

func (s *state) standInDue(n int, standIn time.Duration) (time.Time, bool) {
	p := s.seat(n)
	return s.after(p.leftAt, standIn), s.phase == protocol.Playing && p.away() && p.bot == "" && s.running()
}

func (s *state) clockDue() (time.Time, bool) {
	return s.after(s.turnAt, time.Duration(s.settings.Clock)*time.Second),
		s.settings.Clock > 0 && s.turn() != 0 && !s.botToPlay() && s.running()
}

// botWait leaves time to read the last question.
func (s *state) botWait() time.Duration {
	if s.skipping {
		return 0
	}
	const wordsABeat, mostWords = 16, 32
	beat, words := beats[s.settings.Pace], 0
	if events := s.history.Public().Events(); len(events) > 0 {
		words = min(strings.Count(events[len(events)-1].Text, " "), mostWords)
	}
	return beat + beat*time.Duration(words)/wordsABeat
}
