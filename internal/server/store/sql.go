package store

import (
	"context"
	"time"
)

// patience bounds every call to the database, so that an outage shows as an error.
const patience = 5 * time.Second

// scanner copies a row's columns into variables.
type scanner = func(...any) error

// reader runs SQL that both databases understand.
type reader interface {
	query(ctx context.Context, sql string, args []any, row func(scanner) error) error
}

// transaction is a reader that can write too.
type transaction interface {
	reader
	// exec returns how many rows it changed.
	exec(ctx context.Context, sql string, args ...any) (int, error)
	// addEvents inserts events by their numbers, in the quickest way that the driver has.
	addEvents(ctx context.Context, room string, events map[int]string) error
	// notify tells the other nodes, once the transaction commits.
	notify(ctx context.Context, notice string) error
}

// rows is what the two drivers' results have in common.
type rows interface {
	Next() bool
	Scan(...any) error
	Err() error
}

func eachRow(r rows, row func(scanner) error) error {
	for r.Next() {
		if err := row(r.Scan); err != nil {
			return err
		}
	}
	return r.Err()
}

// queryRow scans a query's only row, and changes nothing if it has none.
func queryRow(ctx context.Context, db reader, sql string, args []any, into ...any) error {
	return db.query(ctx, sql, args, func(scan scanner) error { return scan(into...) })
}

// queryAll returns a value for each row, whose columns go into fields. With an error, it returns the rows before it.
func queryAll[T any](ctx context.Context, db reader, sql string, args []any, fields func(*T) []any) (all []T, err error) {
	err = db.query(ctx, sql, args, func(scan scanner) error {
		var value T
		err := scan(fields(&value)...)
		if err == nil {
			all = append(all, value)
		}
		return err
	})
	return all, err
}

func queryTexts(ctx context.Context, db reader, sql string, args ...any) ([]string, error) {
	return queryAll(ctx, db, sql, args, func(text *string) []any { return []any{text} })
}

// execAll runs statements that take the same arguments.
func execAll(ctx context.Context, tx transaction, args []any, statements ...string) error {
	for _, sql := range statements {
		if _, err := tx.exec(ctx, sql, args...); err != nil {
			return err
		}
	}
	return nil
}

// transact commits what work does, unless it fails. A node runs one of these
// at a time, so that they never take all the connections from players' moves.
func (s *Store) transact(ctx context.Context, work func(context.Context, transaction) error) error {
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	if err := s.writing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.writing.Release(1)
	return s.backend.transact(ctx, func(tx transaction) error { return work(ctx, tx) })
}

// view is transact for reading: work sees the database as it stood at one moment.
func (s *Store) view(ctx context.Context, work func(context.Context, reader) error) error {
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	if err := s.viewing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.viewing.Release(1)
	return s.backend.view(ctx, func(db reader) error { return work(ctx, db) })
}

// exec is a transaction of one statement.
func (s *Store) exec(ctx context.Context, sql string, args ...any) (changed int, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx transaction) error {
		changed, err = tx.exec(ctx, sql, args...)
		return err
	})
	return changed, err
}

// anyDue spares an idle node from taking the write lock each time that it looks for work.
func (s *Store) anyDue(ctx context.Context, table string, now time.Time) (found bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err = queryRow(ctx, s.backend, `SELECT EXISTS (SELECT 1 FROM `+table+` WHERE due <= $1)`, []any{now.UnixMilli()}, &found)
	return found, err
}
