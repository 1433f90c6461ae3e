package server

import (
	"context"
	"sync"
	"time"
)

const (
	lookEvery = 500 * time.Millisecond
	// dueLease is how long a room waits for a node that took it and then died.
	dueLease = 4 * time.Second
	// damagedRest keeps a room that cannot be read from filling the log, until the host restores or closes it.
	damagedRest = 10 * time.Minute
	// mostTended bounds the memory that a backlog takes, as after a long stop.
	mostTended = 64
)

// tendDueRooms runs the bots and clocks of slow rooms, until ctx ends. Any node
// may take a room, and its log takes each chore once.
func (s *server) tendDueRooms(ctx context.Context) {
	var tending sync.WaitGroup
	defer tending.Wait()
	slots := make(chan struct{}, mostTended)
	for ticks := time.Tick(lookEvery); ctx.Err() == nil; {
		// The rooms report an outage, and the next look tries again.
		ids, _ := s.Store.TakeDue(ctx, time.Now(), dueLease, mostTended)
		for _, id := range ids {
			slots <- struct{}{}
			tending.Go(func() {
				defer func() { <-slots }()
				if s.hub.Tend(id) {
					_ = s.Store.Postpone(ctx, id, time.Now().Add(damagedRest))
				}
			})
		}
		if len(ids) < mostTended {
			select {
			case <-ctx.Done():
			case <-ticks:
			}
		}
	}
}
