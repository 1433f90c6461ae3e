package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"diplomat/internal/table/room"
)

// roomsAtOnce share a transaction, and are all that a copy holds in memory.
const roomsAtOnce = 64

// storedRoom is a room's rows, as far as they can be read.
type storedRoom struct {
	id      string
	head    int
	updated int64
	// events are by their numbers, so that a gap stays a gap.
	events     map[int]string
	projection room.Projection
	damage     error
}

func (c *copier) copyRooms(ctx context.Context) error {
	all, err := c.listRooms(ctx)
	if err != nil {
		return err
	}
	for listed := range slices.Chunk(all, roomsAtOnce) {
		rooms := slices.Clone(listed)
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		replace := make([]bool, len(rooms))
		for i := range rooms {
			group.Go(func() error {
				if err := rooms[i].read(ctx, c.from.backend); err != nil || rooms[i].damage != nil {
					return err
				}
				there, err := c.to.project(ctx, rooms[i].id)
				if replace[i] = there.Phase == room.Damaged; errors.Is(err, room.ErrNoLog) {
					return nil
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		if err := c.to.transact(ctx, func(ctx context.Context, tx transaction) error { return c.writeRooms(ctx, tx, rooms, replace) }); err != nil {
			return err
		}
	}
	return nil
}

// listRooms falls back on the events, if the table of rooms has a bad page.
func (c *copier) listRooms(ctx context.Context) ([]storedRoom, error) {
	fields := func(r *storedRoom) []any { return []any{&r.id, &r.head, &r.updated} }
	rooms, err := queryAll(ctx, c.from.backend, `SELECT id, head, updated FROM rooms ORDER BY id`, nil, fields)
	if !errors.Is(err, errCorrupt) {
		return rooms, err
	}
	last := ""
	if len(rooms) > 0 {
		last = rooms[len(rooms)-1].id
	}
	c.Damage = append(c.Damage, "The list of rooms lies on a bad page of the file. The rooms were found by their logs.")
	rest, err := queryAll(ctx, c.from.backend, `SELECT room, max(seq), $2 FROM events WHERE room > $1 GROUP BY room`, []any{last, c.now.UnixMilli()}, fields)
	return append(rooms, rest...), c.survive(err, "the logs, with the rooms after it,")
}

// read leaves events empty for a room that has expired since it was listed.
func (r *storedRoom) read(ctx context.Context, db reader) error {
	r.events = map[int]string{}
	readRange := func(first, last int) error {
		return db.query(ctx, `SELECT seq, data FROM events WHERE room = $1 AND seq BETWEEN $2 AND $3`, []any{r.id, first, last}, func(scan scanner) error {
			var seq int
			var data string
			err := scan(&seq, &data)
			if err == nil {
				r.events[seq] = data
			}
			return err
		})
	}
	err := readRange(1, r.head)
	if errors.Is(err, errCorrupt) {
		// Each event is sought by itself, to reach those beyond the bad page.
		for seq := len(r.events) + 1; seq <= r.head; seq++ {
			_ = readRange(seq, seq)
		}
	} else if err != nil {
		return err
	} else if len(r.events) == 0 {
		if err := queryRow(ctx, db, `SELECT coalesce(max(head), 0) FROM rooms WHERE id = $1`, []any{r.id}, &r.head); err != nil || r.head == 0 {
			return err
		}
	}
	if lost := r.head - len(r.events); lost > 0 {
		r.damage = fmt.Errorf("it lacks %d of its %d events", lost, r.head)
	} else {
		events := make([]string, r.head)
		for seq, data := range r.events {
			events[seq-1] = data
		}
		r.projection, r.damage = room.Project(ctx, events)
	}
	if r.damage != nil {
		r.projection = room.Projection{Phase: room.Damaged}
	}
	return ctx.Err()
}

func (c *copier) writeRooms(ctx context.Context, tx transaction, rooms []storedRoom, replace []bool) error {
	for i, r := range rooms {
		if r.head == 0 {
			continue
		}
		if replace[i] {
			c.Mended++
			if err := removeLog(ctx, tx, r.id); err != nil {
				return err
			}
		}
		added, err := r.write(ctx, tx, c.now)
		switch {
		case err != nil:
			return err
		case !added:
			c.Present++
			continue
		case r.damage != nil:
			c.Damage = append(c.Damage, fmt.Sprintf("Room %s is damaged (%v). What could be read of it was copied.", r.id, r.damage))
		}
		c.Rooms++
	}
	return nil
}

func removeLog(ctx context.Context, tx transaction, id string) error {
	return cmp.Or(execAll(ctx, tx, []any{id}, `DELETE FROM rooms WHERE id = $1`, `DELETE FROM events WHERE room = $1`), tx.notify(ctx, rereadNotice))
}

func (r storedRoom) write(ctx context.Context, tx transaction, now time.Time) (added bool, err error) {
	n, err := tx.exec(ctx, `INSERT INTO rooms (id, head, updated, restored, phase, names, due, keep) VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
		append([]any{r.id, r.head, r.updated, now.UnixMilli()}, projectionColumns(r.projection)...)...)
	if n == 0 {
		return false, err
	}
	return true, tx.addEvents(ctx, r.id, r.events)
}

// Replace puts a new log in the place of a damaged one.
func (s *Store) Replace(ctx context.Context, id string, events []string) (err error) {
	now := time.Now()
	r := storedRoom{id: id, head: len(events), updated: now.UnixMilli(), events: map[int]string{}}
	for i, data := range events {
		r.events[i+1] = data
	}
	if r.projection, err = room.Project(ctx, events); err != nil {
		return err
	}
	return s.transact(ctx, func(ctx context.Context, tx transaction) error {
		if err = removeLog(ctx, tx, id); err == nil {
			_, err = r.write(ctx, tx, now)
		}
		return err
	})
}
