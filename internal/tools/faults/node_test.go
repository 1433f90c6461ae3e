//go:build unix

package faults

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/servertest"
)

var kills = flag.Int("kills", 8, "how many times TestKill9 kills the server")

func TestKill9(t *testing.T) {
	db := newSQLite(t)
	node := serve(t, db)
	e := play(t, node)
	for kill := range *kills {
		// Some kills land while the players are still coming back.
		if kill%4 != 3 {
			e.goesOn()
		}
		time.Sleep(rand.N(250 * time.Millisecond))
		node.Kill()
		node = serve(t, db)
		e.use(node)
	}
	e.goesOn()
	e.audit()
}

func TestSIGTERMDrainsAndLogsHoldNoToken(t *testing.T) {
	db := newSQLite(t)
	node := serve(t, db, "--log-format", "json", "--log-level", "debug")
	e := play(t, node)
	check(t, node.Stop())
	e.everyoneIsWarned()
	for line := range strings.Lines(node.Log()) {
		var entry struct{ Level string }
		if err := json.Unmarshal([]byte(line), &entry); err != nil || entry.Level != "INFO" && entry.Level != "DEBUG" {
			t.Errorf("logged %s", line)
		}
	}
	for _, p := range e.people {
		if strings.Contains(node.Log(), p.session.Ticket().Token) {
			t.Error("a token is in the log")
		}
	}
	e.use(serve(t, db))
	e.goesOn()
	e.audit()
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	node := serve(t, newSQLite(t))
	e := play(t, node)
	ticket := makeRoom(t, node.URL, protocol.NewRoom{})
	talker := connect(t, on(node, ticket))
	for range 100 {
		do(t, talker, protocol.Say{Text: strings.Repeat("🂡", 300)})
	}
	// One deaf socket is a second tab of someone in play. The other asks for far more than the system will buffer.
	for i, ticket := range []protocol.Ticket{e.people[0].session.Ticket(), ticket} {
		deaf, err := client.Dial(t.Context(), node.URL, ticket)
		check(t, err)
		t.Cleanup(func() { _ = deaf.CloseNow() })
		for range i * 200 {
			_ = client.Send(deaf, "", protocol.Sync{})
		}
	}
	eventually(t, "the socket is dropped", func() bool { return metric(t, node, "slow_sockets_total") > 0 })
	do(t, talker, protocol.Say{Text: "Still here."})
	if chat := connect(t, on(node, ticket)).State().Chat; chat[len(chat)-1].Text != "Still here." {
		t.Error("the room is not the same")
	}
	e.goesOn()
	e.audit()
}

func TestBackupUnderPlay(t *testing.T) {
	db, backup, restored := newSQLite(t), filepath.Join(t.TempDir(), "backup.db"), newSQLite(t)
	e := play(t, serve(t, db))
	ada := e.people[0].session
	before := ada.State().Game
	for _, args := range [][]string{{"backup", backup, "--db", db}, {"restore", backup, "--db", restored}} {
		command, err := servertest.Run(args...)
		check(t, err)
		if said, _ := command.Out.ReadString('\n'); command.Wait() != nil || said != "Rooms copied: 3\n" {
			t.Fatal(said, command.Log())
		}
	}
	e.audit()
	after := connect(t, on(serve(t, restored), ada.Ticket())).State()
	if g := after.Game; after.You != 1 || g.Number < before.Number || g.Number == before.Number && g.Position.Step < before.Position.Step {
		t.Errorf("the backup has %+v, from before %+v", g, before)
	}
}

func TestAProxyOnLoopbackIsBelievedWithNoFlag(t *testing.T) {
	node, err := servertest.Serve(newSQLite(t))
	check(t, err)
	t.Cleanup(node.Kill)
	// One address may make 120 rooms at once.
	for player := range 130 {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, node.URL+"/api/rooms", strings.NewReader(`{"name":"Ada"}`))
		check(t, err)
		request.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", player))
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		check(t, response.Body.Close())
		if response.StatusCode != http.StatusOK || strings.Contains(node.Log(), "X-Forwarded-For") {
			t.Fatal(response.Status, node.Log())
		}
	}
}
