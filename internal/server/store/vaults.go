package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"
)

// A vault is one player's copy: a numbered list of batches, which only their devices can unseal.

const (
	// RowBytes is about what a row and its index take. Each batch and vault counts this too.
	RowBytes = 160
	// pageBytes ends a page of batches, after the batch that passes it.
	pageBytes = 2 << 20
	// keptChains is how many batches' hashes outlive a snapshot, to vouch for devices that are behind it.
	keptChains = 1000
)

// The refusals of [Store.AddBatch].
var (
	ErrVaultFull = errors.New("the vault is full")
	ErrNoSpace   = errors.New("the space for vaults is full")
)

// Cursor is a place in a vault, and vouches for all before it. The zero Cursor is the beginning.
type Cursor struct {
	Seq   int
	Chain string
}

func (c Cursor) after(batch []byte) Cursor {
	hash := sha256.New()
	hash.Write([]byte(c.Chain))
	hash.Write(batch)
	return Cursor{c.Seq + 1, fmt.Sprintf("%.16x", hash.Sum(nil))}
}

// Page is what a device learns from a vault.
type Page struct {
	Batches [][]byte
	// Cursor follows the last of Batches, or the batch that was stored.
	Cursor Cursor
	// Lost says that the vault does not hold the device's cursor, so Batches start from the beginning.
	Lost, More, Stored bool
	// Bytes and Count are the whole vault's.
	Bytes int64
	Count int
	// Ended is why the vault was ended, if it was.
	Ended string
}

// Space is the most bytes in one vault, and in all.
type Space struct{ Each, Total int64 }

type vault struct {
	id          string
	dropped     int
	bytes, used int64
	ended       string
	end         Cursor
}

func (v vault) exists() bool { return v.used > 0 }

func findVault(ctx context.Context, db reader, id string) (vault, error) {
	v := vault{id: id}
	err := queryRow(ctx, db, `SELECT dropped, bytes, used, ended FROM vaults WHERE id = $1`, []any{id}, &v.dropped, &v.bytes, &v.used, &v.ended)
	if err == nil {
		err = queryRow(ctx, db, `SELECT seq, chain FROM batches WHERE vault = $1 ORDER BY seq DESC LIMIT 1`, []any{id}, &v.end.Seq, &v.end.Chain)
	}
	return v, err
}

// lockVault is findVault for a writer. Every writer changes the total, so its row is the lock.
func lockVault(ctx context.Context, tx transaction, id string) (v vault, total int64, err error) {
	if err = queryRow(ctx, tx, `UPDATE vault_total SET bytes = bytes RETURNING bytes`, nil, &total); err == nil {
		v, err = findVault(ctx, tx, id)
	}
	return v, total, err
}

// save writes the vault's row with its new size, and keeps the total in step.
func (v *vault) save(ctx context.Context, tx transaction, bytes int64, now time.Time) error {
	if _, err := tx.exec(ctx, `UPDATE vault_total SET bytes = bytes + $1`, bytes-v.bytes); err != nil {
		return err
	}
	v.bytes = bytes
	_, err := tx.exec(ctx, `INSERT INTO vaults (id, dropped, bytes, used, ended) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (id) DO UPDATE SET dropped = $2, bytes = $3, used = $4, ended = $5`, v.id, v.dropped, v.bytes, now.UnixMilli(), v.ended)
	return err
}

func (v vault) holds(ctx context.Context, db reader, c Cursor) (bool, error) {
	if c == (Cursor{}) || c == v.end {
		return true, nil
	}
	var chain string
	err := queryRow(ctx, db, `SELECT chain FROM batches WHERE vault = $1 AND seq = $2`, []any{v.id, c.Seq}, &chain)
	return chain == c.Chain, err
}

func (v vault) pageAt(c Cursor) Page {
	return Page{Cursor: c, More: c.Seq < v.end.Seq, Bytes: v.bytes, Count: v.end.Seq - v.dropped, Ended: v.ended}
}

// ReadVault returns a page of the batches after a cursor.
func (s *Store) ReadVault(ctx context.Context, id string, after Cursor, now time.Time) (page Page, err error) {
	var v vault
	err = s.view(ctx, func(ctx context.Context, db reader) error {
		if v, err = findVault(ctx, db, id); err == nil {
			page, err = v.read(ctx, db, after)
		}
		return err
	})
	if err == nil && v.exists() && now.Sub(time.UnixMilli(v.used)) > 24*time.Hour {
		// A full disk must not stop a device from reading, and the next read tries again.
		_, _ = s.exec(ctx, `UPDATE vaults SET used = $2 WHERE id = $1`, id, now.UnixMilli())
	}
	return page, err
}

func (v vault) read(ctx context.Context, db reader, after Cursor) (Page, error) {
	if v.ended != "" {
		return Page{Ended: v.ended}, nil
	}
	held, err := v.holds(ctx, db, after)
	if err != nil || after == v.end {
		return v.pageAt(after), err
	} else if !held {
		after = Cursor{}
	}
	first, last, size := max(after.Seq, v.dropped), after, 0
	err = db.query(ctx, `SELECT seq, chain, length(data) FROM batches WHERE vault = $1 AND seq > $2 ORDER BY seq LIMIT 1000`, []any{v.id, first}, func(scan scanner) error {
		if size >= pageBytes {
			return nil
		}
		var length int
		err := scan(&last.Seq, &last.Chain, &length)
		size += length
		return err
	})
	if err != nil {
		return Page{}, err
	}
	page := v.pageAt(last)
	page.Lost = !held
	page.Batches, err = queryAll(ctx, db, `SELECT data FROM batches WHERE vault = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`,
		[]any{v.id, first, last.Seq}, func(data *[]byte) []any { return []any{data} })
	return page, err
}

