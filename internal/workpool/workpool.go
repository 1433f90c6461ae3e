// Package workpool bounds how many costly jobs run at once, and shares the
// workers fairly among those who want them.
package workpool

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"
)

// ErrBusy means that a job's context ended before it had a worker.
var ErrBusy = errors.New("no worker came free in time")

// Pool is a number of workers.
type Pool struct {
	workers *semaphore.Weighted
	timed   func(waited, ran time.Duration)
}

// New returns a pool of that many workers. If timed is not nil, it hears of each job.
func New(workers int, timed func(waited, ran time.Duration)) *Pool {
	return &Pool{semaphore.NewWeighted(int64(workers)), timed}
}

// Lane is one party's way into a pool. It lets in one job at a time, and the
// pool serves jobs as they came, so busy lanes take turns.
type Lane struct {
	pool  *Pool
	front *semaphore.Weighted
}

// Lane returns a new lane.
func (p *Pool) Lane() *Lane { return &Lane{p, semaphore.NewWeighted(1)} }

// Do waits for its turn and runs the job, unless ctx ends first.
func (l *Lane) Do(ctx context.Context, job func(context.Context) error) error {
	queued := time.Now()
	for _, gate := range []*semaphore.Weighted{l.front, l.pool.workers} {
		if gate.Acquire(ctx, 1) != nil {
			return ErrBusy
		}
		defer gate.Release(1)
	}
	if started := time.Now(); l.pool.timed != nil {
		defer func() { l.pool.timed(started.Sub(queued), time.Since(started)) }()
	}
	return job(ctx)
}
