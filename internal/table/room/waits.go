package room

import (
	"slices"
	"time"

	"diplomat/internal/table/protocol"
)

// waits are the times from which clocks, bots and countdowns run. None runs from before resumedAt.
type waits struct {
	actedAt, turnAt, progressAt, resumedAt time.Time
	// warnedAt is when the player who is waited on was told so, or zero. They are idle once the warning has run out.
	warnedAt time.Time
	idle     bool
	// reminded is set once this turn's player has been told that their time is nearly up.
	reminded bool
}

// after is when a wait ends. A pause or an outage starts it again.
func (w *waits) after(start time.Time, wait time.Duration) time.Time {
	if start.Before(w.resumedAt) {
		start = w.resumedAt
	}
	return start.Add(wait)
}

func (s *state) startTurn() { s.turnAt, s.reminded = s.updated, false }

// setTime keeps any wait from starting in the future, as it would after a clock went back.
func (s *state) setTime(now time.Time) {
	back := now.Before(s.updated)
	if s.updated = now; !back {
		return
	}
	starts := []*time.Time{&s.actedAt, &s.turnAt, &s.progressAt, &s.resumedAt, &s.warnedAt}
	for i := range s.places {
		starts = append(starts, &s.places[i].joinedAt, &s.places[i].leftAt)
	}
	for _, start := range starts {
		if start.After(now) {
			*start = now
		}
	}
}

// running reports whether bots and clocks go on: in a live room while a person is present, and in a slow one
// while a person still has their turns. Outside bots keep a room going only if it has no person to wait for.
func (s *state) running() bool {
	switch {
	case s.find((*seat).isPerson) == 0:
		return s.find((*seat).connected) != 0
	case s.settings.Slow:
		return s.find(func(p *seat) bool { return p.isPerson() && (p.bot == "" || p.covered) }) != 0
	}
	return s.firstPersonHere() != 0
}

// clockSet marks that the host's clock has gone back.
type clockSet struct{}

func (clockSet) apply(*state) error { return nil }

// resumed follows an outage. That is a small part of a slow room's turn, whose clock runs on.
type resumed struct{}

func (resumed) apply(s *state) error {
	if !s.settings.Slow {
		s.resumedAt = s.updated
	}
	return nil
}

type arrived struct {
	Seat int    `json:"seat"`
	Node string `json:"node"`
}

func (e arrived) apply(s *state) error {
	if err := s.edit(e.Seat, func(p *seat) { p.nodes = append(p.nodes, e.Node) }); err != nil {
		return err
	}
	return returned{e.Seat}.apply(s)
}

type departed struct {
	Seat int    `json:"seat"`
	Node string `json:"node"`
}

func (e departed) apply(s *state) error {
	return s.edit(e.Seat, func(p *seat) {
		p.nodes = slices.DeleteFunc(slices.Clone(p.nodes), func(node string) bool { return node == e.Node })
		p.leftAt = s.updated
	})
}

// stoodIn has a bot play for a seat until its player is back.
type stoodIn struct {
	Seat int    `json:"seat"`
	Bot  string `json:"bot"`
}

func (e stoodIn) apply(s *state) error { return s.edit(e.Seat, func(p *seat) { p.bot = e.Bot }) }

// timedOut has a bot play the rest of this turn of a slow game.
type timedOut struct {
	Seat int    `json:"seat"`
	Bot  string `json:"bot"`
	// Keeps means that the bot then stands in until the player is back.
	Keeps bool `json:"keeps,omitempty"`
}

func (e timedOut) apply(s *state) error {
	return s.edit(e.Seat, func(p *seat) { p.bot, p.covered, p.keeps, p.missed = e.Bot, true, e.Keeps, p.missed+1 })
}

// countMissed follows each action of the seat.
func (p *seat) countMissed(by protocol.Agent, endsTurn bool) {
	switch {
	case by == "":
		p.missed = 0
	case by == protocol.ByClock:
		p.missed++
	case p.covered && endsTurn:
		if p.covered = false; !p.keeps {
			p.bot = ""
		}
	}
}

// returned gives a player their turns back from a bot.
type returned struct {
	Seat int `json:"seat"`
}

func (e returned) apply(s *state) error {
	return s.edit(e.Seat, func(p *seat) {
		if p.bot == "" {
			return
		}
		if s.turn() == e.Seat {
			s.startTurn()
			s.progressAt = s.updated
		}
		p.bot, p.covered, p.missed = "", false, 0
	})
}

// reminded is stored so that the player is reminded once.
type reminded struct{}

func (reminded) apply(s *state) error {
	s.reminded = true
	return nil
}
