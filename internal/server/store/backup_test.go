//go:build unix

package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"diplomat/internal/table/room"
)

// firstRelease opens a copy of the first release's database without upgrading it.
func firstRelease(t testing.TB) *Store {
	s, err := OpenBackup(t.Context(), "../testdata/sqlite-1.db")
	check(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func realLog(t testing.TB) []string {
	events, err := firstRelease(t).Load(t.Context(), "sampleroomaa", 0)
	check(t, err)
	return events
}

func backUp(t *testing.T, source string) (*Store, Copied) {
	t.Helper()
	from, err := Inspect(t.Context(), source)
	check(t, err)
	defer from.Close()
	path := filepath.Join(t.TempDir(), "backup.db")
	copied, err := Backup(t.Context(), path, from)
	check(t, err)
	if _, err := Backup(t.Context(), path, from); err == nil {
		t.Fatal("a second backup replaced the first")
	}
	return mustOpen(t, path), copied
}

func wantCopy(t *testing.T, to, from *Store, want Copied) {
	t.Helper()
	if got, err := Copy(t.Context(), to, from); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("copied %+v, %v; want %+v", got, err, want)
	}
}

func TestBackupWhileInUseRestoresToEither(t *testing.T) {
	events := realLog(t)
	onBoth(t, func(t *testing.T, source string) {
		s, ctx, now := mustOpen(t, source), t.Context(), time.Now()
		check(t, s.appendAfter("a", 0, now.Add(-31*24*time.Hour), events))
		check(t, s.appendAfter("b", 0, now, events))
		at := add(t, s, "v", Cursor{}, "one", "two")
		_, err := s.AddBatch(ctx, Batch{Vault: "v", After: at[1], Drop: at[0], Data: []byte("three")}, roomy, now)
		check(t, err)
		_, err = s.PushKeys(ctx, PushKeys{"public", "private"})
		check(t, err)
		check(t, s.Subscribe(ctx, Subscription{"a", "ada", "endpoint", "p", "a", "public", "de"}, now))
		backup, _ := backUp(t, source)
		onBoth(t, func(t *testing.T, destination string) {
			restored := mustOpen(t, destination)
			check(t, restored.appendAfter("b", 0, now, events[:9]))
			_, err = restored.PushKeys(ctx, PushKeys{"made at the first start", "private too"})
			check(t, err)
			wantCopy(t, restored, backup, Copied{Rooms: 1, Present: 1, Vaults: 1})
			if n, err := restored.Expire(ctx, now, 30*24*time.Hour); n != 0 || err != nil {
				t.Errorf("%d restored rooms expired: %v", n, err)
			}
			wantLog(t, restored, "a", 0, events...)
			wantLog(t, restored, "b", 0, events[:9]...)
			wantBatches(t, restored, "v", at[0], false, "two", "three")
			wantTrueTotal(t, restored)
			check(t, restored.Append(room.Change{
				Room: "a", After: room.End{Events: len(events), Last: events[len(events)-1]}, At: now, Events: []string{"x"}, Alerts: []room.Alert{{To: "ada"}},
			}))
			if pushes, err := restored.TakePushes(ctx, now, time.Minute, 9); err != nil || len(pushes) != 1 || pushes[0].PrivateKey != "private" {
				t.Errorf("%+v, %v", pushes, err)
			}
		})
	})
}

func TestTheFirstSchemaIsListedAndRestoredAsItIs(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		old, s := firstRelease(t), mustOpen(t, source)
		wantCopy(t, s, old, Copied{Rooms: 1})
		want, err := old.Rooms(t.Context())
		if err != nil || len(want) != 1 || want[0].Phase != "playing" || !slices.Contains(want[0].Names, "Bö") {
			t.Fatalf("%+v, %v", want, err)
		}
		execute(t, source, `UPDATE rooms SET phase = '', names = '[]'`)
		check(t, s.ProjectOldRooms(t.Context()))
		execute(t, source, `DELETE FROM events`)
		if got, err := s.Rooms(t.Context()); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%+v, %v", got, err)
		}
	})
}

func TestDamageIsCopiedAndNamedAndAGoodBackupMendsIt(t *testing.T) {
	events := realLog(t)
	onBoth(t, func(t *testing.T, source string) {
		s := mustOpen(t, source)
		for _, id := range []string{"emptied", "gap", "junk", "whole"} {
			check(t, s.appendAfter(id, 0, time.Now(), events))
		}
		good, _ := backUp(t, source)
		execute(t, source, `DELETE FROM events WHERE room = 'gap' AND seq = 9 OR room = 'emptied'; UPDATE events SET data = 'junk' WHERE room = 'junk' AND seq = 9`)
		salvage, copied := backUp(t, source)
		said := strings.Join(copied.Damage, "\n")
		if copied.Rooms != 4 || len(copied.Damage) != 3 || !strings.Contains(said, "Room gap is damaged (it lacks 1 of its 70 events)") || !strings.Contains(said, "Room junk is") {
			t.Errorf("%+v", copied)
		}
		wantLog(t, salvage, "gap", 9, events[9:]...)
		wantCopy(t, good, salvage, Copied{Present: 4})
		wantCopy(t, s, good, Copied{Rooms: 3, Mended: 3, Present: 1})
		for _, id := range []string{"emptied", "gap", "junk"} {
			wantLog(t, s, id, 0, events...)
		}
	})
}

func TestABadPageLosesOnlyWhatWasOnIt(t *testing.T) {
	const rooms, pageSize = 100, 4096
	events, folder := realLog(t), t.TempDir()
	s := mustOpen(t, filepath.Join(folder, "whole.db"))
	fill(t, s, rooms, events, room.Projection{Phase: "playing", Names: []string{strings.Repeat("listed ", 20)}})
	add(t, s, "v", Cursor{}, "one", strings.Repeat("sealed ", 3000), "three")
	check(t, s.Close())
	whole, err := os.ReadFile(filepath.Join(folder, "whole.db"))
	check(t, err)

	for table, marker := range map[string]string{"rooms": "listed listed", "events": "Well played", "batches": strings.Repeat("sealed ", 500)} {
		var pages []int
		for start := 0; start < len(whole); start += pageSize {
			// A page of type 2 is an inner one, whose loss would take the pages under it.
			if page := whole[start : start+pageSize]; page[0] != 2 && bytes.Contains(page, []byte(marker)) {
				pages = append(pages, start)
			}
		}
		file, path := slices.Clone(whole), filepath.Join(folder, table+".db")
		copy(file[pages[len(pages)/2]:], bytes.Repeat([]byte{0xff}, pageSize))
		check(t, os.WriteFile(path, file, 0o600))
		salvage, copied := backUp(t, path)
		var kept int
		check(t, queryRow(t.Context(), salvage.backend, `SELECT count(*) FROM events`, nil, &kept))
		if lost := rooms*len(events) - kept; copied.Rooms != rooms || len(copied.Damage) == 0 || lost > len(events) || (lost > 0) != (table == "events") {
			t.Errorf("%s: %+v, and %d events lost", table, copied, lost)
		}
		if table == "batches" {
			wantBatches(t, salvage, "v", Cursor{}, false, "one")
		}
		wantTrueTotal(t, salvage)
	}
}
