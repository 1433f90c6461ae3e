package room

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"

	"diplomat/internal/server/metrics"
)

// Pool bounds how many costly jobs run at once.
type Pool struct {
	workers     *semaphore.Weighted
	waits, runs prometheus.Observer
}

// NewPool returns a pool of that many workers.
func NewPool(name string, workers int, m *metrics.Metrics) *Pool {
	return &Pool{semaphore.NewWeighted(int64(workers)), m.JobWaitSeconds.WithLabelValues(name), m.JobSeconds.WithLabelValues(name)}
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
func (l *Lane) Do(ctx context.Context, job func() error) error {
	queued := time.Now()
	for _, gate := range []*semaphore.Weighted{l.front, l.pool.workers} {
		if gate.Acquire(ctx, 1) != nil {
			return errBusy
		}
		defer gate.Release(1)
	}
	started := time.Now()
	l.pool.waits.Observe(started.Sub(queued).Seconds())
	defer func() { l.pool.runs.Observe(time.Since(started).Seconds()) }()
	return job()
}
