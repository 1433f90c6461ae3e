package store

import (
	"slices"
	"sync"
)

// followers are the devices that wait on this node for a vault to change.
type followers struct {
	mu      sync.Mutex
	waiting map[string][]chan struct{}
}

// FollowVault signals whenever a vault may have changed, on any node, until stop is called.
func (s *Store) FollowVault(id string) (changed <-chan struct{}, stop func()) {
	f, signal := s.followers, make(chan struct{}, 1)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.waiting[id] = append(f.waiting[id], signal)
	return signal, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		if f.waiting[id] = slices.DeleteFunc(f.waiting[id], func(c chan struct{}) bool { return c == signal }); len(f.waiting[id]) == 0 {
			delete(f.waiting, id)
		}
	}
}

func (f *followers) wake(id string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	nudge(f.waiting[id]...)
}

func (f *followers) wakeAll() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, signals := range f.waiting {
		nudge(signals...)
	}
}

// nudge never waits: a signal that is not yet taken stands for this one too.
func nudge(signals ...chan struct{}) {
	for _, signal := range signals {
		select {
		case signal <- struct{}{}:
		default:
		}
	}
}
