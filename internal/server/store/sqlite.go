package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"diplomat/internal/table/room"
)

// sqliteStore serves one node, so the only other writer is a command run beside it.
type sqliteStore struct {
	name                  string
	readers, writer, lock *sql.DB
	create, advance, add  *sql.Stmt
	stopWatching          context.CancelFunc
}

func (s *sqliteStore) prepare(ctx context.Context) error {
	var errs [3]error
	s.create, errs[0] = s.writer.PrepareContext(ctx, `INSERT INTO rooms (id, head, updated) VALUES (?, ?, ?) ON CONFLICT DO NOTHING`)
	s.advance, errs[1] = s.writer.PrepareContext(ctx, `UPDATE rooms SET head = ?, updated = ? WHERE id = ? AND head = ?
		AND (SELECT data FROM events WHERE room = id AND seq = head) = ?`)
	s.add, errs[2] = s.writer.PrepareContext(ctx, `INSERT INTO events (room, seq, data) VALUES (?, ?, ?)`)
	return errors.Join(errs[:]...)
}

// write takes no deadline: a local write cannot usefully be abandoned, and
// watching a context costs the driver a goroutine for each statement.
func (s *sqliteStore) write(_ context.Context, batch []*appending) error {
	tx, err := s.writer.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	advance, add := tx.Stmt(s.advance), tx.Stmt(s.add)
	for _, a := range batch {
		var result sql.Result
		if a.after == 0 {
			result, err = tx.Stmt(s.create).Exec(a.room, a.head(), a.at)
		} else {
			result, err = advance.Exec(a.head(), a.at, a.room, a.after, a.last)
		}
		if err != nil {
			return err
		}
		if changed, _ := result.RowsAffected(); changed == 0 {
			a.conflict = true
			continue
		}
		for i, event := range a.events {
			if _, err := add.Exec(a.room, a.after+1+i, event); err != nil {
				return err
			}
		}
	}
	return tx.Commit()
}

func (s *sqliteStore) query(ctx context.Context, query string, args []any, row func(func(...any) error) error) error {
	rows, err := s.readers.QueryContext(ctx, query, args...) //nolint:rowserrcheck // eachRow checks.
	if err != nil {
		return err
	}
	defer rows.Close()
	return eachRow(rows, row)
}

func (s *sqliteStore) expire(ctx context.Context, before int64, limit int) (int, error) {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return 0, err
	}
	defer func() { _ = tx.Rollback() }()
	const old = `(SELECT id FROM rooms WHERE updated < ? ORDER BY id LIMIT ?)`
	if _, err := tx.Exec(`DELETE FROM events WHERE room IN `+old, before, limit); err != nil {
		return 0, err
	}
	result, err := tx.Exec(`DELETE FROM rooms WHERE id IN `+old, before, limit)
	if err != nil {
		return 0, err
	}
	deleted, _ := result.RowsAffected()
	return int(deleted), tx.Commit()
}

func (s *sqliteStore) node() string { return s.name }

func (s *sqliteStore) alive(_ context.Context, node string) (bool, error) { return node == s.name, nil }

// watch polls data_version, which changes only when another connection has written.
func (s *sqliteStore) watch(w room.Watcher) {
	var ctx context.Context
	ctx, s.stopWatching = context.WithCancel(context.Background())
	version := func() (v int) {
		_ = s.writer.QueryRow("PRAGMA data_version").Scan(&v)
		return v
	}
	go func(seen int) {
		for ticks := time.Tick(rollCallEvery); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
			}
			if now := version(); now != seen && ctx.Err() == nil {
				seen = now
				w.Missed()
			}
		}
	}(version())
}

func (s *sqliteStore) close() (err error) {
	if s.stopWatching != nil {
		s.stopWatching()
	}
	for _, db := range []*sql.DB{s.readers, s.writer, s.lock} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return err
}
