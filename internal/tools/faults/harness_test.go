//go:build unix

package faults

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/pgtest"
	"diplomat/internal/tools/servertest"
)

const patience = 90 * time.Second

func TestMain(m *testing.M) {
	servertest.Main()
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) || t.Failed() {
			t.Fatal("gave up waiting until " + what)
		}
	}
}

func newSQLite(t *testing.T) string { return filepath.Join(t.TempDir(), "test.db") }

func newPostgres(t *testing.T) (*pgtest.Server, string) {
	postgres, err := pgtest.New("fsync=off")
	check(t, err)
	t.Cleanup(postgres.Close)
	url, err := postgres.Database()
	check(t, err)
	return postgres, url
}

func serve(t *testing.T, db string, flags ...string) *servertest.Node {
	t.Helper()
	node, err := servertest.Serve(db, append([]string{"--no-address-limits", "--stand-in-after", "1h"}, flags...)...)
	check(t, err)
	t.Cleanup(func() {
		node.Kill()
		if t.Failed() {
			t.Log(node.Log())
		}
	})
	return node
}

func makeRoom(t *testing.T, server string, order protocol.NewRoom) protocol.Ticket {
	t.Helper()
	order.Name = "Ada"
	ticket, err := client.Post[protocol.Ticket](t.Context(), server+"/api/rooms", order)
	check(t, err)
	return ticket
}

func connect(t *testing.T, o client.Options) *client.Session {
	t.Helper()
	session, err := client.Connect(t.Context(), o)
	check(t, err)
	t.Cleanup(session.Close)
	return session
}

func on(node *servertest.Node, ticket protocol.Ticket) client.Options {
	return client.Options{Server: func() string { return node.URL }, Ticket: ticket}
}

func do(t *testing.T, session *client.Session, q protocol.Request) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	_, err := session.Do(ctx, q)
	check(t, err)
}

func healthy(node *servertest.Node) bool {
	_, err := servertest.Get(node.URL + "/healthz")
	return err == nil
}

func metric(t *testing.T, node *servertest.Node, name string) float64 {
	t.Helper()
	figures, err := node.Metrics()
	check(t, err)
	return figures["diplomat_"+name]
}
