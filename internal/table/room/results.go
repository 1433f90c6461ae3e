package room

import (
	"slices"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// standings are the room's finished games.
type standings struct {
	results []result
	// played leaves out practice.
	played int
}

type result struct {
	protocol.Result
	// dealt are the players by seat, and credited those of them whose result it is.
	dealt, credited [table.MaxPlayers]key
	aids            [table.MaxPlayers]protocol.Aids
}

// seenBy says which seat was that player's, and whether the result is theirs.
func (r result) seenBy(k key) protocol.Result {
	r.Seat, r.You = slices.Index(r.dealt[:], k)+1, slices.Index(r.credited[:], k)+1
	if r.Seat != 0 {
		r.Settings.Aids = r.aids[r.Seat-1]
	}
	return r.Result
}

// addTo adds the game of seat n to a score.
func (r result) addTo(score protocol.Score, n int) protocol.Score {
	if r.Practice || n == 0 {
		return score
	}
	score.Games, score.TotalSets = score.Games+1, score.TotalSets+r.Sets[n-1]
	if slices.Contains(r.Winners, n) {
		score.Wins++
	}
	return score
}

// scoreOf is a player's score, in whichever seats they have had.
func (s *standings) scoreOf(k key) (score protocol.Score) {
	for _, r := range s.results {
		score = r.addTo(score, slices.Index(r.credited[:len(r.Sets)], k)+1)
	}
	return score
}

func (s *standings) lastResult() result { return s.results[len(s.results)-1] }

// leaver is someone who gave up a seat during the game.
type leaver struct {
	present.Leaver
	key key
}

// attendance is how much of a game a seat's player has played themselves.
type attendance struct {
	turns, own int
	stoodIn    bool
	// These are turn numbers: the seat's last, the last in which its player acted, and the last of those that has ended.
	last, lastOwn, lastFinished int
}

func (a *attendance) note(turn int, by protocol.Agent, endsTurn bool) {
	if by != protocol.ByAutoClaim && a.last != turn {
		a.turns, a.last = a.turns+1, turn
	}
	if by == "" && a.lastOwn != turn {
		a.own, a.lastOwn = a.own+1, turn
	}
	a.stoodIn = a.stoodIn || by == protocol.ByStandIn
	if endsTurn {
		a.lastFinished = a.lastOwn
	}
}

// earned reports whether the player in seat n played most of their turns. One whose turn never came must still have been in the game.
func (s *state) earned(n int) bool {
	a := s.attendance[n-1]
	return 2*a.own > a.turns || a.turns == 0 && s.seat(n).bot == ""
}

func (s *state) finish() {
	r := result{Result: protocol.Result{
		Number: s.deals, Players: make([]protocol.Player, s.size), Bots: make([]string, s.size), Sets: s.setsTaken(),
		Ended: s.updated.UnixMilli(), Settings: s.settings, Practice: s.practice, Tutorial: s.teaching(), Strangers: s.strangers,
	}}
	for _, winner := range s.history.Public().Winners() {
		r.Winners = append(r.Winners, int(winner))
	}
	for i := range s.size {
		p := &s.places[i]
		r.dealt[i], r.aids[i], r.Players[i].Name = p.key, s.aidsOf(i+1), p.name
		switch {
		case !p.hasPlayer():
			r.Bots[i], p.score = p.bot, r.addTo(p.score, i+1)
		case s.earned(i + 1):
			r.credited[i], p.score = p.key, r.addTo(p.score, i+1)
		case s.attendance[i].stoodIn:
			r.Players[i].Missed = protocol.ByStandIn
		default:
			r.Players[i].Missed = protocol.ByClock
		}
		r.Scores = append(r.Scores, p.score)
	}
	var leavers []present.Leaver
	for _, l := range s.leavers {
		r.Players[l.Seat-1].For = l.Name
		r.dealt[l.Seat-1], leavers = l.key, append(leavers, l.Leaver)
	}
	r.Names = present.EnglishNames(r.Players)
	s.phase, s.record = protocol.Over, present.Record(&s.history.Game, r.Players, r.Bots, leavers)
	s.results = append(slices.Clip(s.results), r)
	if s.settings.Aids == protocol.AidMemory {
		s.epoch++
	}
	if !s.practice {
		s.played++
	}
}

func (s *state) setsTaken() []int {
	sets := make([]int, s.size)
	for i := range sets {
		sets[i] = s.history.Public().Sets(table.Seat(i + 1)).Len()
	}
	return sets
}
