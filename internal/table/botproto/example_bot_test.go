package botproto_test

import (
	"os"
	"testing"
	"time"

	"diplomat/internal/table/arena"
	"diplomat/internal/table/botproto"
	"diplomat/table"
)

// play returns the first bot's result.
func play(t *testing.T, deals int, o table.Options, bots ...string) arena.Result {
	t.Helper()
	m := arena.Match{Deals: deals, Seed: 1, Options: o}
	for _, name := range bots {
		m.Entrants = append(m.Entrants, arena.Entrant{Name: name, Lasting: botproto.IsCommand(name), Open: func(seed uint64) (botproto.Player, error) {
			return botproto.Open(name, botproto.Settings{Seed: seed, Time: time.Minute, Stderr: os.Stderr})
		}})
	}
	results, err := m.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return results[0]
}

func TestTheJavaScriptExamplePlaysLegallyAndBeatsRandom(t *testing.T) {
	for _, returns := range []bool{false, true} {
		if r := play(t, 10, table.Options{Return: returns}, "exec:node ../../../examples/bot.mjs", "random", "random"); r.Faults > 0 || r.WinShare < 0.6 {
			t.Errorf("got %+v", r)
		}
	}
}

func TestThePythonExamplePlaysLegallyAndBeatsCounter(t *testing.T) {
	const example = "exec:python3 ../../../examples/bot.py"
	if r := play(t, 4, table.Options{}, example, "counter", "counter", "counter"); r.Faults > 0 || r.WinShare < 0.4 {
		t.Errorf("got %+v", r)
	}
	// Five players leave cards over, and these cards return.
	if r := play(t, 1, table.Options{Ranks: table.FaceRanks, Return: true}, example, "easy", "medium", "sharp", "hard"); r.Faults > 0 {
		t.Errorf("got %+v", r)
	}
}
