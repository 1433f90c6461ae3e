package room

import (
	"slices"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// result is a finished game, and the players who were dealt into it.
type result struct {
	protocol.Result
	players [table.MaxPlayers]key
}

// seenBy says which seat was that player's.
func (r result) seenBy(k key) protocol.Result {
	r.You = slices.Index(r.players[:], k) + 1
	return r.Result
}

// leaver is someone who gave up a seat during the game.
type leaver struct {
	present.Leaver
	key key
}

func (s *state) finish() {
	public := s.history.Public()
	r := result{Result: protocol.Result{
		Number: s.deals, Names: s.names(), Bots: make([]string, s.size), Sets: s.setsTaken(),
		Ended: s.updated.UnixMilli(), Settings: s.settings, Practice: s.practice, Tutorial: s.teaching(),
	}}
	for i, p := range s.seats() {
		if r.players[i] = p.key; p.kind == protocol.Bot {
			r.Bots[i] = p.bot
		}
	}
	var leavers []present.Leaver
	for _, l := range s.leavers {
		r.Names[l.Seat-1] += " (for " + l.Name + ")"
		r.players[l.Seat-1], leavers = l.key, append(leavers, l.Leaver)
	}
	for _, winner := range public.Winners() {
		r.Winners = append(r.Winners, int(winner))
	}
	s.phase, s.record = protocol.Over, present.Record(&s.history.Game, r.Names, leavers)
	s.results = append(slices.Clip(s.results), r)
	if s.settings.Aids == protocol.AidMemory {
		s.epoch++
	}
	if !s.practice {
		s.score(r.Result)
	}
}

func (s *state) score(r protocol.Result) {
	for i, sets := range r.Sets {
		s.places[i].sets += sets
	}
	for _, winner := range r.Winners {
		s.seat(winner).wins++
	}
	s.played++
}

func (s *state) setsTaken() []int {
	sets := make([]int, s.size)
	for i := range sets {
		sets[i] = s.history.Public().Sets(table.Seat(i + 1)).Len()
	}
	return sets
}

func (s *state) lastResult() result { return s.results[len(s.results)-1] }
