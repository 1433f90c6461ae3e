//go:build unix

package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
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
	link := filepath.Join(t.TempDir(), "link.db")
	check(t, os.Symlink(used, link))
	wantRefusal(t, link, "another Diplomat server")
	for _, notOurs := range []string{"mysql://me:hunter2@127.0.0.1/db", "postgres:/me:hunter2@127.0.0.1", "Server=127.0.0.1;Password=hunter2"} {
		wantRefusal(t, notOurs, "postgres:// URL")
	}
	wantRefusal(t, "host=127.0.0.1 password=hunter2 port=none", "malformed")
	wantRefusal(t, folder, "is a directory")
	wantRefusal(t, filepath.Join(used, "below.db"), "not a directory")
	wantRefusal(t, "postgres://me:hunter2/#@127.0.0.1:port/db", "malformed")
	wantRefusal(t, strings.NewReplacer("@", ":hunter2@", "?", "missing?").Replace(newDatabase(t)), "does not exist")
}

func TestPostgresSettingsMayBeKeywords(t *testing.T) {
	c, err := pgx.ParseConfig(newDatabase(t))
	check(t, err)
	s := mustOpen(t, fmt.Sprintf("host=%s port=%d user=%s password=hunter2 dbname=%s", c.Host, c.Port, c.User, c.Database))
	if _, is := s.backend.(*postgresStore); !is {
		t.Fatal("it was taken for a file")
	}
}

func TestOnlyEncodingsThatHoldAnyTextAreServed(t *testing.T) {
	url, err := postgres.Database("TEMPLATE template0 ENCODING EUC_JP")
	check(t, err)
	wantRefusal(t, url, "its encoding, EUC_JP")
	url, err = postgres.Database("TEMPLATE template0 ENCODING LATIN1")
	check(t, err)
	s := mustOpen(t, url)
	check(t, s.appendAfter("a", 0, time.Now(), []string{"👋"}))
	wantLog(t, s, "a", 0, "👋")
}

func TestAPoolerMustBeInSessionMode(t *testing.T) {
	through := func(mode string, more ...string) string {
		url, stop, err := postgres.Pooled(newDatabase(t), mode, more...)
		check(t, err)
		t.Cleanup(stop)
		return url
	}
	wantRefusal(t, through("transaction"), "transaction mode")
	alternating := through("transaction", "server_round_robin = 1", "default_pool_size = 2")
	// Two open transactions make the pooler open both its sessions.
	var held [2]*pgx.Conn
	for i := range held {
		conn, err := pgx.Connect(t.Context(), alternating)
		check(t, err)
		_, err = conn.Exec(t.Context(), "BEGIN")
		check(t, err)
		held[i] = conn
	}
	for _, conn := range held {
		_, err := conn.Exec(t.Context(), "COMMIT")
		check(t, errors.Join(err, conn.Close(t.Context())))
	}
	wantRefusal(t, alternating, "transaction mode")
	check(t, mustOpen(t, through("session")).appendAfter("a", 0, time.Now(), []string{"one"}))
}

func TestADatabaseThatWasNeverServedHasNothingToRead(t *testing.T) {
	empty := filepath.Join(t.TempDir(), "empty.db")
	check(t, os.WriteFile(empty, nil, 0o600))
	for _, source := range []string{empty, newDatabase(t)} {
		for _, open := range []Opener{Inspect, OpenBackup, Amend} {
			if _, err := open(t.Context(), source); err == nil || !strings.Contains(err.Error(), "it is empty") {
				t.Errorf("%s: %v", source, err)
			}
		}
	}
}

// Root may write in any folder, so this looks for what a read-only one would refuse.
func TestReadingABackupMakesNoFileBesideIt(t *testing.T) {
	released, err := os.ReadFile("../testdata/sqlite-1.db")
	check(t, err)
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "backup.db"), released, 0o400))
	backup, err := OpenBackup(t.Context(), filepath.Join(folder, "backup.db"))
	check(t, err)
	defer backup.Close()
	rooms, err := backup.Rooms(t.Context())
	if files, _ := os.ReadDir(folder); err != nil || len(rooms) == 0 || len(files) != 1 {
		t.Errorf("%d rooms (%v), and the files %v", len(rooms), err, files)
	}
}

func TestANewDatabaseBelongsToItsFoldersOwner(t *testing.T) {
	folder, owner := t.TempDir(), os.Geteuid()
	if owner == 0 {
		owner = 61234
		check(t, os.Chown(folder, owner, owner))
	}
	mustOpen(t, filepath.Join(folder, "rooms.db"))
	for _, suffix := range []string{"", "-lock", "-wal", "-shm"} {
		info, err := os.Stat(filepath.Join(folder, "rooms.db"+suffix))
		check(t, err)
		if uid := int(info.Sys().(*syscall.Stat_t).Uid); uid != owner {
			t.Errorf("%s belongs to %d", info.Name(), uid)
		}
	}
}
