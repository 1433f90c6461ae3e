package server

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/time/rate"

	"diplomat/internal/server/metrics"
	"diplomat/internal/table/protocol"
	"diplomat/internal/workpool"
)

// pools keep each kind of costly work from queueing behind another.
type pools struct {
	// play runs bots and aids, and leaves a core for people's moves.
	play *workpool.Pool
	// typing reads text as it is typed, and questions reads it when it is asked.
	typing, questions *workpool.Pool
	// studies replays and reviews records.
	studies *workpool.Pool
}

func newPools(m *metrics.Metrics) pools {
	cores := runtime.GOMAXPROCS(0)
	return pools{
		play:   workpool.New(max(1, cores-1), m.JobTimer("play")),
		typing: workpool.New(cores, m.JobTimer("drafts")),
		// Nearly all questions are quick, so spare workers let them pass a slow one.
		questions: workpool.New(4*cores, m.JobTimer("questions")),
		studies:   workpool.New(max(1, cores/2), m.JobTimer("studies")),
	}
}

// rationPace is in milliseconds of work.
var rationPace = pace{60_000, 500}

var errRationSpent = protocol.Errorf(protocol.Limited, "Your network has kept the server busy. Wait a few seconds and try again.")

// ration is one address's share of a pool. Such work varies a thousandfold in
// cost, so it is counted by the time that it takes.
type ration struct {
	pool *workpool.Pool
	lane *workpool.Lane
	time *rate.Limiter
}

func newRation(pool *workpool.Pool, lifted bool) *ration {
	r := &ration{pool: pool, time: rationPace.limiter(lifted)}
	if !lifted {
		r.lane = pool.Lane()
	}
	return r
}

func (r *ration) spend(ctx context.Context, work func(context.Context) error) error {
	lane := r.lane
	if lane == nil {
		lane = r.pool.Lane()
	}
	if r.time.Tokens() < 0 {
		return errRationSpent
	}
	return lane.Do(ctx, func(ctx context.Context) error {
		// Jobs ahead in the lane may have spent it.
		if r.time.Tokens() < 0 {
			return errRationSpent
		}
		started := time.Now()
		defer func() { r.time.ReserveN(time.Now(), min(int(time.Since(started).Milliseconds()), r.time.Burst())) }()
		return work(ctx)
	})
}
