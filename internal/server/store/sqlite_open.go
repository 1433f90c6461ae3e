package store

import (
	"cmp"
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

func openSQLite(ctx context.Context, path string, may access) (_ backend, err error) {
	if err = touch(path, may == serving); err == nil {
		// Every name for the file must lead to the same lock.
		path, err = filepath.EvalSymlinks(path)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, err
	}
	s := &sqliteStore{name: rand.Text()[:10]}
	defer func() {
		if err != nil {
			_ = s.close()
		}
	}()
	reading := pragmas("busy_timeout(5000)", "query_only(1)")
	if _, err := os.Stat(path + "-wal"); err != nil && may == readingBackup {
		// No server has it open, and this spares SQLite from making files beside it.
		reading.Set("immutable", "1")
	}
	if s.readers, err = connectSQLite(path, 4, reading); err != nil {
		return nil, err
	}
	version, err := sqliteVersion(ctx, s.readers)
	if err != nil {
		return nil, err
	}
	scripts, err := pending("sqlite", version)
	switch {
	case err != nil:
	case may == serving:
		s.lock, err = lockSQLite(ctx, path)
	case version == 0:
		err = errEmpty
	case may == amending && len(scripts) > 0:
		err = errOld
	}
	s.version = version
	if err != nil || may < amending {
		return s, err
	}
	// Every room waits during a checkpoint, so they are kept small. Running them
	// in the background is worse: commits then queue behind them at the disk.
	s.writer, err = connectSQLite(path, 1, pragmas("busy_timeout(5000)", "journal_mode(wal)", "synchronous(full)", "cache_size(-32000)", "wal_autocheckpoint(250)"))
	if err != nil {
		return nil, err
	}
	if len(scripts) > 0 {
		s.version += len(scripts)
		script := fmt.Sprintf("BEGIN IMMEDIATE; %s; PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
			strings.Join(scripts, ";"), applicationID, s.version)
		if _, err := s.writer.ExecContext(ctx, script); err != nil {
			return nil, err
		}
	}
	return s, s.prepare(ctx)
}

// create makes a file if there is none, and keeps it private, since a database holds the hands.
func create(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(leaveToFolderOwner(file), file.Close())
}

// touch gets a plainer error than SQLite's.
func touch(path string, toServe bool) error {
	flags := os.O_RDONLY
	if toServe {
		flags = os.O_RDWR | os.O_CREATE
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), create(path)); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(path, flags, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func pragmas(list ...string) url.Values { return url.Values{"_pragma": list, "_txlock": {"immediate"}} }

func connectSQLite(path string, connections int, options url.Values) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	source := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: options.Encode(),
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
	if err := create(path + "-lock"); err != nil {
		return nil, err
	}
	db, err := connectSQLite(path+"-lock", 1, pragmas("busy_timeout(2000)", "journal_mode(off)"))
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
