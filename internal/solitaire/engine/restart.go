package engine

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
)

const (
	// A card's handicap for being left in the waste when a sweep died. It halves with each later sweep.
	blame = 3 * tenth
	// The range of the handicap that each card is given at random.
	noise = 35 * tenth / 10
)

// restarts steers each sweep away from the way in which the ones before it failed.
type restarts struct {
	count            uint64
	blamed, handicap search.Handicap
}

// after returns the next sweep's handicap, given the best position of the one that failed.
func (r *restarts) after(end *packed.Position) *search.Handicap {
	r.count++
	for i := range r.blamed {
		r.blamed[i] /= 2
	}
	for left := end.Talon; !left.Empty(); left = left.Rest() {
		r.blamed[left.First()] += blame
	}
	for i, blamed := range r.blamed {
		r.handicap[i] = blamed + int32(packed.Mix(r.count<<8|uint64(i))%noise) - noise/2
	}
	return &r.handicap
}
