//go:build unix

package faults

import (
	"strings"
	"testing"

	"diplomat/internal/table/protocol"
)

// The Python example can do nothing without odds, not even claim.
func TestAnOutsideBotInARoomGetsOdds(t *testing.T) {
	node := serve(t, newSQLite(t))
	settings := &protocol.SettingsChange{Ranks: new("faces"), Pace: new(protocol.Instant)}
	ticket := makeRoom(t, node.URL, protocol.NewRoom{Bots: []string{"", "random"}, Settings: settings})
	ada := connect(t, on(node, ticket))
	bot := join(t, node.URL+"/table/?room="+ticket.Room, "--bot", "exec:python3 ../../../examples/bot.py", "--time", "1m", "--games", "1")
	eventually(t, "it is seated", func() bool { return ada.State().Seats[1].Kind == protocol.Program })
	do(t, ada, protocol.SetAutoClaim{})
	do(t, ada, protocol.Start{})
	eventually(t, "the game ends", func() bool {
		if ada.State().Can.Pass {
			do(t, ada, protocol.Pass{})
		}
		return ada.State().Played == 1
	})
	acted := false
	for _, e := range ada.State().Events {
		if acted = acted || e.Seat == 2; e.Seat == 2 && e.Kind == "pass" {
			t.Errorf("it passed at step %d", e.Step)
		}
	}
	if err := bot.Wait(); err != nil || !acted || strings.Count(bot.Log(), "\n") != 1 {
		t.Errorf("%v: %s", err, bot.Log())
	}
}
