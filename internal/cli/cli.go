// Package cli is the command line: flags in, calls out.
package cli

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type commands struct {
	Hosting   hostCommands      `embed:""`
	Site      siteCommands      `embed:""`
	Solitaire solitaireCommands `cmd:"" help:"Deal, solve, play and check solitaire games."`
	Table     tableCommands     `cmd:"" help:"Read questions, check records and run bots for the table game."`
}

const (
	exitFailed  = 1
	exitRefused = 2
)

// password finds one in an argument that an error repeats.
var password = regexp.MustCompile(`(?i)(password=)\S+|(://[^\s:/]*:)[^\s/]+@`)

// refusal marks an error as the fault of the input.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

// refuse makes err exit with status 2. It keeps nil as nil.
func refuse(err error) error {
	if err == nil {
		return nil
	}
	return refusal{err}
}

// Main runs the command that args name and returns its exit status. A
// command's Run method may take a context.Context, which ends on Ctrl-C or
// SIGTERM, and a *console.
func Main(args []string) int { return MainPushingBy(nil, args) }

// MainPushingBy is Main for the fault tests, whose push service is on loopback, where a server refuses to send.
func MainPushingBy(transport http.RoundTripper, args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)

	err := run(ctx, args, &console{in: os.Stdin, out: os.Stdout, errs: os.Stderr, pushTransport: transport})
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	fmt.Fprintln(os.Stderr, "diplomat:", password.ReplaceAllString(err.Error(), "$1$2…"))
	if errors.As(err, new(refusal)) {
		return exitRefused
	}
	return exitFailed
}

func run(ctx context.Context, args []string, c *console) error {
	parser, err := kong.New(new(commands),
		kong.Name("diplomat"),
		kong.Description("Diplomat solitaire and Diplomat at the table. With no command, it serves both."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(c.out, c.errs),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(c),
	)
	if err != nil || completeLine(parser) {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return refuse(fmt.Errorf("%w (see diplomat --help)", err))
	}
	done := make(chan error, 1)
	go func() { done <- command.Run() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	var givenUp <-chan time.Time
	if !slices.Contains(windingUp, command.Selected().Path()) {
		givenUp = time.After(grace)
	}
	select {
	case err := <-done:
		return err
	case <-givenUp:
		return ctx.Err()
	}
}

// After Ctrl-C a command has this long to stop, so none can ignore it, deep in a search.
const grace = 500 * time.Millisecond

// windingUp lists the commands that take as long as they need: they have sockets, files or other programs to close.
var windingUp = []string{"serve", "backup", "table arena", "table join"}
