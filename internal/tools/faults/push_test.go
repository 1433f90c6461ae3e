//go:build unix

package faults

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/pushtest"
	"diplomat/internal/tools/servertest"
)

func TestAnAlertOutlivesItsNodeAndDelaysNoMove(t *testing.T) {
	t.Run("sqlite", func(t *testing.T) { alertAcrossAKill(t, newSQLite(t)) })
	t.Run("postgres", func(t *testing.T) {
		_, db := newPostgres(t)
		alertAcrossAKill(t, db)
	})
}

func alertAcrossAKill(t *testing.T, db string) {
	t.Parallel()
	node, service := serve(t, db), pushtest.New(t)
	next := func() pushtest.Push {
		t.Helper()
		select {
		case p := <-service.Received:
			return p
		case <-time.After(patience):
			t.Fatal("no push came")
			return pushtest.Push{}
		}
	}
	ticket := makeRoom(t, node.URL, protocol.NewRoom{
		Bots: []string{"", "counter"}, Settings: &protocol.SettingsChange{Slow: new(true), Pace: new(protocol.Instant)},
	})
	ada, bo := connect(t, on(node, ticket)), connect(t, on(node, protocol.Ticket{Room: ticket.Room}))
	do(t, bo, protocol.Join{Name: "Bo"})
	subscription := map[string]any{"endpoint": service.URL + "/secret", "keys": map[string]string{"p256dh": service.P256dh, "auth": service.Auth}}
	subscribe := func(node *servertest.Node, token string) error {
		_, err := client.Post[struct{}](t.Context(), node.URL+"/api/alerts", map[string]any{
			"room": ticket.Room, "token": token, "subscription": subscription, "lang": "de",
		})
		return err
	}
	check(t, subscribe(node, bo.Ticket().Token))
	if subscribe(node, strings.Repeat("A", 26)) == nil {
		t.Error("someone with no seat subscribed")
	}
	// Bo then changes language on a page that knows of no seat.
	_, err := client.Post[struct{}](t.Context(), node.URL+"/api/alerts", map[string]any{"subscription": subscription, "lang": "fr-CA"})
	check(t, err)
	bo.Close()
	_, err = ada.Await(t.Context(), func(s protocol.State) bool { return s.Seats[1].Away })
	check(t, err)
	do(t, ada, protocol.Start{})

	// The service has not answered, and the room goes on.
	first := next()
	do(t, ada, protocol.Say{Text: "Still here."})
	first.Answer(http.StatusServiceUnavailable, "Retry-After", "1")
	eventually(t, "the retry is stored", func() bool { return metric(t, node, `pushes_total{outcome="retried"}`) > 0 })
	ada.Close()
	node.Kill()

	after := serve(t, db)
	var second pushtest.Push
	eventually(t, "it is sent", func() bool {
		if len(service.Received) > 0 {
			second = next()
			second.Answer(http.StatusCreated)
		}
		return metric(t, after, `pushes_total{outcome="sent"}`) > 0
	})
	info, err := servertest.Get(after.URL + "/api/server")
	check(t, err)
	if !strings.Contains(second.Text, ticket.Room) || second.ServerKey != first.ServerKey || !strings.Contains(string(info), first.ServerKey) {
		t.Errorf("it sent %+v, and then %+v", first, second)
	}
	if !strings.Contains(second.Text, "Les cartes sont distribuées") {
		t.Errorf("it is not in French: %s", second.Text)
	}
	if log := node.Log() + after.Log(); strings.Contains(log, "secret") || strings.Contains(log, ticket.Room) {
		t.Errorf("the log names the device or the room: %s", log)
	}
}
