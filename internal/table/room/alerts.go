package room

import (
	"context"
	"slices"
	"time"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

// Alert is news for a player who is away. It holds nothing that a spectator may not see.
type Alert struct {
	// To is the player, as [Hub.Player] names them.
	To          string
	Title, Body message.Message
	// Life is how long it is worth delivering. A later alert of the same room replaces it.
	Life time.Duration
}

// Player names the holder of a seat, for their alerts. It refuses a ticket that has no seat.
func (h *Hub) Player(ctx context.Context, budget Budget, ticket protocol.Ticket) (room, player string, err error) {
	if room, err = parseID(ticket.Room); err != nil {
		return "", "", err
	}
	// The seat may have just been taken on another node, so the copy in memory will not do.
	var s state
	if err := budget.Spend(ctx, Studying, func(ctx context.Context) error { return h.load(ctx, room, &s, nil) }); err != nil {
		return "", "", Worded(err)
	}
	k := keyOf(ticket.Token)
	if s.shut || s.seatOf(k) == 0 {
		return "", "", errWatching
	}
	return room, string(k), nil
}

// call is a turn that waits for a person. It is new when a game becomes slow, since they then have their seat again.
type call struct {
	deal, turn int
	slow       bool
}

func (s *state) call() call {
	if s.turn() == 0 || s.botToPlay() {
		return call{}
	}
	return call{s.deals, s.history.Turn, s.settings.Slow}
}

// alertsSince tells each person who is away what is new for them. Each alert follows from one change of the log, so it arises once.
func (s *state) alertsSince(before *state) (alerts []Alert) {
	for n := 1; n <= s.size && !s.oneDevice; n++ {
		if p := s.seat(n); p.isPerson() && p.away() && before.seatOf(p.key) != 0 {
			if a := s.alertFor(n, before); !a.Title.IsZero() {
				a.To = string(p.key)
				alerts = append(alerts, a)
			}
		}
	}
	return alerts
}

// alertLife is how long news stays fresh when no clock bounds it.
const alertLife = 7 * day

func (s *state) alertFor(n int, before *state) Alert {
	switch theirs := s.turn() == n && !s.botToPlay(); {
	case len(s.results) > len(before.results) && (s.settings.Slow || s.earned(n)):
		return Alert{Title: s.outcome(n), Body: message.New("alert.seeHands"), Life: alertLife}
	case theirs && s.call() != before.call():
		return s.turnAlert(n)
	case theirs && s.reminded && !before.reminded:
		due, _ := s.clockDue(0)
		left := due.Sub(s.updated)
		// After a long stop, the time may be up already.
		if left > 0 {
			return Alert{Title: message.New("alert.nearlyUp"), Body: message.New("alert.botPlaysIn", "time", rounded(left)), Life: left}
		}
	case s.deals > before.deals && s.settings.Slow && s.turn() != 0:
		first := message.Player(s.seat(s.turn()).name)
		return Alert{Title: message.New("alert.dealt"), Body: message.New("alert.playsFirst", "who", first), Life: alertLife}
	}
	return Alert{}
}

func (s *state) turnAlert(n int) Alert {
	a := Alert{Title: message.New("turn.yours"), Body: s.lastPlayed(n), Life: alertLife}
	if s.settings.Clock > 0 {
		a.Body, a.Life = message.Sentences(a.Body, message.New("alert.timeLeft", "time", rounded(s.clock()))), s.clock()
	} else if !s.settings.Slow {
		a.Life = time.Minute
	}
	return a
}

// lastPlayed tells of the action that gave seat n the turn, or that it last took.
func (s *state) lastPlayed(n int) message.Message {
	const longestReading = 140
	if s.history.Steps() == 0 {
		return message.New("news.dealt")
	}
	e := s.history.Events(s.history.Steps() - 1)[0]
	who, whom := message.Player(e.Name), message.Player(e.ToName)
	if e.To == n {
		whom = message.You
	}
	switch {
	case !e.EndsTurn:
		return message.New("alert.goesOn")
	case e.Kind == protocol.Passed:
		return message.New("event.passed", "who", who)
	case e.Kind == protocol.Requested:
		wanted, _ := card.Parse(e.Card)
		return message.New("alert.requested", "who", who, "whom", whom, "card", cardwords.The(wanted))
	case len(e.Reading) > longestReading:
		return message.New("alert.gotNo", "who", who, "whom", whom)
	}
	return message.New("alert.asked", "who", who, "whom", whom, "question", *e.Words)
}

// outcome tells seat n of the last result.
func (s *state) outcome(n int) message.Message {
	r := s.lastResult()
	won := slices.Contains(r.Winners, n) && s.earned(n)
	switch first := r.Winners[0]; {
	case won && len(r.Winners) == 1:
		return message.New("alert.youWon")
	case won:
		return message.New("alert.youShare")
	case len(r.Winners) == 1 && first != n:
		return message.New("alert.won", "who", present.PlayerName(r.Players[first-1], first))
	}
	return message.New("alert.over")
}

// rounded gives a time in the largest unit of which it has two.
func rounded(d time.Duration) message.Message {
	count := func(unit time.Duration) int { return int(d.Round(unit) / unit) }
	switch {
	case d >= 2*day:
		return message.New("span.days", "n", count(day))
	case d >= 2*time.Hour:
		return message.New("span.hours", "n", count(time.Hour))
	case d >= 2*time.Minute:
		return message.New("span.minutes", "n", count(time.Minute))
	}
	return message.New("span.seconds", "n", max(1, count(time.Second)))
}
