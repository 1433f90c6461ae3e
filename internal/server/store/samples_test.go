//go:build unix

package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// The samples are as the second schema was stored. Never rewrite them. Package server plays on in their room.
func TestTheSecondSchemaOpensWhole(t *testing.T) {
	file, err := os.ReadFile("../testdata/sqlite-2.db")
	check(t, err)
	dump, err := os.ReadFile("../testdata/postgres-2.sql")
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
		if err != nil || len(pushes) != 1 || fmt.Sprint(pushes[0].Subscription, pushes[0].PrivateKey, pushes[0].Title) != "{sampleroomaa ada https://127.0.0.1/ada p256dh auth public en}privateYour turn" {
			t.Errorf("%+v, %v", pushes, err)
		}
	}
}