// Batch is sealed bytes to follow a cursor. They complete a snapshot if Drop is set.
type Batch struct {
	Vault       string
	After, Drop Cursor
	Data        []byte
}

// AddBatch stores a batch at the end of a vault, and deletes all up to its Drop.
// If the vault does not end at its After, it stores nothing, and is [Store.ReadVault].
func (s *Store) AddBatch(ctx context.Context, b Batch, space Space, now time.Time) (page Page, err error) {
	next := b.After.after(b.Data)
	err = s.transact(ctx, func(ctx context.Context, tx transaction) error {
		v, total, err := lockVault(ctx, tx, b.Vault)
		if err != nil || v.ended != "" {
			return err
		}
		// A request that comes twice finds its batch in place.
		stored, err := v.holds(ctx, tx, next)
		if err == nil && b.After == v.end {
			stored, err = true, v.add(ctx, tx, b, next, space, total, now)
		}
		page = v.pageAt(next)
		page.Stored = stored
		return err
	})
	switch {
	case err != nil:
		return Page{}, err
	case !page.Stored:
		return s.ReadVault(ctx, b.Vault, b.After, now)
	}
	s.followers.wake(b.Vault)
	return page, nil
}

const addBatch = `INSERT INTO batches (vault, seq, chain, data) VALUES ($1, $2, $3, $4)`

func (v *vault) add(ctx context.Context, tx transaction, b Batch, next Cursor, space Space, total int64, now time.Time) error {
	growth := int64(len(b.Data) + RowBytes)
	if !v.exists() {
		// The last fifth is left for those who already have a vault.
		growth, space.Total = growth+RowBytes, space.Total/5*4
	}
	freed, err := v.drop(ctx, tx, b.Drop)
	switch growth -= freed; {
	case err != nil:
		return err
	case growth > 0 && v.bytes+growth > space.Each:
		return ErrVaultFull
	case growth > 0 && total+growth > space.Total:
		return ErrNoSpace
	}
	v.end = next
	if _, err := tx.exec(ctx, addBatch, v.id, next.Seq, next.Chain, b.Data); err != nil {
		return err
	}
	if err := v.save(ctx, tx, v.bytes+growth, now); err != nil {
		return err
	}
	return tx.notify(ctx, vaultNotice+v.id)
}

// drop deletes the batches up to a cursor, unless another snapshot has.
func (v *vault) drop(ctx context.Context, tx transaction, through Cursor) (freed int64, err error) {
	if held, err := v.holds(ctx, tx, through); err != nil || !held || through.Seq <= v.dropped {
		return 0, err
	}
	v.dropped = through.Seq
	const replaced = ` WHERE vault = $1 AND seq <= $2 AND data IS NOT NULL`
	if err := queryRow(ctx, tx, `SELECT coalesce(sum(length(data)), 0) FROM batches`+replaced, []any{v.id, v.dropped}, &freed); err != nil {
		return 0, err
	}
	rows, err := tx.exec(ctx, `DELETE FROM batches WHERE vault = $1 AND seq <= $2`, v.id, v.dropped-keptChains)
	if err == nil {
		_, err = tx.exec(ctx, `UPDATE batches SET data = NULL`+replaced, v.id, v.dropped)
	}
	return freed + int64(rows)*RowBytes, err
}

// EndVault deletes a vault's batches, and leaves the reason, so that no device fills it again.
// The first reason stands, and is returned.
func (s *Store) EndVault(ctx context.Context, id, why string, space Space, now time.Time) (ended string, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx transaction) error {
		v, total, err := lockVault(ctx, tx, id)
		if ended = cmp.Or(v.ended, why); err != nil || v.ended != "" {
			return err
		}
		if !v.exists() && total+RowBytes > space.Total {
			return ErrNoSpace
		}
		return v.finish(ctx, tx, why, now)
	})
	s.followers.wake(id)
	return ended, err
}

func (v *vault) finish(ctx context.Context, tx transaction, why string, now time.Time) error {
	v.ended, v.dropped = why, 0
	if _, err := tx.exec(ctx, `DELETE FROM batches WHERE vault = $1`, v.id); err != nil {
		return err
	}
	if err := v.save(ctx, tx, RowBytes, now); err != nil {
		return err
	}
	return tx.notify(ctx, vaultNotice+v.id)
}

// ExpireVaults deletes and counts the vaults last used before a time. An ended one stays ended.
func (s *Store) ExpireVaults(ctx context.Context, before time.Time) (total int, err error) {
	ids, err := queryTexts(ctx, s.backend, `SELECT id FROM vaults WHERE used < $1 AND ended = ''`, before.UnixMilli())
	for i := 0; err == nil && i < len(ids); i++ {
		err = s.transact(ctx, func(ctx context.Context, tx transaction) error {
			v, _, err := lockVault(ctx, tx, ids[i])
			if err != nil || !v.exists() || v.ended != "" || v.used >= before.UnixMilli() {
				return err
			}
			total++
			return execAll(ctx, tx, []any{v.id}, `UPDATE vault_total SET bytes = bytes - (SELECT bytes FROM vaults WHERE id = $1)`,
				`DELETE FROM batches WHERE vault = $1`, `DELETE FROM vaults WHERE id = $1`)
		})
	}
	return total, err
}

// VaultBytes returns the size of all the vaults.
func (s *Store) VaultBytes(ctx context.Context) (total int64, err error) {
	err = queryRow(ctx, s.backend, `SELECT bytes FROM vault_total`, nil, &total)
	return total, err
}
