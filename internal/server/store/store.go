// Package store is the rooms' Log and Cluster, in SQLite or PostgreSQL.
package store

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"diplomat/internal/table/room"
)

var (
	errClosed = errors.New("the database is closed")
	errEmpty  = errors.New("it is empty: no Diplomat server or backup has written to it")
)

// patience bounds every call to the database, so that an outage shows as an error.
const patience = 5 * time.Second

// backend is what differs between the databases.
type backend interface {
	// write commits all the appends that do not conflict, and marks the others.
	write(ctx context.Context, batch []*appending) error
	query(ctx context.Context, sql string, args []any, row func(scan func(...any) error) error) error
	expire(ctx context.Context, before int64, limit int) (int, error)
	node() string
	alive(ctx context.Context, node string) (bool, error)
	watch(room.Watcher)
	close() error
}

// rows is what the two drivers' results have in common.
type rows interface {
	Next() bool
	Scan(...any) error
	Err() error
}

func eachRow(r rows, row func(scan func(...any) error) error) error {
	for r.Next() {
		if err := row(r.Scan); err != nil {
			return err
		}
	}
	return r.Err()
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	backend backend
	committer
}

// access is how much an opener may do to a database.
type access int

const (
	reading access = iota
	// readingBackup also writes nothing beside a SQLite file.
	readingBackup
	amending
	serving
)

// Opener is one of the functions that open a SQLite file or a PostgreSQL database.
type Opener func(ctx context.Context, source string) (*Store, error)

// Open opens a database to serve from, making it or bringing its schema up to date as needed.
func Open(ctx context.Context, source string) (*Store, error) { return open(ctx, source, serving) }

// Inspect opens a database that a server may be using, and changes nothing.
func Inspect(ctx context.Context, source string) (*Store, error) { return open(ctx, source, reading) }

// OpenBackup is Inspect for a file that may lie in a read-only folder.
func OpenBackup(ctx context.Context, path string) (*Store, error) {
	return open(ctx, path, readingBackup)
}

// Amend opens a database that a server may be using, to append to its logs. The server hears of that within a second.
func Amend(ctx context.Context, source string) (*Store, error) { return open(ctx, source, amending) }

func open(ctx context.Context, source string, may access) (*Store, error) {
	connect, name := openSQLite, "the database "+source
	// Anything but a path may hold a password, so it is never repeated.
	if IsPostgres(source) {
		connect, name = openPostgres, "the PostgreSQL database"
	} else if notAPath.MatchString(source) {
		return nil, errors.New("cannot use the database: give a file's path or a postgres:// URL")
	}
	b, err := connect(ctx, source, may)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %s", name, strings.Join(strings.Fields(err.Error()), " "))
	}
	s := &Store{backend: b}
	s.start(b.write)
	return s, nil
}

var (
	postgresForm = regexp.MustCompile(`^postgres(ql)?://|^\s*(host|port|dbname|user|password|sslmode|service)\s*=`)
	notAPath     = regexp.MustCompile(`(?i)://|^postgres(ql)?:|(password|pwd)\s*=`)
)

// IsPostgres reports whether source is a PostgreSQL URL, or its settings as in "host=… dbname=…".
func IsPostgres(source string) bool { return postgresForm.MatchString(source) }

// Listing is a room, and when it was last appended to in milliseconds since 1970.
type Listing struct {
	ID      string
	Updated int64
}

// Rooms lists every room, the last used first.
func (s *Store) Rooms(ctx context.Context) (rooms []Listing, err error) {
	err = s.backend.query(ctx, `SELECT id, updated FROM rooms ORDER BY updated DESC, id`, nil, func(scan func(...any) error) error {
		var l Listing
		err := scan(&l.ID, &l.Updated)
		rooms = append(rooms, l)
		return err
	})
	return rooms, err
}

// Append implements room.Log. It returns once the events are on disk.
func (s *Store) Append(c room.Change) error {
	return s.commit(&appending{room: c.Room, after: c.After.Events, last: c.After.Last, at: c.At.UnixMilli(), events: c.Events})
}

// Load returns the events that follow the first after.
func (s *Store) Load(ctx context.Context, id string, after int) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	const sql = `SELECT r.head, coalesce(e.seq, 0), coalesce(e.data, '')
		FROM rooms r LEFT JOIN events e ON e.room = r.id AND e.seq > $2 WHERE r.id = $1 ORDER BY e.seq`
	var events []string
	head := -1
	err := s.backend.query(ctx, sql, []any{id, after}, func(scan func(...any) error) error {
		var seq int
		var data string
		err := scan(&head, &seq, &data)
		if seq == after+len(events)+1 {
			events = append(events, data)
		}
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case head < 0:
		return nil, room.ErrNoLog
	case head != after+len(events):
		return nil, room.ErrGap
	}
	return events, nil
}

// Expire deletes the rooms last appended to before the given time, and counts them.
func (s *Store) Expire(ctx context.Context, before time.Time) (total int, err error) {
	// Small steps keep players' moves from waiting behind one long delete.
	const step = 10
	for {
		stepCtx, cancel := context.WithTimeout(ctx, patience)
		n, err := s.backend.expire(stepCtx, before.UnixMilli(), step)
		cancel()
		if total += n; err != nil || n < step {
			return total, err
		}
	}
}

// Node names this process among those that share the database. The name
// changes when the connection is lost and made again, and is empty in between.
func (s *Store) Node() string { return s.backend.node() }

// Alive reports whether a node of that name is running.
func (s *Store) Alive(ctx context.Context, node string) (bool, error) {
	return s.backend.alive(ctx, node)
}

// Watch sets who hears of other nodes.
func (s *Store) Watch(w room.Watcher) { s.backend.watch(w) }

// Ready returns nil if the database answers and the last write succeeded.
func (s *Store) Ready(ctx context.Context) error {
	if s.Node() == "" {
		return errors.New("not connected to the database")
	}
	if err := s.recentFailure(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return s.backend.query(ctx, "SELECT 1", nil, func(func(...any) error) error { return nil })
}

// Close finishes the appends under way and closes the database.
func (s *Store) Close() error {
	s.stop()
	return s.backend.close()
}
