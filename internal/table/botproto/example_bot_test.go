package botproto_test

import (
	"os"
	"testing"
	"time"

	"diplomat/internal/table/arena"
	"diplomat/internal/table/botproto"
	"diplomat/table"
)

func TestTheExampleBotPlaysLegallyAndBeatsRandom(t *testing.T) {
	for _, returns := range []bool{false, true} {
		m := arena.Match{Deals: 10, Seed: 1, Options: table.Options{Return: returns}}
		for _, name := range []string{"exec:node ../../../examples/bot.mjs", "random", "random"} {
			m.Entrants = append(m.Entrants, arena.Entrant{Name: name, Lasting: botproto.IsCommand(name), Open: func(seed uint64) (botproto.Player, error) {
				return botproto.Open(name, botproto.Settings{Seed: seed, Time: time.Minute, Stderr: os.Stderr})
			}})
		}
		if results, err := m.Run(t.Context()); err != nil || results[0].Faults > 0 || results[0].WinShare < 0.6 {
			t.Errorf("got %+v, %v", results, err)
		}
	}
}
