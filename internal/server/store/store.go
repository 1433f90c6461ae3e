// Package store keeps rooms, players' sealed copies and alerts, in SQLite or PostgreSQL.
package store

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"diplomat/internal/table/room"
)

var (
	errClosed  = errors.New("the database is closed")
	errEmpty   = errors.New("it is empty: no Diplomat server or backup has written to it")
	errOld     = errors.New("an older release wrote it: start this release's server on it first")
	errCorrupt = errors.New("the database file is damaged")
)

// backend is what differs between the databases.
type backend interface {
	reader
	// write commits all the appends that do not conflict, and marks the others.
	write(ctx context.Context, batch []*appending) error
	transact(ctx context.Context, work func(transaction) error) error
	view(ctx context.Context, work func(reader) error) error
	// skipLocked ends a SELECT that leaves out rows which another node is taking.
	skipLocked() string
	schema() int
	node() string
	alive(ctx context.Context, node string) (bool, error)
	watch(room.Watcher)
	close() error
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	backend backend
	committer
	patience         time.Duration
	writing, viewing *semaphore.Weighted
	followers        *followers
	alerted          chan struct{}
}

// firstSchema is true of an old database or backup that is only being read. It has nothing but logs.
func (s *Store) firstSchema() bool { return s.backend.schema() == 1 }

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
	s := &Store{
		patience: patience, writing: semaphore.NewWeighted(1), viewing: semaphore.NewWeighted(2),
		followers: &followers{waiting: map[string][]chan struct{}{}}, alerted: make(chan struct{}, 1),
	}
	connect, name := openSQLite, "the database "+source
	// Anything but a path may hold a password, so it is never repeated.
	if IsPostgres(source) {
		name = "the PostgreSQL database"
		connect = func(ctx context.Context, source string, may access) (backend, error) {
			return openPostgres(ctx, source, may, s.followers)
		}
	} else if notAPath.MatchString(source) {
		return nil, errors.New("cannot use the database: give a file's path or a postgres:// URL")
	}
	b, err := connect(ctx, source, may)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %s", name, strings.Join(strings.Fields(err.Error()), " "))
	}
	s.backend = b
	s.start(b.write)
	return s, nil
}

var (
	postgresForm = regexp.MustCompile(`^postgres(ql)?://|^\s*(host|port|dbname|user|password|sslmode|service)\s*=`)
	notAPath     = regexp.MustCompile(`(?i)://|^postgres(ql)?:|(password|pwd)\s*=`)
)

// IsPostgres reports whether source is a PostgreSQL URL, or its settings as in "host=… dbname=…".
func IsPostgres(source string) bool { return postgresForm.MatchString(source) }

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
	return s.backend.query(ctx, "SELECT 1", nil, func(scanner) error { return nil })
}

// Close finishes the appends under way and closes the database.
func (s *Store) Close() error {
	s.stop()
	return s.backend.close()
}
