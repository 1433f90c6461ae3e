package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"diplomat/internal/table/room"
)

// Append implements room.Log. It returns once the events are on disk.
func (s *Store) Append(c room.Change) error {
	err := s.commit(&appending{Change: c})
	if err == nil && len(c.Alerts) > 0 {
		nudge(s.alerted)
	}
	return err
}

// Load returns the events that follow the first after.
func (s *Store) Load(ctx context.Context, id string, after int) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	const sql = `SELECT r.head, coalesce(e.seq, 0), coalesce(e.data, '')
		FROM rooms r LEFT JOIN events e ON e.room = r.id AND e.seq > $2 WHERE r.id = $1 ORDER BY e.seq`
	var events []string
	head := -1
	err := s.backend.query(ctx, sql, []any{id, after}, func(scan scanner) error {
		var seq int
		var data string
		err := scan(&head, &seq, &data)
		if seq == after+len(events)+1 {
			events = append(events, data)
		}
		return err
	})
	switch {
	case errors.Is(err, errCorrupt):
		return nil, errors.Join(room.ErrGap, err)
	case err != nil:
		return nil, err
	case head < 0:
		return nil, room.ErrNoLog
	case head != after+len(events):
		return nil, room.ErrGap
	}
	return events, nil
}

// projectionColumns returns the values of phase, names, due and keep.
func projectionColumns(p room.Projection) []any {
	names, _ := json.Marshal(append([]string{}, p.Names...)) // They are plain text.
	var due *int64
	if !p.Due.IsZero() {
		due = new(p.Due.UnixMilli())
	}
	return []any{string(p.Phase), string(names), due, p.Keep.Milliseconds()}
}

const setProjection = `UPDATE rooms SET phase = $2, names = $3, due = $4, keep = $5 WHERE id = $1`

// project reads a room's log. A damaged log is no error, and has that as its phase.
func (s *Store) project(ctx context.Context, id string) (p room.Projection, err error) {
	events, err := s.Load(ctx, id, 0)
	if err != nil && !errors.Is(err, room.ErrGap) {
		return p, err
	}
	if err == nil {
		p, err = room.Project(ctx, events)
	}
	if err != nil {
		p = room.Projection{Phase: room.Damaged}
	}
	return p, ctx.Err()
}

// ProjectOldRooms fills in the projections that an upgraded database lacks. It may run beside play.
func (s *Store) ProjectOldRooms(ctx context.Context) error {
	ids, err := queryTexts(ctx, s.backend, `SELECT id FROM rooms WHERE phase = ''`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		p, err := s.project(ctx, id)
		if err == nil {
			_, err = s.exec(ctx, setProjection+` AND phase = ''`, append([]any{id}, projectionColumns(p)...)...)
		}
		if err != nil && !errors.Is(err, room.ErrNoLog) {
			return err
		}
	}
	return nil
}

// Rooms lists every room, the last used first. It reads only the logs that
// [Store.ProjectOldRooms] has yet to. With an error, it returns the rooms that it could read.
func (s *Store) Rooms(ctx context.Context) ([]room.Summary, error) {
	columns := `phase, names`
	if s.firstSchema() {
		columns = `'', '[]'`
	}
	var rooms []room.Summary
	listErr := s.backend.query(ctx, `SELECT id, updated, `+columns+` FROM rooms`, nil, func(scan scanner) error {
		var r room.Summary
		var names string
		if err := scan(&r.Room, &r.Updated, &r.Phase, &names); err != nil {
			return err
		}
		err := json.Unmarshal([]byte(names), &r.Names)
		rooms = append(rooms, r)
		return err
	})
	for i, r := range rooms {
		if r.Phase == "" {
			p, err := s.project(ctx, r.Room)
			if err != nil && !errors.Is(err, room.ErrNoLog) {
				return nil, err
			}
			rooms[i].Phase, rooms[i].Names = p.Phase, append(r.Names, p.Names...)
		}
	}
	// A room with no phase has expired since it was listed.
	rooms = slices.DeleteFunc(rooms, func(r room.Summary) bool { return r.Phase == "" })
	slices.SortFunc(rooms, func(a, b room.Summary) int {
		return cmp.Or(cmp.Compare(b.Updated, a.Updated), cmp.Compare(a.Room, b.Room))
	})
	return rooms, listErr
}

// TakeDue returns rooms whose time has come, the longest waiting first. No node
// is given them again until the lease ends, or a new projection says when.
func (s *Store) TakeDue(ctx context.Context, now time.Time, lease time.Duration, limit int) (ids []string, err error) {
	if found, err := s.anyDue(ctx, "rooms", now); !found {
		return nil, err
	}
	err = s.transact(ctx, func(ctx context.Context, tx transaction) error {
		ids, err = queryTexts(ctx, tx, `UPDATE rooms SET due = $2 WHERE id IN
			(SELECT id FROM rooms WHERE due <= $1 ORDER BY due LIMIT $3`+s.backend.skipLocked()+`) RETURNING id`,
			now.UnixMilli(), now.Add(lease).UnixMilli(), limit)
		return err
	})
	if err != nil {
		return nil, err
	}
	return ids, nil
}

// Postpone puts off a room that is due.
func (s *Store) Postpone(ctx context.Context, id string, until time.Time) error {
	_, err := s.exec(ctx, `UPDATE rooms SET due = $2 WHERE id = $1 AND due IS NOT NULL`, id, until.UnixMilli())
	return err
}

// Expire deletes and counts the rooms that are not due, and were last used or
// restored longer ago than life, and than their projection asks.
func (s *Store) Expire(ctx context.Context, now time.Time, life time.Duration) (total int, err error) {
	const old = ` due IS NULL AND updated < $1 AND restored < $1 AND updated + keep < $2 AND restored + keep < $2`
	before := now.Add(-life).UnixMilli()
	ids, err := queryTexts(ctx, s.backend, `SELECT id FROM rooms WHERE`+old+` ORDER BY id`, before, now.UnixMilli())
	if err != nil {
		return 0, err
	}
	// Small steps keep players' moves from waiting behind one long delete.
	for step := range slices.Chunk(ids, 10) {
		deleted := 0
		err := s.transact(ctx, func(ctx context.Context, tx transaction) error {
			for _, id := range step {
				n, err := tx.exec(ctx, `DELETE FROM rooms WHERE id = $3 AND`+old, before, now.UnixMilli(), id)
				if n > 0 {
					err = execAll(ctx, tx, []any{id}, `DELETE FROM events WHERE room = $1`,
						`DELETE FROM subscriptions WHERE room = $1`, `DELETE FROM outbox WHERE room = $1`)
				}
				if deleted += n; err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return total, err
		}
		total += deleted
	}
	return total, nil
}
