//go:build unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"diplomat/internal/server/store"
	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/tools/servertest"
)

const slowHeading = `| Waiting slow rooms | Start-up ms | Peak MB | Rooms that fell due | Median ms until played | Worst ms |
|--:|--:|--:|--:|--:|--:|`

// slowResult is how a server bears slow rooms that nobody is connected to.
type slowResult struct {
	waiting   int
	startUp   time.Duration
	peakBytes int64
	// lateness is from when a turn ran out until a bot's first action in it was stored.
	lateness []time.Duration
}

func (r slowResult) String() string {
	slices.Sort(r.lateness)
	return fmt.Sprintf("| %d | %d | %d | %d | %d | %d |", r.waiting, r.startUp.Milliseconds(), r.peakBytes>>20,
		len(r.lateness), r.lateness[len(r.lateness)/2].Milliseconds(), slices.Max(r.lateness).Milliseconds())
}

// runSlow restarts a server on a database of waiting rooms, and has a few more fall due.
func runSlow(ctx context.Context, o options, waiting, falling int) (r slowResult, err error) {
	r.waiting = waiting
	db, cleanUp, err := newDatabase(o.Postgres > 0)
	if err != nil {
		return r, err
	}
	defer cleanUp()
	node, err := servertest.Serve(db, "--no-address-limits")
	if err != nil {
		return r, err
	}
	fmt.Fprintf(os.Stderr, "Dealing %d slow games…\n", waiting)
	_, err = dealSlow(ctx, node, waiting, 24*time.Hour)
	if err := errors.Join(err, node.Stop()); err != nil {
		return r, err
	}

	started := time.Now()
	if node, err = servertest.Serve(db, "--no-address-limits"); err != nil {
		return r, err
	}
	defer func() {
		r.peakBytes = peakBytes(node)
		node.Kill()
	}()
	if _, err := servertest.Get(node.URL + "/healthz"); err != nil {
		return r, err
	}
	r.startUp = time.Since(started)

	const clock = 2 * time.Second
	tickets, err := dealSlow(ctx, node, falling, clock)
	if err != nil {
		return r, err
	}
	logs, err := store.Inspect(ctx, db)
	if err != nil {
		return r, err
	}
	defer logs.Close()
	for _, ticket := range tickets {
		took, err := untilFirstAction(ctx, logs, ticket.Room)
		if err != nil {
			return r, err
		}
		r.lateness = append(r.lateness, took-clock)
	}
	return r, nil
}

// dealSlow makes rooms in which a person is to play first, against three bots.
func dealSlow(ctx context.Context, node *servertest.Node, rooms int, clock time.Duration) ([]protocol.Ticket, error) {
	order := protocol.NewRoom{
		Name: "Player", Bots: []string{"medium", "medium", "medium"}, Start: true,
		Settings: &protocol.SettingsChange{Slow: new(true), Clock: new(int(clock.Seconds()))},
	}
	tickets := make([]protocol.Ticket, rooms)
	dealing, ctx := errgroup.WithContext(ctx)
	dealing.SetLimit(64)
	for i := range tickets {
		dealing.Go(func() (err error) {
			tickets[i], err = client.Post[protocol.Ticket](ctx, node.URL+"/api/rooms", order)
			return err
		})
	}
	return tickets, dealing.Wait()
}

// untilFirstAction waits for the stand-in's first action, and gives the time from the deal by the log's own stamps.
func untilFirstAction(ctx context.Context, logs *store.Store, room string) (time.Duration, error) {
	for ; ; time.Sleep(100 * time.Millisecond) {
		events, err := logs.Load(ctx, room, 0)
		if err != nil {
			return 0, err
		}
		var dealtAt int64
		for _, data := range events {
			var e struct {
				K     string
				At    int64
				Agent protocol.Agent
			}
			if err := json.Unmarshal([]byte(data), &e); err != nil {
				return 0, err
			}
			switch {
			case e.K == "deal":
				dealtAt = e.At
			case e.Agent == protocol.ByStandIn:
				return time.Duration(e.At-dealtAt) * time.Millisecond, nil
			}
		}
	}
}
