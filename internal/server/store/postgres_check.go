package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// checkPostgres refuses a database that would fail later, in the middle of play.
func checkPostgres(ctx context.Context, config *pgx.ConnConfig) error {
	// A pooler in transaction mode may not take prepared statements.
	config = config.Copy()
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	var conns [2]*pgx.Conn
	for i := range conns {
		conn, err := pgx.ConnectConfig(ctx, config)
		if err != nil {
			return err
		}
		defer conn.Close(ctx)
		conns[i] = conn
	}

	// Asking twice running catches a pooler that deals its sessions out in turn.
	var sessions [2]int
	steady := true
	for _, i := range []int{0, 0, 1, 1, 0, 1} {
		var session int
		if err := conns[i].QueryRow(ctx, "SELECT pg_backend_pid()").Scan(&session); err != nil {
			return err
		}
		steady = steady && (sessions[i] == 0 || sessions[i] == session)
		sessions[i] = session
	}
	if !steady || sessions[0] == sessions[1] {
		return errors.New("its connections share sessions, as behind a pooler in transaction mode; connect directly, or use session mode")
	}

	const sample = "é♠語🂡"
	var stored string
	if err := conns[0].QueryRow(ctx, "SELECT $1::text", sample).Scan(&stored); err != nil || stored != sample {
		return fmt.Errorf("its encoding, %s, cannot hold all that players type; make a database with createdb --encoding UTF8 --template template0",
			conns[0].PgConn().ParameterStatus("server_encoding"))
	}
	return nil
}
