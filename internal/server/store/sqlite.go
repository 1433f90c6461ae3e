package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"

	"diplomat/internal/table/room"
)

// sqliteStore serves one node, so the only other writer is a command run beside it.
type sqliteStore struct {
	name                                 string
	version                              int
	readers, writer, lock                *sql.DB
	create, advance, add, project, alert *sql.Stmt
	stopWatching                         context.CancelFunc
}

func (s *sqliteStore) prepare(ctx context.Context) error {
	var errs [5]error
	s.create, errs[0] = s.writer.PrepareContext(ctx, `INSERT INTO rooms (id, head, updated) VALUES (?, ?, ?) ON CONFLICT DO NOTHING`)
	s.advance, errs[1] = s.writer.PrepareContext(ctx, `UPDATE rooms SET head = ?, updated = ? WHERE id = ? AND head = ?
		AND (SELECT data FROM events WHERE room = id AND seq = head) = ?`)
	s.add, errs[2] = s.writer.PrepareContext(ctx, `INSERT INTO events (room, seq, data) VALUES (?, ?, ?)`)
	s.project, errs[3] = s.writer.PrepareContext(ctx, setProjection)
	s.alert, errs[4] = s.writer.PrepareContext(ctx, intoOutbox+`SELECT room, player, endpoint, $3, $4, $5, $6, $7, 0
		FROM subscriptions WHERE room = $1 AND player = $2`+replacingOlder)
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
		if a.After.Events == 0 {
			result, err = tx.Stmt(s.create).Exec(a.Room, a.head(), a.at())
		} else {
			result, err = advance.Exec(a.head(), a.at(), a.Room, a.After.Events, a.After.Last)
		}
		if err != nil {
			return err
		}
		if changed, _ := result.RowsAffected(); changed == 0 {
			a.conflict = true
			continue
		}
		for i, event := range a.Events {
			if _, err := add.Exec(a.Room, a.After.Events+1+i, event); err != nil {
				return err
			}
		}
		if a.Projection != nil {
			if _, err := tx.Stmt(s.project).Exec(append([]any{a.Room}, projectionColumns(*a.Projection)...)...); err != nil {
				return err
			}
		}
		for _, alert := range a.Alerts {
			// Messages always encode.
			title, _ := json.Marshal(alert.Title)
			body, _ := json.Marshal(alert.Body)
			if _, err := tx.Stmt(s.alert).Exec(a.Room, alert.To, a.head(), string(title), string(body), a.At.Add(alert.Life).UnixMilli(), a.at()); err != nil {
				return err
			}
		}
	}
	return tx.Commit()
}

type sqliteQuerier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

func querySQLite(ctx context.Context, db sqliteQuerier, query string, args []any, row func(scanner) error) error {
	rows, err := db.QueryContext(ctx, query, args...) //nolint:rowserrcheck // eachRow checks.
	if err != nil {
		return markCorrupt(err)
	}
	defer rows.Close()
	return markCorrupt(eachRow(rows, row))
}

func markCorrupt(err error) error {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok && cause.Code()&0xff == sqlitelib.SQLITE_CORRUPT {
		return errCorrupt
	}
	return err
}

func (s *sqliteStore) query(ctx context.Context, query string, args []any, row func(scanner) error) error {
	return querySQLite(ctx, s.readers, query, args, row)
}

// sqliteTransaction takes no deadline once it has begun, for the same reasons as write.
type sqliteTransaction struct {
	tx  *sql.Tx
	add *sql.Stmt
}

func (t sqliteTransaction) query(_ context.Context, query string, args []any, row func(scanner) error) error {
	return querySQLite(context.Background(), t.tx, query, args, row)
}

func (t sqliteTransaction) exec(_ context.Context, query string, args ...any) (int, error) {
	result, err := t.tx.Exec(query, args...)
	if err != nil {
		return 0, markCorrupt(err)
	}
	changed, err := result.RowsAffected()
	return int(changed), err
}

func (t sqliteTransaction) addEvents(_ context.Context, room string, events map[int]string) error {
	add := t.tx.Stmt(t.add)
	defer add.Close()
	for _, seq := range slices.Sorted(maps.Keys(events)) {
		if _, err := add.Exec(room, seq, events[seq]); err != nil {
			return markCorrupt(err)
		}
	}
	return nil
}

func (sqliteTransaction) notify(context.Context, string) error { return nil }

func (s *sqliteStore) transact(_ context.Context, work func(transaction) error) error {
	tx, err := s.writer.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(sqliteTransaction{tx, s.add}); err != nil {
		return err
	}
	return tx.Commit()
}

func (s *sqliteStore) view(_ context.Context, work func(reader) error) error {
	tx, err := s.readers.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	return work(sqliteTransaction{tx: tx})
}

func (s *sqliteStore) skipLocked() string { return "" }

func (s *sqliteStore) schema() int { return s.version }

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
