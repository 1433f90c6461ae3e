package botproto

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"diplomat/internal/textin"
)

const (
	longestLine = 64 << 10
	// backlog is how many messages a bot may leave unread.
	backlog = 1 << 14
	// grace is how long a bot has to exit.
	grace = time.Second
)

var (
	errExited = errors.New("it exited")
	errLate   = errors.New("it was late")
)

// process is a running bot. Nothing that it does or fails to do can block its
// host for longer than the time allowed.
type process struct {
	cmd      *exec.Cmd
	toBot    chan string
	fromBot  chan string
	output   *os.File
	readErr  error // set before fromBot closes
	flooded  bool
	released chan struct{}
	exited   chan struct{}
}

func start(args []string, stderr io.Writer) (*process, error) {
	// The pipe is ours, so that lines printed just before an exit are not lost.
	output, stdout, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdout.Close()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = stdout, stderr, grace
	ownGroup(cmd)
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		output.Close()
		return nil, fmt.Errorf("it could not be started: %w", err)
	}
	p := &process{
		cmd: cmd, output: output,
		toBot: make(chan string, backlog), fromBot: make(chan string),
		released: make(chan struct{}), exited: make(chan struct{}),
	}
	go p.write(stdin)
	go p.read()
	go func() {
		_ = cmd.Wait() // The status is in ProcessState.
		close(p.exited)
	}()
	return p, nil
}

func (p *process) write(stdin io.WriteCloser) {
	defer stdin.Close()
	for text := range p.toBot {
		// A bot that has gone shows as the end of its output.
		_, _ = io.WriteString(stdin, text)
	}
}

func (p *process) read() {
	defer close(p.fromBot)
	lines := bufio.NewScanner(p.output)
	lines.Buffer(nil, longestLine)
	for lines.Scan() {
		for _, line := range textin.Lines(lines.Text()) {
			select {
			case p.fromBot <- line:
			case <-p.released:
				return
			}
		}
	}
	p.readErr = lines.Err()
}

func (p *process) send(text string) {
	select {
	case p.toBot <- text:
	default:
		p.flooded = true
	}
}

func (p *process) receive(ctx context.Context, deadline time.Time) (string, error) {
	if p.flooded {
		return "", errors.New("it does not read its input")
	}
	select {
	case line, ok := <-p.fromBot:
		if ok {
			return line, nil
		}
		return "", p.whyEnded()
	case <-time.After(time.Until(deadline)):
		return "", errLate
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (p *process) whyEnded() error {
	if errors.Is(p.readErr, bufio.ErrTooLong) {
		return fmt.Errorf("it printed a line of over %d bytes", longestLine)
	}
	select {
	case <-p.exited:
		return fmt.Errorf("%w (%v)", errExited, p.cmd.ProcessState)
	case <-time.After(grace):
		return errors.New("it closed its output")
	}
}

func (p *process) quit() {
	p.send("quit\n")
	close(p.toBot)
	select {
	case <-p.exited:
	case <-time.After(grace):
	}
	p.release()
}

func (p *process) kill() {
	close(p.toBot)
	p.release()
}

func (p *process) release() {
	killGroup(p.cmd)
	close(p.released)
	p.output.Close()
	<-p.exited
}
