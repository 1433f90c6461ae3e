package workpool

import (
	"context"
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
