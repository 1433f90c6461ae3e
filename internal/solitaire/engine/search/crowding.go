package search

import "diplomat/internal/solitaire/engine/packed"

// crowding counts how many alike positions a search has taken, so that it can
// make the next one wait. Without it a search drowns in near copies.
type crowding struct {
	use    uint32
	groups [1 << 12]struct {
		mark  uint32
		taken int32
	}
}

func (c *crowding) reset() { c.use++ }

// admit lowers a position's score by cost for each of its group already taken.
// If that is well under its priority in the queue, it must be queued again, as due.
func (c *crowding) admit(group uint64, score, queued, cost int32) (due int32, taken bool) {
	g := &c.groups[group%uint64(len(c.groups))]
	if mark := uint32(group>>32) + c.use; g.mark != mark {
		g.mark, g.taken = mark, 0
	}
	if due = score - g.taken*cost; due < queued-g.taken*cost/4 {
		return due, false
	}
	g.taken++
	return due, true
}

// progressKey is the same for positions that have dug equally far into the piles
// and built the same foundations.
func progressKey(n *Node) uint64 {
	if n.progress != 0 {
		return n.progress
	}
	h := packed.Mix(packed.Mix(uint64(n.Once)) ^ uint64(n.Twice))
	for _, pile := range &n.Piles {
		if pile != 0 {
			under := pile.Height() - pile.Run()
			h += packed.Mix(uint64(under+1)<<16 | uint64(pile.At(0))<<8 | uint64(pile.RunBase()))
		}
	}
	n.progress = h
	return h
}

// nearCopyKey is the same for positions that differ only in how their runs are stacked.
func nearCopyKey(n *Node) uint64 { return n.TalonHash() + progressKey(n) }
