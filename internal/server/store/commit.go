package store

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"diplomat/internal/table/room"
)

const (
	largestBatch = 256
	// A sync costs far more than the rows in it, so a busy store waits for more
	// of them. A quiet one never waits.
	commitSpacing = 5 * time.Millisecond
)

// appending is one call of Append.
type appending struct {
	room.Change
	conflict bool
	done     chan error
}

func (a *appending) head() int { return a.After.Events + len(a.Events) }

func (a *appending) at() int64 { return a.At.UnixMilli() }

// committer gathers the appends that arrive during one commit into the next,
// so that many rooms share each wait for the disk.
type committer struct {
	mu      sync.RWMutex
	closed  bool
	queue   chan *appending
	drained chan struct{}
	failure atomic.Pointer[failure]
}

type failure struct {
	err error
	at  time.Time
}

func (c *committer) start(write func(context.Context, []*appending) error) {
	c.queue, c.drained = make(chan *appending, largestBatch), make(chan struct{})
	go func() {
		defer close(c.drained)
		var next time.Time
		for first := range c.queue {
			time.Sleep(time.Until(next))
			batch := []*appending{first}
			for range min(len(c.queue), largestBatch-1) {
				batch = append(batch, <-c.queue)
			}
			if len(batch) > 1 {
				next = time.Now().Add(commitSpacing)
			}
			c.flush(batch, write)
		}
	}()
}

func (c *committer) flush(batch []*appending, write func(context.Context, []*appending) error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	err := write(ctx, batch)
	if err != nil {
		c.failure.Store(&failure{err, time.Now()})
	} else {
		c.failure.Store(nil)
	}
	for _, a := range batch {
		if err == nil && a.conflict {
			a.done <- room.ErrConflict
		} else {
			a.done <- err
		}
	}
}

func (c *committer) commit(a *appending) error {
	a.done = make(chan error, 1)
	c.mu.RLock()
	if c.closed {
		c.mu.RUnlock()
		return errClosed
	}
	c.queue <- a
	c.mu.RUnlock()
	return <-a.done
}

// recentFailure forgets, since a node reported as unready gets no more writes to succeed with.
func (c *committer) recentFailure() error {
	if f := c.failure.Load(); f != nil && time.Since(f.at) < patience {
		return f.err
	}
	return nil
}

func (c *committer) stop() {
	c.mu.Lock()
	if !c.closed {
		c.closed = true
		close(c.queue)
	}
	c.mu.Unlock()
	<-c.drained
}
