// Package workpool bounds how many costly jobs run at once, and shares the
// workers fairly among those who want them.
package workpool

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// quantum is how long a job keeps its worker before it goes to the back of the queue.
const quantum = 5 * time.Millisecond

// ErrBusy means that a job's context ended before it had a worker.
var ErrBusy = errors.New("no worker came free in time")

// Pool is a number of workers.
type Pool struct {
	workers *semaphore.Weighted
	timed   func(waited, ran time.Duration)
}

// New returns a pool of that many workers. If timed is not nil, it hears of each turn at one.
func New(workers int, timed func(waited, ran time.Duration)) *Pool {
	return &Pool{semaphore.NewWeighted(int64(workers)), timed}
}

// Lane is one party's way into a pool. It lets in one job at a time, and the
// pool serves jobs as they came, so busy lanes take turns.
type Lane struct {
	// Charge, if set, hears of the lane's work as it is done, and says how long the lane must then rest.
	Charge func(worked time.Duration) (rest time.Duration)

	pool  *Pool
	front *semaphore.Weighted
	// restUntil belongs to whoever is at the front.
	restUntil time.Time
}

// Lane returns a new lane.
func (p *Pool) Lane() *Lane { return &Lane{pool: p, front: semaphore.NewWeighted(1)} }

// Do waits for its turn and runs the job, unless ctx ends first.
//
// Scheduling is cooperative round-robin. A long job already asks its context's
// Err whether to go on, and that is where it gives way to the jobs behind it.
func (l *Lane) Do(ctx context.Context, job func(context.Context) error) error {
	t := &turns{Context: ctx, lane: l}
	if !t.begin() {
		return ErrBusy
	}
	defer t.finish()
	return job(t)
}

// turns is the context of a job.
type turns struct {
	context.Context
	lane *Lane

	mu            sync.Mutex
	working       bool
	queued, began time.Time
}

func (t *turns) Err() error {
	// A context made from this one asks too, from any goroutine, but only once it has ended.
	if err := t.Context.Err(); err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.working && time.Since(t.began) >= quantum {
		t.end()
		t.begin()
	}
	return t.Context.Err()
}

func (t *turns) begin() bool {
	l := t.lane
	t.queued = time.Now()
	if l.front.Acquire(t.Context, 1) != nil {
		return false
	}
	if rest := time.Until(l.restUntil); rest > 0 {
		select {
		case <-time.After(rest):
		case <-t.Done():
		}
	}
	if l.pool.workers.Acquire(t.Context, 1) != nil {
		l.front.Release(1)
		return false
	}
	t.working, t.began = true, time.Now()
	return true
}

func (t *turns) end() {
	l, ran := t.lane, time.Since(t.began)
	if l.Charge != nil {
		l.restUntil = time.Now().Add(l.Charge(ran))
	}
	if l.pool.timed != nil {
		l.pool.timed(t.began.Sub(t.queued), ran)
	}
	t.working = false
	l.pool.workers.Release(1)
	l.front.Release(1)
}

func (t *turns) finish() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.working {
		t.end()
	}
}
