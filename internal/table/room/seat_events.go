package room

import (
	"cmp"
	"errors"
	"slices"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// rearrange makes a change that only a lobby allows, if the seats that it names are there.
func (s *state) rearrange(change func(), seats ...int) error {
	if s.phase != protocol.Lobby {
		return errors.New("seats change only in the lobby")
	}
	for _, n := range seats {
		if err := s.checkSeat(n); err != nil {
			return err
		}
	}
	change()
	return nil
}

type seatAdded struct{}

func (seatAdded) apply(s *state) error {
	if s.size == table.MaxPlayers {
		return errors.New("the table has all its seats")
	}
	return s.rearrange(func() {
		s.places[s.size] = seat{kind: protocol.Open}
		s.size++
	})
}

type seatDropped struct {
	Seat int `json:"seat"`
}

func (e seatDropped) apply(s *state) error {
	return s.rearrange(func() { s.size = len(slices.Delete(s.seats(), e.Seat-1, e.Seat)) }, e.Seat)
}

type swapped struct {
	Seat int `json:"seat"`
	With int `json:"with"`
}

func (e swapped) apply(s *state) error {
	return s.rearrange(func() { *s.seat(e.Seat), *s.seat(e.With) = *s.seat(e.With), *s.seat(e.Seat) }, e.Seat, e.With)
}

type joined struct {
	Seat      int    `json:"seat"`
	Name      string `json:"name"`
	Key       key    `json:"key"`
	Program   bool   `json:"program,omitempty"`
	AutoClaim bool   `json:"on,omitempty"`
}

func (e joined) apply(s *state) error {
	return s.rearrange(func() {
		s.joins++
		*s.seat(e.Seat) = seat{
			kind: protocol.Person, name: e.Name, player: s.joins, key: e.Key, autoClaim: e.AutoClaim,
			score: s.scoreOf(e.Key), joinedAt: s.updated, leftAt: s.updated,
		}
		if e.Program {
			s.seat(e.Seat).kind = protocol.Program
		}
	}, e.Seat)
}

// vacated opens a seat, or gives it to a bot.
type vacated struct {
	Seat int    `json:"seat"`
	Name string `json:"name,omitempty"`
	// Barred keeps its player from joining again.
	Barred bool   `json:"on,omitempty"`
	Bot    string `json:"bot,omitempty"`
}

func (e vacated) apply(s *state) error {
	return s.edit(e.Seat, func(p *seat) {
		if e.Barred {
			s.barred = append(s.barred, p.key)
		}
		if s.phase == protocol.Playing && p.hasPlayer() {
			s.leavers = append(slices.Clip(s.leavers), leaver{present.Leaver{Seat: e.Seat, Name: p.name, Steps: s.history.Steps()}, p.key})
		}
		switch {
		case e.Bot == "":
			*p = seat{kind: protocol.Open}
		case p.kind == protocol.Bot:
			// It is the same player at another level, and keeps its score.
			p.bot = e.Bot
		default:
			*p = seat{kind: protocol.Bot, name: e.Name, bot: e.Bot}
		}
	})
}

type renamed struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
}

func (e renamed) apply(s *state) error { return s.edit(e.Seat, func(p *seat) { p.name = e.Name }) }

type hostChanged struct {
	Seat int `json:"seat"`
	// Lent means until the owner is back.
	Lent bool `json:"on,omitempty"`
}

func (e hostChanged) apply(s *state) error {
	for i := range s.size {
		if s.places[i].host = i+1 == e.Seat; !e.Lent {
			s.places[i].owner = s.places[i].host
		}
	}
	return s.checkSeat(e.Seat)
}

type autoClaimSet struct {
	Seat int  `json:"seat"`
	On   bool `json:"on,omitempty"`
}

func (e autoClaimSet) apply(s *state) error {
	return s.edit(e.Seat, func(p *seat) { p.autoClaim = e.On })
}

type aidsGiven struct {
	Seat int           `json:"seat"`
	Aids protocol.Aids `json:"aids,omitempty"`
}

func (e aidsGiven) apply(s *state) error {
	return s.rearrange(func() { s.seat(e.Seat).aids = e.Aids }, e.Seat)
}

// aidsOf is the aid of a seat, or with 0 that of spectators.
func (s *state) aidsOf(n int) protocol.Aids {
	if n == 0 {
		return s.settings.Aids
	}
	return cmp.Or(s.extraAids(n), s.settings.Aids)
}

// extraAids is a seat's own aid, if that is stronger than the room's.
func (s *state) extraAids(n int) protocol.Aids {
	if own := s.seat(n).aids; slices.Index(aidsByStrength, own) > slices.Index(aidsByStrength, s.settings.Aids) {
		return own
	}
	return ""
}

// queued is someone who waits for a seat in the next game.
type queued struct {
	Name string `json:"name"`
	Key  key    `json:"key"`
}

func (e queued) apply(s *state) error {
	s.queue = append(slices.Clip(s.queue), e)
	return nil
}

type unqueued struct {
	Key key `json:"key"`
}

func (e unqueued) apply(s *state) error {
	s.queue = slices.DeleteFunc(slices.Clone(s.queue), func(q queued) bool { return q.Key == e.Key })
	return nil
}
