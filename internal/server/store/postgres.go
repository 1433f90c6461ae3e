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
	pool    *pgxpool.Pool
	version int
	*cluster
}

func openPostgres(ctx context.Context, source string, may access, f *followers) (backend, error) {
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
	p := &postgresStore{pool: pool, cluster: &cluster{pool: pool, followers: f, lease: 10 * time.Second}}
	err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return p.migrate(ctx, tx, may) })
	if err == nil && may == serving {
		err = p.join(ctx)
	}
	if err != nil {
		pool.Close()
		return nil, err
	}
	return p, nil
}

func (p *postgresStore) migrate(ctx context.Context, tx pgx.Tx, may access) error {
	// Nodes that start together take turns.
	if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1, 0)`, applicationID+1); err != nil {
		return err
	}
	var exists bool
	if err := tx.QueryRow(ctx, `SELECT to_regclass('diplomat_schema') IS NOT NULL`).Scan(&exists); err != nil {
		return err
	}
	if exists {
		if err := tx.QueryRow(ctx, `SELECT version FROM diplomat_schema`).Scan(&p.version); err != nil {
			return err
		}
	}
	if !exists && may != serving {
		return errEmpty
	}
	scripts, err := pending("postgres", p.version)
	if err != nil || len(scripts) == 0 || may < amending {
		return err
	} else if may == amending {
		return errOld
	}
	p.version += len(scripts)
	if !exists {
		scripts = append(scripts, `CREATE TABLE diplomat_schema (version integer NOT NULL); INSERT INTO diplomat_schema VALUES (0)`)
	}
	if _, err := tx.Exec(ctx, strings.Join(scripts, ";")); err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `UPDATE diplomat_schema SET version = $1`, p.version)
	return err
}

// An append is one statement, so that its parts happen only if it wins the room. $6 to $9 are its projection.
const (
	createRoom = `WITH won AS (INSERT INTO rooms (id, head, updated, phase, names, due, keep)
		VALUES ($1, $3, $4, coalesce($6, ''), coalesce($7, '[]'), $8, coalesce($9::bigint, 0))
		ON CONFLICT DO NOTHING RETURNING id)`
	advanceRoom = `WITH won AS (UPDATE rooms SET head = $3, updated = $4, phase = coalesce($6, phase), names = coalesce($7, names),
		due = CASE WHEN $6::text IS NULL THEN due ELSE $8 END, keep = coalesce($9, keep)
		WHERE id = $1 AND head = $2 AND (SELECT data FROM events WHERE room = $1 AND seq = $2) = $10
		RETURNING id, pg_notify('` + channel + `', id || ' ' || head))`
	addAlerts = `, alerted AS (` + intoOutbox + `SELECT DISTINCT ON (player, endpoint) room, player, endpoint, $3, title, body, $4 + life / 1000000, $4, 0
		FROM won JOIN subscriptions ON room = id JOIN ROWS FROM (json_to_recordset($11) AS ("To" text, "Title" text, "Body" text, "Life" bigint))
		WITH ORDINALITY AS a (whom, title, body, life, n) ON player = whom ORDER BY player, endpoint, n DESC` + replacingOlder + `)`
	addEvents = ` INSERT INTO events (room, seq, data)
		SELECT id, $2::integer + n, data FROM won, unnest($5::text[]) WITH ORDINALITY AS e (data, n)`
)

// write sends the batch as one transaction, in one round trip.
func (p *postgresStore) write(ctx context.Context, batch []*appending) error {
	// Every node locks rooms in the same order, so none can deadlock.
	slices.SortStableFunc(batch, func(a, b *appending) int { return strings.Compare(a.Room, b.Room) })
	var statements pgx.Batch
	for _, a := range batch {
		args := []any{a.Room, a.After.Events, a.head(), a.at(), a.Events, nil, nil, nil, nil}
		if a.Projection != nil {
			copy(args[5:], projectionColumns(*a.Projection))
		}
		var sql string
		switch {
		case a.After.Events == 0:
			// Nobody has subscribed to a new room.
			sql = createRoom + addEvents
		case len(a.Alerts) == 0:
			sql, args = advanceRoom+addEvents, append(args, a.After.Last)
		default:
			sql, args = advanceRoom+addAlerts+addEvents, append(args, a.After.Last, a.Alerts)
		}
		statements.Queue(sql, args...).Exec(func(tag pgconn.CommandTag) error {
			a.conflict = tag.RowsAffected() == 0
			return nil
		})
	}
	return p.pool.SendBatch(ctx, &statements).Close()
}

type postgresQuerier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

func queryPostgres(ctx context.Context, db postgresQuerier, sql string, args []any, row func(scanner) error) error {
	rows, err := db.Query(ctx, sql, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	return eachRow(rows, row)
}

func (p *postgresStore) query(ctx context.Context, sql string, args []any, row func(scanner) error) error {
	return queryPostgres(ctx, p.pool, sql, args, row)
}

type postgresTransaction struct{ tx pgx.Tx }

func (t postgresTransaction) query(ctx context.Context, sql string, args []any, row func(scanner) error) error {
	return queryPostgres(ctx, t.tx, sql, args, row)
}

func (t postgresTransaction) exec(ctx context.Context, sql string, args ...any) (int, error) {
	tag, err := t.tx.Exec(ctx, sql, args...)
	return int(tag.RowsAffected()), err
}

func (t postgresTransaction) addEvents(ctx context.Context, room string, events map[int]string) error {
	var numbers []int
	var texts []string
	for seq, data := range events {
		numbers, texts = append(numbers, seq), append(texts, data)
	}
	_, err := t.exec(ctx, `INSERT INTO events (room, seq, data) SELECT $1, * FROM unnest($2::integer[], $3::text[])`, room, numbers, texts)
	return err
}

func (t postgresTransaction) notify(ctx context.Context, notice string) error {
	_, err := t.exec(ctx, `SELECT pg_notify($1, $2)`, channel, notice)
	return err
}

func (p *postgresStore) transact(ctx context.Context, work func(transaction) error) error {
	// The timeout frees the locks of a node that freezes halfway.
	begin := pgx.TxOptions{BeginQuery: `BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'`}
	return pgx.BeginTxFunc(ctx, p.pool, begin, func(tx pgx.Tx) error { return work(postgresTransaction{tx}) })
}

func (p *postgresStore) view(ctx context.Context, work func(reader) error) error {
	begin := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
	return pgx.BeginTxFunc(ctx, p.pool, begin, func(tx pgx.Tx) error { return work(postgresTransaction{tx}) })
}

func (p *postgresStore) skipLocked() string { return " FOR UPDATE SKIP LOCKED" }

func (p *postgresStore) schema() int { return p.version }

func (p *postgresStore) close() error {
	p.leave()
	p.pool.Close()
	return nil
}
