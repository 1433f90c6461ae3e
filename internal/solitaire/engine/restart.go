package engine

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
)

// The range of the handicap that each card is given at random.
const noise = 35 * tenth / 10

// restarts steers each sweep away from the way in which the ones before it went.
type restarts struct {
	count            uint64
	blamed, handicap search.Handicap
}

// after returns the next sweep's handicap, given the best position at the end of the last.
// A card gets the blame if it was left in that waste, half if in the one before, and so on.
func (r *restarts) after(end *packed.Position, blame int32) *search.Handicap {
	const wholeBlame = 256
	r.count++
	for i := range r.blamed {
		r.blamed[i] /= 2
	}
	for left := end.Talon; !left.Empty(); left = left.Rest() {
		r.blamed[left.First()] += wholeBlame
	}
	for i, blamed := range r.blamed {
		r.handicap[i] = blamed*blame/wholeBlame + int32(packed.Mix(r.count<<8|uint64(i))%noise) - noise/2
	}
	return &r.handicap
}
