package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/sync/errgroup"

	"diplomat/internal/table/room"
)

// Copied says what became of the rooms in a copy.
type Copied struct {
	Rooms int
	// Present counts rooms left alone because the destination has them.
	Present int
	// Damaged lists rooms left out because their logs have gaps.
	Damaged []string
}

// Copy adds to one store the rooms of another, which may be in use. Each room
// arrives whole, as it stood at some moment during the copy.
func Copy(ctx context.Context, to, from *Store) (Copied, error) {
	updated := map[string]int64{}
	err := from.backend.query(ctx, `SELECT id, updated FROM rooms`, nil, func(scan func(...any) error) error {
		var id string
		var at int64
		err := scan(&id, &at)
		updated[id] = at
		return err
	})
	if err != nil {
		return Copied{}, err
	}
	var copied Copied
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for id, at := range updated {
		group.Go(func() error {
			events, err := from.Load(ctx, id, 0)
			if err == nil {
				err = to.commit(&appending{room: id, at: at, events: events})
			}
			mu.Lock()
			defer mu.Unlock()
			switch {
			case err == nil:
				copied.Rooms++
			case errors.Is(err, room.ErrConflict):
				copied.Present++
			case errors.Is(err, room.ErrGap):
				copied.Damaged = append(copied.Damaged, id)
			case !errors.Is(err, room.ErrNoLog):
				return err
			}
			return nil
		})
	}
	err = group.Wait()
	return copied, err
}

// Backup copies a store to a new SQLite file, which appears only when complete.
func Backup(ctx context.Context, path string, from *Store) (Copied, error) {
	if _, err := os.Lstat(path); err == nil {
		return Copied{}, fmt.Errorf("%s already exists; choose a new name", path)
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), ".diplomat-backup-")
	if err != nil {
		return Copied{}, fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	defer os.RemoveAll(folder)
	draft := filepath.Join(folder, "backup.db")
	to, err := Open(ctx, draft)
	if err != nil {
		return Copied{}, err
	}
	copied, err := Copy(ctx, to, from)
	if err == nil {
		// Closing does this too, but would not report a full disk.
		_, err = to.backend.(*sqliteStore).writer.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	}
	if err := errors.Join(err, to.Close()); err != nil {
		return copied, err
	}
	return copied, os.Rename(draft, path)
}
