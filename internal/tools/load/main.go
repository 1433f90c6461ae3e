//go:build unix

// Load measures how servers that it starts on loopback bear many rooms of four
// people, over real sockets. docs/scale.md has the method and the results.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"diplomat/internal/tools/servertest"
)

type options struct {
	Rooms    []int           `default:"2000" help:"How many rooms. A list makes one run for each."`
	Every    []time.Duration `default:"2s" help:"How often each room acts. A list makes one run for each."`
	For      time.Duration   `default:"30s" help:"How long each run is measured."`
	Postgres int             `placeholder:"NODES" help:"Use PostgreSQL and this many nodes, in place of one on SQLite."`
	BotRooms int             `help:"Add this many rooms in which hard bots play without waiting."`
	Reads    int             `help:"Have each question read this many times part-typed, as a page does."`
	Hog      bool            `help:"Keep the limits on, and have one address send the dearest replays, reviews and questions."`
	Slow     []int           `placeholder:"ROOMS" help:"In place of live rooms, measure a server with this many slow rooms waiting. A list makes one run for each."`
	Profile  string          `placeholder:"FILE" help:"Save a CPU profile of the first node."`
}

func (o *options) Validate() error {
	switch {
	case slices.Min(o.Rooms) < 1 || slices.Max(o.Rooms) > 4500 || o.BotRooms < 0 || o.BotRooms > 500:
		return errors.New("a run has 1 to 4500 rooms, and up to 500 bot rooms")
	case o.For < time.Second || o.For > 2*time.Minute || slices.Min(o.Every) < 10*time.Millisecond || slices.Max(o.Every) > o.For:
		return errors.New("a run lasts from 1s to 2m, and --every is from 10ms up to that")
	case o.Reads < 0 || o.Reads > 20:
		return errors.New("a question has up to 20 reads")
	case o.Slow != nil && (slices.Min(o.Slow) < 0 || slices.Max(o.Slow) > 1e6):
		return errors.New("a run has up to a million slow rooms")
	case o.Postgres < 0 || o.Postgres > 4:
		return errors.New("a run has up to 4 nodes")
	}
	return nil
}

func main() {
	servertest.Main()
	var o options
	command := kong.Parse(&o, kong.Name("load"))
	// The players share the machine with the servers, so they trade memory for CPU.
	debug.SetGCPercent(400)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if o.Slow != nil {
		fmt.Println(slowHeading)
		for _, waiting := range o.Slow {
			r, err := runSlow(ctx, o, waiting, 100)
			command.FatalIfErrorf(err)
			fmt.Println(r)
		}
		return
	}
	fmt.Println(heading)
	for _, rooms := range o.Rooms {
		for _, every := range o.Every {
			r, err := run(ctx, o, rooms, every)
			command.FatalIfErrorf(err)
			fmt.Println(r)
		}
	}
}
