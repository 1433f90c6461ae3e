package inorder

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestResultsKeepTheirOrderWhenTheFirstFinishesLast(t *testing.T) {
	lastDone := make(chan struct{})
	var got []int
	err := Map(t.Context(), 2, slices.Values([]int{1, 2, 3}), func(n int) int {
		switch n {
		case 1:
			<-lastDone
		case 3:
			close(lastDone)
		}
		return n * n
	}, func(n int) error { got = append(got, n); return nil })
	if err != nil || !slices.Equal(got, []int{1, 4, 9}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestCancellingKeepsWhatIsDoneAndDoesNotWait(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var got []int
	err := Map(ctx, 1, slices.Values([]int{1, 2, 3}), func(n int) int {
		if n == 3 {
			cancel()
			<-t.Context().Done()
		}
		return n
	}, func(n int) error { got = append(got, n); return nil })
	if !errors.Is(err, context.Canceled) || !slices.Equal(got, []int{1, 2}) {
		t.Errorf("got %v, %v", got, err)
	}
}
