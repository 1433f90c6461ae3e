// Package prove shows that a solitaire position cannot be won.
package prove

import (
	"diplomat/internal/engine/packed"
)

// Prover holds the memory that proofs reuse.
type Prover struct {
	seen map[uint64]bool
}

// Lost reports whether it proved, within a budget, that start cannot be won.
func (pr *Prover) Lost(b *packed.Board, start packed.Position, budget int) (lost bool, nodes int) {
	return pr.never(b, start, budget, 104)
}

// Stalled reports whether it proved that no more cards can ever be home than now.
func (pr *Prover) Stalled(b *packed.Board, start packed.Position, budget int) bool {
	stalled, _ := pr.never(b, start, budget, start.Home()+1)
	return stalled
}

func (pr *Prover) never(b *packed.Board, start packed.Position, budget, home int) (bool, int) {
	pr.seen = map[uint64]bool{}
	b.Settle(&start)
	stack := []packed.Position{start}
	var steps []packed.Step
	for len(stack) > 0 {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if p.Home() >= home || len(pr.seen) > budget {
			return false, len(pr.seen)
		}
		steps = b.Steps(&p, packed.Complete, steps[:0])
		if p.CanTurn() {
			steps = append(steps, packed.Turn)
		}
		for _, s := range steps {
			next := p
			b.Play(&next, s)
			if h := next.Hash(); !pr.seen[h] {
				pr.seen[h] = true
				stack = append(stack, next)
			}
		}
	}
	return true, len(pr.seen)
}
