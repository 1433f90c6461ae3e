package present

import "sync"

// recent remembers what a function gave for short texts. Everyone's questions
// begin with the same few words, and each is read as it is typed and again when
// it is asked. It is a cache of two generations, so what is used often stays.
type recent[T any] struct {
	work func(text string) T

	mu         sync.Mutex
	young, old map[string]T
}

const (
	recentTexts       = 2048
	longestRecentText = 120
)

// of returns a value that the caller must not change.
func (r *recent[T]) of(text string) T {
	if len(text) > longestRecentText {
		return r.work(text)
	}
	r.mu.Lock()
	value, known := r.young[text]
	if !known {
		value, known = r.old[text]
	}
	r.mu.Unlock()
	if !known {
		value = r.work(text)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.young == nil || len(r.young) == recentTexts {
		r.young, r.old = map[string]T{}, r.young
	}
	r.young[text] = value
	return value
}
