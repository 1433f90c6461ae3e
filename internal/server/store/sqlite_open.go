package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"
)

// applicationID is "Dplm". It marks a SQLite file as ours.
const applicationID = 0x44706c6d

func openSQLite(ctx context.Context, path string, serve bool) (_ backend, err error) {
	if strings.Contains(path, "://") {
		return nil, errors.New("give a file's path or a postgres:// URL")
	}
	if err := touch(path, serve); err != nil {
		var pathErr *fs.PathError
		if errors.As(err, &pathErr) {
			err = pathErr.Err
		}
		return nil, err
	}
	s := &sqliteStore{name: rand.Text()[:10]}
	defer func() {
		if err != nil {
			_ = s.close()
		}
	}()
	if s.readers, err = connectSQLite(path, 4, "busy_timeout(5000)", "query_only(1)"); err != nil {
		return nil, err
	}
	version, err := sqliteVersion(ctx, s.readers)
	if err != nil {
		return nil, err
	}
	scripts, err := pending("sqlite", version)
	if err != nil || !serve {
		return s, err
	}
	if s.lock, err = lockSQLite(ctx, path); err != nil {
		return nil, err
	}
	// Every room waits during a checkpoint, so they are kept small. Running them
	// in the background is worse: commits then queue behind them at the disk.
	s.writer, err = connectSQLite(path, 1, "busy_timeout(5000)", "journal_mode(wal)", "synchronous(full)", "cache_size(-32000)", "wal_autocheckpoint(250)")
	if err != nil {
		return nil, err
	}
	if len(scripts) > 0 {
		script := fmt.Sprintf("BEGIN IMMEDIATE; %s; PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
			strings.Join(scripts, ";"), applicationID, version+len(scripts))
		if _, err := s.writer.ExecContext(ctx, script); err != nil {
			return nil, err
		}
	}
	return s, s.prepare(ctx)
}

// touch gets a plainer error than SQLite's, and keeps a new file private, since it holds the hands.
func touch(path string, create bool) error {
	flags := os.O_RDONLY
	if create {
		flags = os.O_RDWR | os.O_CREATE
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(path, flags, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func connectSQLite(path string, connections int, pragmas ...string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	source := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: url.Values{"_pragma": pragmas, "_txlock": {"immediate"}}.Encode(),
	}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func sqliteVersion(ctx context.Context, db *sql.DB) (int, error) {
	var version, application, tables int
	err := db.QueryRowContext(ctx, `SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`).Scan(&version, &application, &tables)
	if err == nil && application != applicationID && (tables > 0 || version != 0) {
		err = errors.New("it belongs to another program")
	}
	return version, err
}

// lockSQLite keeps a second server off the file: it would not hear of this
// one's moves. The lock is SQLite's own, on an empty file beside the database,
// so it works on every system and ends with the process.
func lockSQLite(ctx context.Context, path string) (*sql.DB, error) {
	db, err := connectSQLite(path+"-lock", 1, "busy_timeout(2000)", "journal_mode(off)")
	if err != nil {
		return nil, err
	}
	if _, err = db.ExecContext(ctx, "BEGIN EXCLUSIVE"); err == nil {
		return db, nil
	}
	_ = db.Close()
	if busy := new(sqlite.Error); errors.As(err, &busy) && busy.Code() == sqlitelib.SQLITE_BUSY {
		err = errors.New("another Diplomat server is using it; stop that one, or give this one its own file with --db")
	}
	return nil, err
}
