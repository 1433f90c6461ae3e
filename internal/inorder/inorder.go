// Package inorder runs work on several threads and keeps the results in order.
package inorder

import (
	"context"
	"iter"
)

// One slow item must not idle the other threads, so they may run this far ahead.
const backlog = 4096

// Map calls work for each input on up to jobs threads, and emit for each result
// in the inputs' order. When ctx ends it emits the results that are next and
// ready, and returns without waiting for work under way.
func Map[In, Out any](ctx context.Context, jobs int, inputs iter.Seq[In], work func(In) Out, emit func(Out) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type task struct {
		input  In
		result chan Out
	}
	// The buffer lets a thread go from task to task without sleeping.
	tasks, results := make(chan task, 64), make(chan chan Out, backlog)
	complete := false
	go func() {
		defer close(tasks)
		defer close(results)
		for input := range inputs {
			t := task{input, make(chan Out, 1)}
			if !send(ctx, tasks, t) || !send(ctx, results, t.result) {
				return
			}
		}
		complete = true
	}()
	for range jobs {
		go func() {
			for t := range tasks {
				if ctx.Err() == nil {
					t.result <- work(t.input)
				}
			}
		}()
	}
	for result := range results {
		var out Out
		select {
		case out = <-result:
		case <-ctx.Done():
			if len(result) == 0 {
				return ctx.Err()
			}
			out = <-result
		}
		if err := emit(out); err != nil {
			return err
		}
	}
	if !complete {
		return ctx.Err()
	}
	return nil
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}
