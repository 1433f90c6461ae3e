//go:build unix

// Package pgtest runs a real PostgreSQL in a temporary folder, for tests and
// the load program.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
)

const admin = "postgres"

// Server is a PostgreSQL that listens on a free loopback port.
type Server struct {
	bin, folder, port string
	owner             *syscall.Credential
	options           []string
	process           *exec.Cmd
	databases         atomic.Int32
}

// New makes a database cluster and starts it with the given settings, such as "fsync=off".
func New(settings ...string) (_ *Server, err error) {
	s := new(Server)
	for _, setting := range settings {
		s.options = append(s.options, "-c", setting)
	}
	if s.bin, err = findPrograms(); err != nil {
		return nil, err
	}
	if s.port, err = freePort(); err != nil {
		return nil, err
	}
	if s.folder, err = os.MkdirTemp("", "diplomat-postgres-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.Close()
		}
	}()
	if err := s.leaveRoot(); err != nil {
		return nil, err
	}
	if out, err := s.command("initdb", "-D", "data", "-U", admin, "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("initdb: %w\n%s", err, out)
	}
	return s, s.Start()
}

func findPrograms() (string, error) {
	if folder := os.Getenv("POSTGRES_BIN"); folder != "" {
		return filepath.Abs(folder)
	}
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path), nil
	}
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(slices.Max(found)), nil
	}
	return "", errors.New("cannot find PostgreSQL's initdb: run make test to install it, or set POSTGRES_BIN to its folder")
}

func freePort() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer listener.Close()
	_, port, err := net.SplitHostPort(listener.Addr().String())
	return port, err
}

// leaveRoot hands the folder to nobody, since PostgreSQL will not run as root.
func (s *Server) leaveRoot() error {
	if os.Geteuid() != 0 {
		return nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return err
	}
	uid, _ := strconv.Atoi(nobody.Uid)
	gid, _ := strconv.Atoi(nobody.Gid)
	s.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	return os.Chown(s.folder, uid, gid)
}

func (s *Server) command(name string, args ...string) *exec.Cmd {
	return s.run(filepath.Join(s.bin, name), args...)
}

func (s *Server) run(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.SysProcAttr = s.folder, &syscall.SysProcAttr{Credential: s.owner}
	return cmd
}

// Start starts a stopped server, and waits until it answers.
func (s *Server) Start() error {
	log, err := os.Create(filepath.Join(s.folder, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := s.command("postgres", append([]string{"-D", "data", "-h", "127.0.0.1", "-p", s.port, "-k", ""}, s.options...)...)
	cmd.Stderr = log
	if err := cmd.Start(); err != nil {
		return err
	}
	s.process = cmd
	if err = await(s.url(admin)); err == nil {
		return nil
	}
	said, _ := os.ReadFile(log.Name())
	return fmt.Errorf("PostgreSQL did not start: %w\n%s", err, said)
}

func await(url string) (err error) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if err = Exec(url, "SELECT 1"); err == nil {
			break
		}
	}
	return err
}

// Stop ends the server as a crash would, with no checkpoint.
func (s *Server) Stop() {
	if s.process != nil {
		_ = s.process.Process.Signal(syscall.SIGQUIT)
		_ = s.process.Wait()
		s.process = nil
	}
}

// Close stops the server and deletes its folder.
func (s *Server) Close() {
	s.Stop()
	_ = os.RemoveAll(s.folder)
}

// Database makes an empty database, and returns its URL for an owner with no other
// privilege. The options are those of CREATE DATABASE.
func (s *Server) Database(options ...string) (string, error) {
	name := fmt.Sprint("db", s.databases.Add(1))
	err := errors.Join(Exec(s.url(admin), "CREATE USER "+name), Exec(s.url(admin), "CREATE DATABASE "+name+" OWNER "+name+" "+strings.Join(options, " ")))
	return s.url(name), err
}

// Each database has a user of the same name.
func (s *Server) url(name string) string {
	return "postgres://" + name + "@127.0.0.1:" + s.port + "/" + name + "?sslmode=disable"
}

// Exec runs SQL on a connection of its own.
func Exec(url, sql string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}
