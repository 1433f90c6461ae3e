package main

import (
	"slices"

	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/seen"
	"diplomat/solitaire"
)

// baseline is a plain depth-first solver with a hash table. It has the real
// solver's packed positions and safe moves, so the ratio measures the search alone.
type baseline struct {
	board packed.Board
	seen  seen.Set
	stack []packed.Position
	steps []packed.Step
}

func (b *baseline) wins(g *solitaire.Game, nodes int) bool {
	view := g.View()
	view.Stock = g.Peek()
	start := b.board.Load(view)
	b.board.Settle(&start)
	b.seen.Reset(nodes + packed.MostSteps)
	b.stack = append(b.stack[:0], start)
	for len(b.stack) > 0 && nodes > 0 {
		p := b.stack[len(b.stack)-1]
		b.stack, b.steps = b.stack[:len(b.stack)-1], b.steps[:0]
		if p.Won() {
			return true
		}
		if p.CanTurn() {
			b.steps = append(b.steps, packed.Turn)
		}
		b.steps = b.board.Steps(&p, packed.Complete, b.steps)
		slices.SortStableFunc(b.steps, func(x, y packed.Step) int { return promise(x) - promise(y) })
		for _, step := range b.steps {
			next := p
			if b.board.Play(&next, step); b.seen.Add(next.Hash()) {
				b.stack, nodes = append(b.stack, next), nodes-1
			}
		}
	}
	return false
}

// promise orders the moves. The highest is tried first.
func promise(s packed.Step) int {
	switch {
	case s.From == solitaire.Foundation:
		return 0
	case s == packed.Turn:
		return 1
	case s.To == solitaire.Foundation:
		return 4
	case s.From == solitaire.Waste:
		return 3
	}
	return 2
}
