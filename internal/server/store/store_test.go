//go:build unix

package store

import (
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"diplomat/internal/table/room"
	"diplomat/internal/tools/pgtest"
)

var postgres *pgtest.Server

func TestMain(m *testing.M) {
	var err error
	if postgres, err = pgtest.New("fsync=off"); err != nil {
		log.Fatal(err)
	}
	defer postgres.Close()
	m.Run()
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newDatabase(t *testing.T) string {
	url, err := postgres.Database()
	check(t, err)
	return url
}

func onBoth(t *testing.T, test func(t *testing.T, source string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "new folder", "a #1?%20.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, newDatabase(t)) })
}

func mustOpen(t testing.TB, source string) *Store {
	t.Helper()
	s, err := Open(t.Context(), source)
	check(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func execute(t *testing.T, source, sql string) {
	t.Helper()
	if IsPostgres(source) {
		check(t, pgtest.Exec(source, sql))
		return
	}
	db, err := connectSQLite(source, 1, nil)
	check(t, err)
	defer db.Close()
	_, err = db.Exec(sql)
	check(t, err)
}

func wantLog(t *testing.T, s *Store, id string, after int, want ...string) {
	t.Helper()
	got, err := s.Load(t.Context(), id, after)
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("Load(%q, %d) = %q, %v; want %q", id, after, got, err, want)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func TestLogsSurviveReopening(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := mustOpen(t, source)
		const odd = `'); DROP TABLE events; -- "♠️🂡" \ {a,b}`
		check(t, s.appendAfter("a", 0, time.Now(), []string{"one", odd}))
		check(t, s.appendAfter("b", 0, time.Now(), []string{"other"}))
		check(t, s.appendAfter("a", 2, time.Now(), []string{"three"}))
		check(t, s.Ready(t.Context()))
		check(t, s.Close())
		wantError(t, s.appendAfter("a", 3, time.Now(), []string{"late"}), errClosed)

		s = mustOpen(t, source)
		wantLog(t, s, "a", 0, "one", odd, "three")
		wantLog(t, s, "a", 2, "three")
		wantLog(t, s, "a", 3)
		_, err := s.Load(t.Context(), "c", 0)
		wantError(t, err, room.ErrNoLog)
	})
}

func TestOnlyTheEndOfALogTakesAppends(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := mustOpen(t, source)
		check(t, s.appendAfter("a", 0, time.Now(), []string{"one", "two"}))
		for _, after := range []int{0, 1, 3} {
			wantError(t, s.appendAfter("a", after, time.Now(), []string{"x", "y", "z"}), room.ErrConflict)
		}
		wantError(t, s.Append(room.Change{Room: "a", After: room.End{Events: 2, Last: "an event that was lost"}, At: time.Now(), Events: []string{"x"}}), room.ErrConflict)
		wantError(t, s.appendAfter("never made", 1, time.Now(), []string{"x"}), room.ErrConflict)
		wantLog(t, s, "a", 0, "one", "two")
	})
}

func TestRacingAppendsHaveOneWinner(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		nodes := []*Store{mustOpen(t, source)}
		if IsPostgres(source) {
			nodes = append(nodes, mustOpen(t, source))
		}
		const rooms, racers = 10, 6
		for after := range 10 {
			var wins [rooms]atomic.Int32
			var group sync.WaitGroup
			for i := range rooms * racers {
				group.Go(func() {
					id := i / racers
					err := nodes[i%len(nodes)].appendAfter(fmt.Sprint(id), after, time.Now(), []string{fmt.Sprint(i)})
					if err == nil {
						wins[id].Add(1)
						if got, _ := nodes[0].Load(t.Context(), fmt.Sprint(id), after); !slices.Equal(got, []string{fmt.Sprint(i)}) {
							t.Errorf("racer %d won, but the log has %q", i, got)
						}
					} else if !errors.Is(err, room.ErrConflict) {
						t.Error(err)
					}
				})
			}
			group.Wait()
			for id := range wins {
				if n := wins[id].Load(); n != 1 {
					t.Fatalf("room %d had %d winners", id, n)
				}
			}
		}
	})
}

func TestOldRoomsExpire(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := mustOpen(t, source)
		now := time.Now()
		for i := range 26 {
			check(t, s.appendAfter(fmt.Sprint(i), 0, now.Add(-2*time.Hour), []string{"old"}))
		}
		check(t, s.appendAfter("7", 1, now, []string{"new"}))
		if n, err := s.Expire(t.Context(), now, time.Hour); n != 25 || err != nil {
			t.Fatalf("expired %d, %v", n, err)
		}
		wantLog(t, s, "7", 0, "old", "new")
		wantError(t, s.appendAfter("8", 1, now, []string{"too late"}), room.ErrConflict)
		check(t, s.appendAfter("8", 0, now, []string{"no events were left behind"}))
	})
}

func TestAGapIsDamage(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		s := mustOpen(t, source)
		for seq := 1; seq <= 3; seq++ {
			id := fmt.Sprint(seq)
			check(t, s.appendAfter(id, 0, time.Now(), []string{"a", "b", "c"}))
			execute(t, source, fmt.Sprintf("DELETE FROM events WHERE room = '%d' AND seq = %[1]d", seq))
			_, err := s.Load(t.Context(), id, 0)
			wantError(t, err, room.ErrGap)
		}
	})
}

// appendAfter appends as a writer who has read the first few events.
func (s *Store) appendAfter(id string, read int, at time.Time, events []string) error {
	end := room.End{Events: read}
	if log, _ := s.Load(context.Background(), id, 0); read > 0 && read <= len(log) {
		end.Last = log[read-1]
	}
	return s.Append(room.Change{Room: id, After: end, At: at, Events: events})
}
