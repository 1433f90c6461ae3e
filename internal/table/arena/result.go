package arena

import (
	"math"
	"slices"
	"time"

	"diplomat/table"
)

// Result is how one entrant fared.
type Result struct {
	Bot      string  `json:"bot"`
	Games    int     `json:"games"`
	WinShare float64 `json:"win_share"`
	// CI95 is over deals, since the games of one deal are not independent.
	CI95        [2]float64 `json:"ci95"`
	MeanSets    float64    `json:"mean_sets"`
	MSPerAction float64    `json:"ms_per_action"`
	// Faults counts illegal actions, and games in which the bot was late or dead.
	Faults     int `json:"faults"`
	Stalemates int `json:"stalemates"`
	// MeanLength is that of a game, in everyone's actions.
	MeanLength float64 `json:"mean_length"`
}

// wholeWin divides by any number of winners. Whole numbers add up the same in
// any order, so results do not depend on the number of jobs.
const wholeWin = 840

type score struct {
	deals, games, sets, actions, length, faults, stalemates int
	wins, squares                                           int64
	thought                                                 time.Duration
}

func (s *score) add(entrant int, games []Game) {
	var wins int64
	for _, g := range games {
		seat, public := table.Seat(slices.Index(g.Seated, entrant)+1), g.View(table.Spectator)
		if winners := public.Winners(); slices.Contains(winners, seat) {
			wins += wholeWin / int64(len(winners))
		}
		if public.Stalemate() {
			s.stalemates++
		}
		for _, fault := range g.Faults {
			if fault.Entrant == entrant {
				s.faults++
			}
		}
		s.sets += public.Sets(seat).Len()
		s.length += len(public.Events())
		s.actions += g.actions[entrant]
		s.thought += g.thought[entrant]
	}
	s.deals, s.games, s.wins, s.squares = s.deals+1, s.games+len(games), s.wins+wins, s.squares+wins*wins
}

func (s *score) result(name string) Result {
	deals, perDeal := float64(s.deals), float64(wholeWin*s.games/s.deals)
	share := float64(s.wins) / perDeal / deals
	variance := max(0, float64(s.squares)/perDeal/perDeal-deals*share*share) / max(1, deals-1)
	// Deals that happen to agree do not make the share certain.
	margin := max(1.96*math.Sqrt(variance/deals), 1/deals)
	return Result{
		Bot: name, Games: s.games, WinShare: share,
		CI95:        [2]float64{max(0, share-margin), min(1, share+margin)},
		MeanSets:    float64(s.sets) / float64(s.games),
		MeanLength:  float64(s.length) / float64(s.games),
		MSPerAction: float64(s.thought) / float64(time.Millisecond) / float64(max(1, s.actions)),
		Faults:      s.faults, Stalemates: s.stalemates,
	}
}
