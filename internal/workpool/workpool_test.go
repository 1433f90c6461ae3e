package workpool

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestBusyLanesTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, order := New(1, nil), ""
		var jobs sync.WaitGroup
		for name, lane := range []*Lane{pool.Lane(), pool.Lane(), pool.Lane()} {
			for range 3 - name {
				jobs.Go(func() {
					_ = lane.Do(t.Context(), func(context.Context) error {
						order += fmt.Sprint(name)
						time.Sleep(time.Second)
						return nil
					})
				})
				synctest.Wait()
			}
		}
		jobs.Wait()
		if order != "012010" {
			t.Errorf("the lanes ran in the order %s", order)
		}
	})
}

// grind works in steps of a millisecond, for as long as it is let.
func grind(ctx context.Context) error {
	for ctx.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	return ctx.Err()
}

func TestAShortJobPassesALongOneThatThenStopsWithItsCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := New(1, nil)
		lane := pool.Lane()
		ctx, hangUp := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() { stopped <- lane.Do(ctx, grind) }()
		time.Sleep(time.Second)
		for _, through := range []*Lane{lane, pool.Lane()} {
			asked := time.Now()
			if err := through.Do(t.Context(), func(context.Context) error { return nil }); err != nil || time.Since(asked) > quantum {
				t.Errorf("it waited %v: %v", time.Since(asked), err)
			}
		}
		hangUp()
		if err := <-stopped; !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
	})
}
