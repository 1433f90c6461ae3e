//go:build unix

package pgtest

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Pooled puts PgBouncer, in session or transaction mode, in front of one of the server's databases.
// Any more lines go into its settings.
func (s *Server) Pooled(database, mode string, more ...string) (pooled string, stop func(), err error) {
	address, parseErr := url.Parse(database)
	port, portErr := freePort()
	if err := errors.Join(parseErr, portErr); err != nil {
		return "", nil, err
	}
	address.Host = "127.0.0.1:" + port
	settings := filepath.Join(s.folder, "pooler-"+port+".ini")
	text := fmt.Sprintf("[databases]\n%s = host=127.0.0.1 port=%s user=%[1]s\n"+
		"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %[3]s\nunix_socket_dir =\nauth_type = any\npool_mode = %s\n",
		address.User.Username(), s.port, port, mode) + strings.Join(more, "\n") + "\n"
	if err := os.WriteFile(settings, []byte(text), 0o644); err != nil {
		return "", nil, err
	}
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		// Debian keeps it off an ordinary user's path.
		program = "/usr/sbin/pgbouncer"
	}
	cmd := s.run(program, settings)
	if err := cmd.Start(); err != nil {
		return "", nil, fmt.Errorf("cannot start PgBouncer, which make test installs: %w", err)
	}
	stop = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	if err := await(address.String()); err != nil {
		stop()
		return "", nil, err
	}
	return address.String(), stop, nil
}
