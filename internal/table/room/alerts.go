package room

import (
	"context"
	"fmt"
	"slices"
	"time"

	"diplomat/card"
	"diplomat/internal/table/protocol"
)

// Alert is news for a player who is away. It holds nothing that a spectator may not see.
type Alert struct {
	// To is the player, as [Hub.Player] names them.
	To          string
	Title, Body string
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
			if a := s.alertFor(n, before); a.Title != "" {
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
		return Alert{Title: s.outcome(n), Body: "Open the game to see every hand.", Life: alertLife}
	case theirs && s.call() != before.call():
		return s.turnAlert(n)
	case theirs && s.reminded && !before.reminded:
		due, _ := s.clockDue(0)
		left := due.Sub(s.updated)
		// After a long stop, the time may be up already.
		if left > 0 {
			return Alert{Title: "Your time is nearly up", Body: fmt.Sprintf("In %s a bot plays this turn for you.", inWords(left)), Life: left}
		}
	case s.deals > before.deals && s.settings.Slow && s.turn() != 0:
		return Alert{Title: "The cards are dealt", Body: fmt.Sprintf("%s plays first.", s.seat(s.turn()).name), Life: alertLife}
	}
	return Alert{}
}

func (s *state) turnAlert(n int) Alert {
	a := Alert{Title: "Your turn", Body: s.lastPlayed(n), Life: alertLife}
	if s.settings.Clock > 0 {
		a.Body, a.Life = fmt.Sprintf("%s You have %s.", a.Body, inWords(s.clock())), s.clock()
	} else if !s.settings.Slow {
		a.Life = time.Minute
	}
	return a
}

// lastPlayed words the action that gave seat n the turn, or that it last took.
func (s *state) lastPlayed(n int) string {
	const longestReading = 140
	if s.history.Steps() == 0 {
		return "The cards are dealt."
	}
	e := s.history.Events(s.history.Steps() - 1)[0]
	if e.To == n {
		e.ToName = "you"
	}
	switch {
	case !e.EndsTurn:
		return "The game goes on when you are ready."
	case e.Kind == protocol.Passed:
		return fmt.Sprintf("%s passed.", e.Name)
	case e.Kind == protocol.Requested:
		wanted, _ := card.Parse(e.Card)
		return fmt.Sprintf("%s asked %s for the %s, and got a no.", e.Name, e.ToName, wanted.Name())
	case len(e.Reading) > longestReading:
		return fmt.Sprintf("%s got a no from %s.", e.Name, e.ToName)
	}
	return fmt.Sprintf("%s asked %s “%s” and got a no.", e.Name, e.ToName, e.Reading)
}

// outcome words the last result for seat n.
func (s *state) outcome(n int) string {
	r := s.lastResult()
	won := slices.Contains(r.Winners, n) && s.earned(n)
	switch {
	case won && len(r.Winners) == 1:
		return "You won"
	case won:
		return "You share the win"
	case len(r.Winners) == 1 && r.Winners[0] != n:
		return fmt.Sprintf("%s won", r.Names[r.Winners[0]-1])
	}
	return "The game is over"
}

// inWords rounds a time to the largest unit of which it has two.
func inWords(d time.Duration) string {
	switch {
	case d >= 2*day:
		return fmt.Sprintf("%d days", d.Round(day)/day)
	case d >= 2*time.Hour:
		return fmt.Sprintf("%d hours", d.Round(time.Hour)/time.Hour)
	case d >= 2*time.Minute:
		return fmt.Sprintf("%d minutes", d.Round(time.Minute)/time.Minute)
	case d >= 2*time.Second:
		return fmt.Sprintf("%d seconds", d.Round(time.Second)/time.Second)
	}
	return "a second"
}
