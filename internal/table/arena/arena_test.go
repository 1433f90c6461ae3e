package arena_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"diplomat/internal/table/arena"
	"diplomat/internal/table/botproto"
	"diplomat/table"
)

func match(deals int, names ...string) arena.Match {
	m := arena.Match{Deals: deals, Seed: 77, Jobs: 2}
	for _, name := range names {
		m.Entrants = append(m.Entrants, arena.Entrant{Name: name, Open: func(seed uint64) (botproto.Player, error) {
			return botproto.Open(name, botproto.Settings{Seed: seed})
		}})
	}
	return m
}

func run(t *testing.T, m arena.Match) []arena.Result {
	t.Helper()
	results, err := m.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for i := range results {
		results[i].MSPerAction = 0
	}
	return results
}

func TestResultsAddUpAndDoNotDependOnJobs(t *testing.T) {
	m := match(20, "counter", "random", "counter")
	results, wins, sets := run(t, m), 0.0, 0.0
	if m.Jobs = 1; !slices.Equal(results, run(t, m)) {
		t.Error("one job and two disagree")
	}
	for _, r := range results {
		if wins, sets = wins+r.WinShare, sets+r.MeanSets; r.Games != 60 || r.CI95[0] > r.WinShare || r.CI95[1] <= r.WinShare {
			t.Errorf("got %+v", r)
		}
	}
	if math.Abs(wins-1) > 1e-9 || math.Abs(sets-13) > 1e-9 {
		t.Errorf("%v wins and %v sets", wins, sets)
	}
}

// watcher notes the deals that one instance meets, by the cards left over.
type watcher struct {
	botproto.Player
	t     *testing.T
	met   map[string]bool
	seats map[table.Seat]int
}

func (w watcher) End(v table.View) {
	if w.met[v.Leftover().String()] {
		w.t.Errorf("met the deal with %v twice", v.Leftover())
	}
	w.met[v.Leftover().String()] = true
	w.seats[v.Seat()]++
}

func TestABotSitsEverywhereButNoInstanceMeetsADealTwice(t *testing.T) {
	m, seats := match(4, "counter", "counter", "counter", "counter", "counter", "counter"), map[table.Seat]int{}
	open := m.Entrants[0].Open
	m.Jobs, m.Entrants[0].Lasting = 1, true
	m.Entrants[0].Open = func(seed uint64) (botproto.Player, error) {
		p, err := open(seed)
		return watcher{p, t, map[string]bool{}, seats}, err
	}
	run(t, m)
	for s := table.Seat(1); s <= 6; s++ {
		if seats[s] != 4 {
			t.Errorf("games by seat: %v", seats)
		}
	}
}

func TestAStoppedMatchKeepsItsFinishedDeals(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	m := match(1000, "counter", "counter", "counter")
	m.Jobs, m.Played = 1, func([]arena.Game) error { cancel(); return nil }
	if results, err := m.Run(ctx); !errors.Is(err, context.Canceled) || len(results) != 3 || results[0].Games != 3 {
		t.Errorf("got %v, %v", results, err)
	}
}

func TestLevelsRiseInStrength(t *testing.T) {
	share := func(deals int, name string) float64 {
		return run(t, match(deals, name, "counter", "counter", "counter"))[0].WinShare
	}
	if easy, medium, hard := share(25, "easy"), share(25, "medium"), share(15, "hard"); easy+0.15 > medium || medium+0.15 > hard || hard < 0.85 {
		t.Errorf("against three counters: easy %.2f, medium %.2f, hard %.2f", easy, medium, hard)
	}
	for _, pair := range [][2]string{{"sharp", "medium"}, {"hard", "sharp"}} {
		if won := run(t, match(15, pair[0], pair[1], pair[1], pair[1]))[0].WinShare; won < 0.38 {
			t.Errorf("%s won %.2f against three %s", pair[0], won, pair[1])
		}
	}
}
