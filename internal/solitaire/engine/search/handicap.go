package search

import "diplomat/internal/solitaire/engine/packed"

// Handicap is the score that a position gives up, when a beam chooses, for each
// card that it still has in the stock or waste. The network cannot see the
// stock's order, so sweeps that trust it alone all fail in the same way.
type Handicap [packed.TalonSize]int32

// over returns how much more a position gives up than another. The positions of
// a layer differ in few cards, so that is quicker than adding up all of one's.
func (h *Handicap) over(p, other *packed.Position) int32 {
	return h.sum(p.Talon.Except(other.Talon)) - h.sum(other.Talon.Except(p.Talon))
}

func (h *Handicap) sum(cards packed.Talon) (total int32) {
	for ; !cards.Empty(); cards = cards.Rest() {
		total += h[cards.First()]
	}
	return total
}
