package room

import (
	"time"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

const (
	day = 24 * time.Hour
	// mostMissed is how many turns in a row may run out before a bot keeps the seat.
	mostMissed = 3
)

// beats are the least that a bot waits before an action.
var beats = map[protocol.Pace]time.Duration{
	protocol.Slow: 2800 * time.Millisecond, protocol.Normal: 1500 * time.Millisecond, protocol.Fast: 600 * time.Millisecond,
}

// chore is something that a room does by itself when its time comes.
type chore struct {
	due time.Time
	// do is nil for a bot's action, which is worked out apart from the room.
	do func(*transaction)
}

// duty is a kind of chore. Its due says when, and whether at all.
type duty struct {
	due func(s *state, standIn time.Duration) (time.Time, bool)
	do  func(*transaction)
}

// duties follow from the log alone, so every node agrees on them. Of two that fall due together, the first listed is done first.
var duties = []duty{
	{(*state).lendingDue, func(tx *transaction) { tx.add(hostChanged{Seat: tx.firstPersonHere(), Lent: true}) }},
	{(*state).firstStandInDue, func(tx *transaction) { tx.add(stoodIn{tx.longestAway(), substitute}) }},
	{(*state).warningDue, func(tx *transaction) { tx.add(warned{}) }},
	{(*state).idleDue, func(tx *transaction) { tx.add(idled{}) }},
	{(*state).botDue, nil},
	{(*state).claimDue, func(tx *transaction) { tx.claimFor() }},
	{(*state).clockDue, (*transaction).runOutOfTime},
	{(*state).reminderDue, func(tx *transaction) { tx.add(reminded{}) }},
	{(*state).absenceDue, (*transaction).dismissAbsent},
	{(*state).fillingDue, func(tx *transaction) { _ = tx.dealWith(substitute) }},
}

func (s *state) nextChore(standIn time.Duration) (next chore, found bool) {
	if s.shut || !s.running() {
		return next, false
	}
	for _, d := range duties {
		if due, owed := d.due(s, standIn); owed && (!found || due.Before(next.due)) {
			next, found = chore{due, d.do}, true
		}
	}
	return next, found
}

// lendingDue is when a person who is here becomes the host in place of one who is not.
func (s *state) lendingDue(standIn time.Duration) (time.Time, bool) {
	n := s.host()
	if n == 0 || s.seat(n).isPresent() || s.firstPersonHere() == 0 {
		return time.Time{}, false
	}
	if s.settings.Slow {
		return s.seat(n).leftAt.Add(protocol.MaxSlowClock * time.Second), s.seat(n).away()
	}
	return s.after(s.seat(n).leftAt, standIn/3), true
}

func (s *state) awaitsStandIn(n int) bool {
	return s.phase == protocol.Playing && !s.settings.Slow && s.seat(n).away() && s.seat(n).bot == ""
}

func (s *state) standInDue(n int, standIn time.Duration) (time.Time, bool) {
	return s.after(s.seat(n).leftAt, standIn), s.awaitsStandIn(n)
}

// longestAway is the seat that is next to get a stand-in, or 0.
func (s *state) longestAway() (first int) {
	for n := 1; n <= s.size; n++ {
		if s.awaitsStandIn(n) && (first == 0 || s.seat(n).leftAt.Before(s.seat(first).leftAt)) {
			first = n
		}
	}
	return first
}

func (s *state) firstStandInDue(standIn time.Duration) (time.Time, bool) {
	if n := s.longestAway(); n != 0 {
		return s.standInDue(n, standIn)
	}
	return time.Time{}, false
}

// botDue keeps no pace for a table that no player is looking at.
func (s *state) botDue(time.Duration) (time.Time, bool) {
	if !s.botToPlay() || s.find((*seat).connected) == 0 {
		return s.actedAt, s.botToPlay()
	}
	return s.after(s.actedAt, s.readingTime()), true
}

// readingTime is how long a bot waits, so that the last question can be read.
func (s *state) readingTime() time.Duration {
	if s.skipping {
		return 0
	}
	const lettersAWord, wordsABeat, mostWords = 2, 16, 32
	beat, words := beats[s.settings.Pace], 0
	if events := s.history.Public().Events(); len(events) > 0 && events[len(events)-1].Kind == table.Ask {
		// Each player reads it in their own language, so its length is judged by its formula's.
		words = min(len(events[len(events)-1].Question.String())/lettersAWord, mostWords)
	}
	return beat + beat*time.Duration(words)/wordsABeat
}

// claimDue lets players see the last card land before the set is taken.
func (s *state) claimDue(time.Duration) (time.Time, bool) {
	return s.after(s.actedAt, beats[s.settings.Pace]*2/3), s.owedClaims() != 0
}

func (s *state) clock() time.Duration { return time.Duration(s.settings.Clock) * time.Second }

func (s *state) clockDue(time.Duration) (time.Time, bool) {
	return s.after(s.turnAt, s.clock()), s.settings.Clock > 0 && s.turn() != 0 && !s.botToPlay()
}

// reminderDue is when a slow turn has a quarter of its time left, or a day if that is less.
func (s *state) reminderDue(time.Duration) (time.Time, bool) {
	due, ticking := s.clockDue(0)
	return due.Add(-min(s.clock()/4, day)), ticking && s.settings.Slow && !s.reminded
}

// runOutOfTime gives a slow turn to a bot, and passes a live one.
func (tx *transaction) runOutOfTime() {
	n := tx.turn()
	last := tx.seat(n).missed+1 >= mostMissed
	if tx.settings.Slow {
		tx.add(timedOut{Seat: n, Bot: substitute, Keeps: last})
		return
	}
	_ = tx.playAfterClaims(n, pass, protocol.ByClock)
	if last && !tx.oneDevice && tx.hasCompany(n) {
		tx.add(stoodIn{n, substitute})
	}
}
