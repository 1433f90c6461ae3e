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
	rooms, err := from.Rooms(ctx)
	if err != nil {
		return Copied{}, err
	}
	var copied Copied
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for _, listed := range rooms {
		group.Go(func() error {
			events, err := from.Load(ctx, listed.ID, 0)
			if err == nil {
				err = to.commit(&appending{room: listed.ID, at: listed.Updated, events: events})
			}
			mu.Lock()
			defer mu.Unlock()
			switch {
			case err == nil:
				copied.Rooms++
			case errors.Is(err, room.ErrConflict):
				copied.Present++
			case errors.Is(err, room.ErrGap):
				copied.Damaged = append(copied.Damaged, listed.ID)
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
	partial := filepath.Join(folder, "backup.db")
	to, err := Open(ctx, partial)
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
	return copied, os.Rename(partial, path)
}
