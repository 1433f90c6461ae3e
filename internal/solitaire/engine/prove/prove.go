// Package prove shows that a solitaire position cannot be won.
//
// It visits every reachable position, one draw at a time. Only shortcuts that
// cannot hide a win are taken: safe moves are made at once, the order of the
// piles is ignored, and a search may forget what has yet to matter (see memory.go).
package prove

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/seen"
)

// The most positions between two draws. It caps a proof's memory at about 60 MB.
const mostPositions = 500_000

// Prover holds the memory that proofs reuse.
type Prover struct {
	board  *packed.Board
	layer  []packed.Position
	seen   seen.Set
	steps  []packed.Step
	memory memory
	nodes  int
}

type result uint8

const (
	exhausted    result = iota // every position was visited
	reached                    // the goal was
	dugThrough                 // the forgotten part of the waste was
	builtThrough               // a rank whose suits were ignored came to matter
	gaveUp
)

// Never reports whether it proved, within a budget, that no line of play from
// start gets goal cards home.
func (pr *Prover) Never(b *packed.Board, start packed.Position, goal, budget int) (proved bool, nodes int) {
	pr.board, pr.nodes, pr.memory = b, 0, newMemory(b, &start)
	for {
		switch r := pr.explore(start, budget, goal); r {
		case dugThrough:
			pr.memory.kings++
		case builtThrough:
			pr.memory.ranks++
		default:
			return r == exhausted, pr.nodes
		}
	}
}

// explore looks for a position with goal cards home.
func (pr *Prover) explore(start packed.Position, budget, goal int) result {
	room := min(budget/2+packed.MostSteps, mostPositions)
	if cap(pr.layer) < room {
		pr.layer = make([]packed.Position, 0, seen.Grown(room, mostPositions))
	}
	pr.board.Settle(&start)
	pr.layer = append(pr.layer[:0], start)
	pr.seen.Reset(room)
	pr.seen.Add(pr.memory.hash(&start))
	for len(pr.layer) > 0 {
		for i := 0; i < len(pr.layer); i++ {
			p := &pr.layer[i]
			switch pr.nodes++; {
			case p.Home() >= goal:
				return reached
			case pr.memory.dugThrough(p):
				return dugThrough
			case pr.memory.builtThrough(p):
				return builtThrough
			case pr.nodes >= budget || !pr.expand(p, room):
				return gaveUp
			}
		}
		pr.turn(room)
	}
	return exhausted
}

func (pr *Prover) expand(p *packed.Position, room int) (fits bool) {
	pr.steps = pr.board.Steps(p, packed.Complete, pr.steps[:0])
	if len(pr.layer)+len(pr.steps) > room {
		return false
	}
	pr.nodes += len(pr.steps)
	for _, step := range pr.steps {
		next := *p
		if pr.board.Play(&next, step); pr.seen.Add(pr.memory.hash(&next)) {
			pr.layer = append(pr.layer, next)
		}
	}
	return true
}

// turn replaces the layer by the positions after the next draw.
func (pr *Prover) turn(room int) {
	pr.seen.Reset(room)
	kept := pr.layer[:0]
	for _, p := range pr.layer {
		if !p.CanTurn() {
			continue
		}
		pr.memory.forget(&p)
		if pr.board.Play(&p, packed.Turn); pr.seen.Add(pr.memory.hash(&p)) {
			kept = append(kept, p)
		}
	}
	pr.layer = kept
}
