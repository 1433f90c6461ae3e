//go:build unix

package faults

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
	"diplomat/internal/tools/servertest"
)

func output(t *testing.T, args ...string) string {
	t.Helper()
	command, err := servertest.Run(args...)
	check(t, err)
	said, _ := io.ReadAll(command.Out)
	if err := command.Wait(); err != nil {
		t.Fatal(args, err, command.Log())
	}
	return string(said)
}

func TestAHostLooksAfterRoomsBesideARunningServer(t *testing.T) {
	t.Run("sqlite", func(t *testing.T) { lookAfter(t, newSQLite(t)) })
	t.Run("postgres", func(t *testing.T) {
		_, db := newPostgres(t)
		lookAfter(t, db)
	})
}

func lookAfter(t *testing.T, db string) {
	t.Parallel()
	node := serve(t, db)
	quiet, rude := makeRoom(t, node.URL, protocol.NewRoom{}), makeRoom(t, node.URL, protocol.NewRoom{Bots: []string{"easy", "easy"}, Start: true})
	bystander, ada := connect(t, on(node, quiet)), connect(t, on(node, rude))
	do(t, ada, protocol.Say{Text: "Something rude"})
	do(t, ada, protocol.Read{Text: "any wombats?", Final: true})
	do(t, ada, protocol.Read{Text: "any wom"})
	for name, want := range map[string]float64{"people": 2, "games_started_total": 1, "games_finished_total": 0, "questions_not_understood_total": 1} {
		if got := metric(t, node, name); got != want {
			t.Errorf("%s is %v, not %v", name, got, want)
		}
	}

	list := strings.Split(output(t, "rooms", "list", "--db", db, "--json"), "\n")
	if want := `{"room":"` + rude.Room + `","phase":"playing","names":["Ada","Basil","Clover"],"updated":`; len(list) != 3 || !strings.HasPrefix(list[0], want) {
		t.Errorf("the list is %q", list)
	}
	shown := output(t, "rooms", "show", node.URL+"/table/?room="+rude.Room+".", "--db", db, "--json")
	var account room.Account
	check(t, json.Unmarshal([]byte(shown), &account))
	if len(account.Chat) != 1 || account.Chat[0].Text != "Something rude" || account.Settings != ada.State().Settings || strings.Contains(shown, rude.Token) {
		t.Errorf("it shows %s", shown)
	}

	output(t, "rooms", "close", rude.Room, "--db", db)
	_, told := ada.Await(t.Context(), func(protocol.State) bool { return false })
	_, toldLater := client.Connect(t.Context(), on(node, rude))
	for _, err := range []error{told, toldLater} {
		if err == nil || !strings.Contains(err.Error(), "closed by whoever runs this server") {
			t.Errorf("its player is told %v", err)
		}
	}
	do(t, bystander, protocol.Say{Text: "Still here."})
	if text := output(t, "rooms", "show", rude.Room, "--db", db); !strings.Contains(text, "closed") || !strings.Contains(text, "Ada: Something rude") {
		t.Errorf("once closed, it shows %s", text)
	}
	if log := node.Log(); metric(t, node, "people") != 1 || !strings.Contains(log, "game started") || strings.Contains(log, "Ada") || strings.Contains(log, "rude") {
		t.Errorf("the log, or the count of people, is wrong: %s", log)
	}
	label := strings.Fields(output(t, "rooms", "show", rude.Room, "--db", db))[4]
	if log := node.Log(); strings.Contains(log, rude.Room) || !strings.Contains(log, "room="+label) {
		t.Errorf("the log names the room, or lacks its label %s: %s", label, log)
	}
	if said := output(t, "health", "--addr", strings.TrimPrefix(node.URL, "http://127.0.0.1")); said != "ok\n" {
		t.Errorf("health says %q", said)
	}
}

func TestCtrlCStopsACommandThatIsDeepInWork(t *testing.T) {
	// Reading this many long questions takes many seconds. A pipe tells when the command has begun to read.
	record := "players 3\nranks JQK\ndealer 3\nhand 1 JC,JD,QC,KS\nhand 2 JH,QD,QH,KC\nhand 3 JS,QS,KD,KH\n" +
		strings.Repeat(`1 ask 2 "`+strings.Repeat("a jack or ", 55)+"a jack\" yes\n", 12_000)
	pipe := filepath.Join(t.TempDir(), "record")
	check(t, syscall.Mkfifo(pipe, 0o600))
	command, err := servertest.Run("table", "replay", pipe)
	check(t, err)
	t.Cleanup(command.Kill)
	check(t, os.WriteFile(pipe, []byte(record), 0o600))
	time.Sleep(500 * time.Millisecond)
	check(t, command.Process.Signal(os.Interrupt))
	eventually(t, "it stops", func() bool { return strings.Contains(command.Log(), "interrupted") })
}
