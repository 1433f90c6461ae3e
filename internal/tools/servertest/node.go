// Package servertest runs real servers on loopback, as child processes, for
// the fault tests and the load program.
package servertest

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"diplomat/internal/cli"
	"diplomat/internal/tools/pushtest"
)

const childVariable = "SERVERTEST_CHILD"

// Main must be called first in main or TestMain. In a child it runs the
// diplomat command in place of the program, so there is nothing to build.
func Main() {
	role := os.Getenv(childVariable)
	if role == "" {
		return
	}
	if role == "child" {
		// A bot that this child starts needs its own input.
		_ = os.Setenv(childVariable, "grandchild")
		go func() {
			// The pipe closes if the parent dies.
			_, _ = io.Copy(io.Discard, os.Stdin)
			os.Exit(1)
		}()
	}
	os.Exit(cli.MainPushingBy(pushtest.Transport(), os.Args[1:]))
}

// Process is a running diplomat command.
type Process struct {
	*exec.Cmd
	Out *bufio.Reader
	log lockedBuffer
}

// Run starts the diplomat command with these arguments, and none of the caller's DIPLOMAT_ variables.
func Run(args ...string) (*Process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &Process{Cmd: exec.Command(self, args...)}
	p.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "DIPLOMAT_") })
	p.Env = append(p.Env, childVariable+"=child", "GORACE=atexit_sleep_ms=0 halt_on_error=1")
	p.Stderr = &p.log
	if _, err := p.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := p.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.Out = bufio.NewReader(out)
	return p, p.Start()
}

// Log returns what the process has written to standard error.
func (p *Process) Log() string {
	p.log.mu.Lock()
	defer p.log.mu.Unlock()
	return p.log.text.String()
}

// Kill is kill -9.
func (p *Process) Kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

// Stop sends SIGTERM, and returns nil if the process then exits cleanly.
func (p *Process) Stop() error {
	_ = p.Process.Signal(syscall.SIGTERM)
	return p.Wait()
}

// Node is a running server.
type Node struct {
	*Process
	// URL is for players, and Private for metrics and profiles.
	URL, Private string
}

// Serve starts a server on free ports, and waits until it listens.
func Serve(db string, flags ...string) (*Node, error) {
	p, err := Run(append([]string{"serve", "--db", db, "--addr", "127.0.0.1:0", "--metrics-addr", "127.0.0.1:0"}, flags...)...)
	if err != nil {
		return nil, err
	}
	n := &Node{Process: p}
	for n.Private == "" {
		line, err := p.Out.ReadString('\n')
		if err != nil {
			p.Kill()
			return nil, fmt.Errorf("the server did not start: %s", p.Log())
		}
		if address, found := strings.CutPrefix(strings.TrimSpace(line), "Diplomat is at "); found {
			n.URL = address
		} else if address, found := strings.CutPrefix(strings.TrimSpace(line), "Metrics are at "); found {
			n.Private = strings.TrimSuffix(address, "/metrics")
		}
	}
	return n, nil
}

// Metrics returns the node's figures by name.
func (n *Node) Metrics() (map[string]float64, error) {
	text, err := Get(n.Private + "/metrics")
	figures := map[string]float64{}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) == 2 {
			figures[fields[0]], _ = strconv.ParseFloat(fields[1], 64)
		}
	}
	return figures, err
}

// Get returns a page, or an error unless its status is 200.
func Get(url string) ([]byte, error) {
	response, err := http.Get(url)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", url, response.Status)
	}
	return io.ReadAll(response.Body)
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}
