//go:build unix

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// The samples are as each schema was stored. Never rewrite them. Package server plays on in their room.
func TestTheSecondSchemaOpensWhole(t *testing.T) { opensWhole(t, "2", "Your turn: Bö passed.") }
func TestTheThirdSchemaOpensWhole(t *testing.T)  { opensWhole(t, "3", "Du bist dran: Bö hat gepasst.") }

func opensWhole(t *testing.T, schema, alert string) {
	file, err := os.ReadFile("../testdata/sqlite-" + schema + ".db")
	check(t, err)
	dump, err := os.ReadFile("../testdata/postgres-" + schema + ".sql")
	check(t, err)
	path, url := filepath.Join(t.TempDir(), "old.db"), newDatabase(t)
	check(t, os.WriteFile(path, file, 0o600))
	execute(t, url, string(dump))
	for _, source := range []string{path, url} {
		s, ctx := mustOpen(t, source), t.Context()
		rooms, err := s.Rooms(ctx)
		if err != nil || len(rooms) != 1 || rooms[0].Phase != "playing" || rooms[0].Names[1] != "Bö" {
			t.Errorf("%+v, %v", rooms, err)
		}
		wantBatches(t, s, "kept", Cursor{1, "7692c3ad3540bb803c020b3aee66cd88"}, false, "two", "three")
		// A device's cursor must go on meaning the same: this request comes a second time.
		add(t, s, "kept", Cursor{}, "one", "two", "three", "four")
		if page := wantBatches(t, s, "ended", Cursor{}, false); page.Ended != "deleted" {
			t.Errorf("%+v", page)
		}
		wantTrueTotal(t, s)
		pushes, err := s.TakePushes(ctx, time.Now(), time.Minute, 9)
		if err != nil || len(pushes) != 1 {
			t.Fatalf("%+v, %v", pushes, err)
		}
		p := pushes[0]
		if p.Subscription != (Subscription{"sampleroomaa", "ada", "https://127.0.0.1/ada", "p256dh", "auth", "public", p.Lang}) ||
			p.PrivateKey != "private" || p.Title.In(p.Lang)+": "+p.Body.In(p.Lang) != alert {
			t.Errorf("%+v", p)
		}
		// Backups carry a subscription's language.
		copied := mustOpen(t, filepath.Join(t.TempDir(), "copy.db"))
		_, err = Copy(ctx, copied, s)
		check(t, err)
		if langs, err := queryTexts(ctx, copied.backend, `SELECT lang FROM subscriptions`); err != nil || fmt.Sprint(langs) != "["+p.Lang+"]" {
			t.Errorf("%v, %v", langs, err)
		}
	}
}
