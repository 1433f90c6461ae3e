//go:build unix

package server

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/pgtest"
)

// Each sample is a database as a release left it, in the middle of a room's second game.
func TestDatabasesOfEarlierReleasesOpen(t *testing.T) {
	s := &site{T: t}
	postgres, err := pgtest.New("fsync=off")
	s.check(err)
	t.Cleanup(postgres.Close)
	var databases []string
	for _, schema := range []string{"1", "2", "3"} {
		file, err := os.ReadFile("testdata/sqlite-" + schema + ".db")
		s.check(err)
		path := filepath.Join(t.TempDir(), "old.db")
		s.check(os.WriteFile(path, file, 0o600))
		url, err := postgres.Database()
		s.check(err)
		dump, err := os.ReadFile("testdata/postgres-" + schema + ".sql")
		s.check(err)
		s.check(pgtest.Exec(url, string(dump)))
		databases = append(databases, path, url)
	}

	for _, db := range databases {
		s := startOn(t, db, Config{})
		ada := s.connect(protocol.Ticket{Room: "sampleroomaa", Token: strings.Repeat("A", 26)})
		_, err := ada.Do(s.ctx, protocol.Lay{Seat: 3, Card: "KD"})
		s.check(err)
		state := ada.State()
		equal(t, []any{state.Played, state.Seats[1].Name, state.Chat[0].Text, state.Events[0].Text}, []any{1, "Bö", "Well played ♠", "Do you have any red jacks?"})
		equal(t, state.Game.Position.Table, []protocol.TableCard{{Card: "KC", Owner: 2}, {Card: "KD", Owner: 3}})
	}
}
