//go:build unix

package faults

import (
	"os"
	"strings"
	"testing"

	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/servertest"
)

func join(t *testing.T, link string, flags ...string) *servertest.Process {
	command, err := servertest.Run(append([]string{"table", "join", link}, flags...)...)
	check(t, err)
	t.Cleanup(command.Kill)
	return command
}

func TestOutsideBotsPlayThroughARestart(t *testing.T) {
	db := newSQLite(t)
	node := serve(t, db)
	settings := &protocol.SettingsChange{Ranks: new("faces"), Pace: new(protocol.Instant), Aids: new(protocol.AidMemory)}
	ticket := makeRoom(t, node.URL, protocol.NewRoom{Bots: []string{"", ""}, Settings: settings})
	ada, link := connect(t, on(node, ticket)), node.URL+"/table/?room="+ticket.Room
	self, err := os.Executable()
	check(t, err)
	bots := []*servertest.Process{
		join(t, link, "--bot", `exec:"`+self+`" table bot counter`, "--time", "1m", "--games", "2"),
		join(t, link, "--bot", "easy", "--name", "Zed", "--games", "2"),
	}
	eventually(t, "both are seated", func() bool {
		seats := ada.State().Seats
		return seats[1].Kind == protocol.Program && seats[2].Kind == protocol.Program
	})
	do(t, ada, protocol.SetAutoClaim{})
	do(t, ada, protocol.Start{})
	node.Kill()
	serve(t, db, "--addr", strings.TrimPrefix(node.URL, "http://"))
	do(t, ada, protocol.Sync{})
	eventually(t, "both are back", func() bool { return !ada.State().Seats[1].Away && !ada.State().Seats[2].Away })

	for game := 1; game <= 2; game++ {
		eventually(t, "the game ends", func() bool {
			if ada.State().Can.Pass {
				do(t, ada, protocol.Pass{})
			}
			return ada.State().Played == game
		})
		for _, bot := range bots {
			if said, err := bot.Out.ReadString('\n'); !strings.HasPrefix(said, "The game is over.") {
				t.Fatal(said, err, bot.Log())
			}
		}
		if game == 1 {
			for link, cause := range map[string]string{link: "game is over", link + "#seat=" + ticket.Token: "private link", link + "x": "no such room"} {
				late := join(t, link, "--bot", "easy")
				if _ = late.Wait(); late.ProcessState.ExitCode() != 2 || !strings.Contains(late.Log(), cause) {
					t.Errorf("want status 2 and %q, got %s", cause, late.Log())
				}
			}
			do(t, ada, protocol.Rematch{})
		}
	}
	for _, bot := range bots {
		if err := bot.Wait(); err != nil || strings.Count(bot.Log(), "\n") != 1 {
			t.Errorf("%v: %s", err, bot.Log())
		}
	}
}
