package store

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

type postgresStore struct {
	pool *pgxpool.Pool
	*cluster
}

func openPostgres(ctx context.Context, source string, may access) (backend, error) {
	config, err := pgxpool.ParseConfig(source)
	if err != nil {
		// The parser's message repeats the URL, and cannot always find the password to hide it.
		return nil, errors.New("its address is malformed; write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with symbols in the password percent-encoded")
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = patience
	}
	config.ConnConfig.RuntimeParams["application_name"] = "diplomat"
	if may == serving {
		if err := checkPostgres(ctx, config.ConnConfig); err != nil {
			return nil, err
		}
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	p := &postgresStore{pool: pool, cluster: &cluster{pool: pool, lease: 10 * time.Second}}
	err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return migratePostgres(ctx, tx, may == serving) })
	if err == nil && may == serving {
		err = p.join(ctx)
	}
	if err != nil {
		pool.Close()
		return nil, err
	}
	return p, nil
}

func migratePostgres(ctx context.Context, tx pgx.Tx, apply bool) error {
	// Nodes that start together take turns.
	if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1, 0)`, applicationID+1); err != nil {
		return err
	}
	var exists bool
	if err := tx.QueryRow(ctx, `SELECT to_regclass('diplomat_schema') IS NOT NULL`).Scan(&exists); err != nil {
		return err
	}
	var version int
	if exists {
		if err := tx.QueryRow(ctx, `SELECT version FROM diplomat_schema`).Scan(&version); err != nil {
			return err
		}
	}
	if !exists && !apply {
		return errEmpty
	}
	scripts, err := pending("postgres", version)
	if err != nil || len(scripts) == 0 || !apply {
		return err
	}
	version += len(scripts)
	if !exists {
		scripts = append(scripts, `CREATE TABLE diplomat_schema (version integer NOT NULL); INSERT INTO diplomat_schema VALUES (0)`)
	}
	if _, err := tx.Exec(ctx, strings.Join(scripts, ";")); err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `UPDATE diplomat_schema SET version = $1`, version)
	return err
}

const (
	addEvents = ` INSERT INTO events (room, seq, data)
		SELECT id, $2::integer + n, data FROM won, unnest($5::text[]) WITH ORDINALITY AS e (data, n)`
	createRoom = `WITH won AS (INSERT INTO rooms (id, head, updated) VALUES ($1, $3, $4)
		ON CONFLICT DO NOTHING RETURNING id)` + addEvents
	advanceRoom = `WITH won AS (UPDATE rooms SET head = $3, updated = $4 WHERE id = $1 AND head = $2
		AND (SELECT data FROM events WHERE room = $1 AND seq = $2) = $6
		RETURNING id, pg_notify('` + channel + `', id || ' ' || head))` + addEvents
)

// write sends the batch as one transaction, in one round trip.
func (p *postgresStore) write(ctx context.Context, batch []*appending) error {
	// Every node locks rooms in the same order, so none can deadlock.
	slices.SortStableFunc(batch, func(a, b *appending) int { return strings.Compare(a.room, b.room) })
	var statements pgx.Batch
	for _, a := range batch {
		sql, args := createRoom, []any{a.room, a.after, a.head(), a.at, a.events}
		if a.after > 0 {
			sql, args = advanceRoom, append(args, a.last)
		}
		statements.Queue(sql, args...).Exec(func(tag pgconn.CommandTag) error {
			a.conflict = tag.RowsAffected() == 0
			return nil
		})
	}
	return p.pool.SendBatch(ctx, &statements).Close()
}

func (p *postgresStore) query(ctx context.Context, sql string, args []any, row func(func(...any) error) error) error {
	rows, err := p.pool.Query(ctx, sql, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	return eachRow(rows, row)
}

func (p *postgresStore) expire(ctx context.Context, before int64, limit int) (deleted int, err error) {
	err = p.pool.QueryRow(ctx, `WITH
		old AS (DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE updated < $1 LIMIT $2 FOR UPDATE SKIP LOCKED) RETURNING id),
		logs AS (DELETE FROM events WHERE room IN (SELECT id FROM old))
		SELECT count(*) FROM old`, before, limit).Scan(&deleted)
	return deleted, err
}

func (p *postgresStore) close() error {
	p.leave()
	p.pool.Close()
	return nil
}
