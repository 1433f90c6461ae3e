package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Copied says what became of the rooms and vaults in a copy.
type Copied struct {
	Rooms, Vaults int
	// Present counts rooms left alone because the destination has them.
	Present int
	// Mended counts those of Rooms that replaced a damaged room.
	Mended int
	// Damage has a sentence for each thing that could not be read whole.
	Damage []string
}

// copier moves what one store holds into another.
type copier struct {
	to, from *Store
	now      time.Time
	Copied
}

// Copy adds to one store all that can be read of another, which may be in use.
// Each room and vault arrives as it stood at some moment during the copy, and
// its time until expiry starts afresh.
func Copy(ctx context.Context, to, from *Store) (Copied, error) {
	c := &copier{to: to, from: from, now: time.Now()}
	// No player waits for these, and one transaction may hold a whole vault.
	to.patience, from.patience = time.Hour, time.Hour
	err := c.copyRooms(ctx)
	if err == nil && !from.firstSchema() {
		err = errors.Join(c.copyVaults(ctx), c.copySubscriptions(ctx))
	}
	if errors.Is(err, errCorrupt) {
		err = fmt.Errorf("%w; back up what is left of it, and restore both backups to a new file, the good one last", err)
	}
	return c.Copied, err
}

// survive notes a bad page in the source, and returns any other error.
func (c *copier) survive(err error, what string) error {
	if errors.Is(err, errCorrupt) {
		c.Damage = append(c.Damage, "Part of "+what+" lies on a bad page of the file.")
		return nil
	}
	return err
}

func (c *copier) copyVaults(ctx context.Context) error {
	ids, err := queryTexts(ctx, c.from.backend, `SELECT id FROM vaults`)
	err = c.survive(err, "the list of players' copies")
	for i := 0; err == nil && i < len(ids); i++ {
		err = c.from.view(ctx, func(ctx context.Context, db reader) error {
			return c.to.transact(ctx, func(ctx context.Context, tx transaction) error { return c.copyVault(ctx, tx, db, ids[i]) })
		})
	}
	return err
}

// copyVault keeps the batches before any damage. Devices take that for a server that went back in time, and fill it in.
func (c *copier) copyVault(ctx context.Context, tx transaction, db reader, id string) error {
	const what = "a player's copy, which their devices will fill in,"
	source, err := findVault(ctx, db, id)
	if err != nil || !source.exists() {
		return c.survive(err, what)
	}
	v, _, err := lockVault(ctx, tx, id)
	switch {
	case err != nil || v.ended != "":
		return err
	case source.ended != "":
		return v.finish(ctx, tx, source.ended, c.now)
	case v.exists():
		return nil
	}
	bytes := int64(RowBytes)
	var writeErr error
	err = db.query(ctx, `SELECT seq, chain, data FROM batches WHERE vault = $1 ORDER BY seq`, []any{id}, func(scan scanner) error {
		var data []byte
		if err := scan(&v.end.Seq, &v.end.Chain, &data); err != nil {
			return err
		}
		bytes += int64(len(data) + RowBytes)
		_, writeErr = tx.exec(ctx, addBatch, id, v.end.Seq, v.end.Chain, data)
		return writeErr
	})
	if err := cmp.Or(writeErr, c.survive(err, what)); err != nil {
		return err
	}
	if v.end.Seq <= source.dropped {
		// Hashes with no snapshot after them would vouch for data that is gone.
		_, err := tx.exec(ctx, `DELETE FROM batches WHERE vault = $1`, id)
		return err
	}
	c.Vaults++
	v.dropped = source.dropped
	return v.save(ctx, tx, bytes, c.now)
}

func (c *copier) copySubscriptions(ctx context.Context) error {
	lang := "lang"
	if c.from.backend.schema() < 3 {
		lang = "'en'"
	}
	return c.to.transact(ctx, func(ctx context.Context, tx transaction) error {
		return errors.Join(
			c.copyRows(ctx, tx, "the keys for alerts", 3, `SELECT public, private, made FROM push_keys`,
				`INSERT INTO push_keys (public, private, made) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`),
			c.copyRows(ctx, tx, "the subscriptions to alerts", 8, `SELECT room, player, endpoint, p256dh, auth, server_key, made, `+lang+` FROM subscriptions`,
				`INSERT INTO subscriptions (room, player, endpoint, p256dh, auth, server_key, made, lang)
				SELECT id, $2, $3, $4, $5, $6, $7, $8 FROM rooms WHERE id = $1 ON CONFLICT DO NOTHING`))
	})
}

func (c *copier) copyRows(ctx context.Context, tx transaction, what string, columns int, read, write string) error {
	values, fields := make([]any, columns), make([]any, columns)
	for i := range values {
		fields[i] = &values[i]
	}
	var writeErr error
	err := c.from.backend.query(ctx, read, nil, func(scan scanner) error {
		if err := scan(fields...); err != nil {
			return err
		}
		_, writeErr = tx.exec(ctx, write, values...)
		return writeErr
	})
	return cmp.Or(writeErr, c.survive(err, what))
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
