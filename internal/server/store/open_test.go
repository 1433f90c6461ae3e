//go:build unix

package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func wantRefusal(t *testing.T, source, cause string) {
	t.Helper()
	s, err := Open(t.Context(), source)
	if err == nil {
		_ = s.Close()
		t.Fatalf("%s opened", source)
	}
	if text := err.Error(); !strings.Contains(text, cause) || strings.Contains(text, "\n") || strings.Contains(text, "hunter2") {
		t.Fatalf("got %q, want one line with %q and no password", text, cause)
	}
}

func TestOthersFilesAreRefusedUntouched(t *testing.T) {
	for cause, prepare := range map[string]func(path string){
		"newer release": func(path string) {
			check(t, mustOpen(t, path).Close())
			execute(t, path, "PRAGMA user_version = 99")
		},
		"another program": func(path string) { execute(t, path, "CREATE TABLE recipes (name)") },
		"not a database":  func(path string) { check(t, os.WriteFile(path, bytes.Repeat([]byte("text "), 200), 0o600)) },
	} {
		path := filepath.Join(t.TempDir(), "db")
		prepare(path)
		before, _ := os.ReadFile(path)
		wantRefusal(t, path, cause)
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file changed", cause)
		}
	}
}

func TestNewerPostgresIsRefusedUntouched(t *testing.T) {
	url := newDatabase(t)
	execute(t, url, "CREATE TABLE diplomat_schema (version integer); INSERT INTO diplomat_schema VALUES (99)")
	wantRefusal(t, url, "newer release")
	execute(t, url, `DO $$ BEGIN
		ASSERT (SELECT version FROM diplomat_schema) = 99 AND to_regclass('rooms') IS NULL;
	END $$`)
}

func TestUnusableSourcesGetOneLine(t *testing.T) {
	folder := t.TempDir()
	used := filepath.Join(folder, "used.db")
	mustOpen(t, used)
	wantRefusal(t, used, "another Diplomat server")
	wantRefusal(t, folder, "is a directory")
	wantRefusal(t, filepath.Join(used, "below.db"), "not a directory")
	wantRefusal(t, "mysql://127.0.0.1/db", "postgres:// URL")
	wantRefusal(t, "postgres://me:hunter2/#@127.0.0.1:port/db", "malformed")
	wantRefusal(t, strings.NewReplacer("@", ":hunter2@", "?", "missing?").Replace(newDatabase(t)), "does not exist")
}
