// Package search finds good lines of solitaire play.
//
// A layer is the positions between two draws, and its seeds are those that it
// starts from. [BestFirst] searches one for the best chance of winning, and
// [ShortestPath] for the shortest game. A sweep is one pass of a [Beam], which
// carries the best few nodes of either from each layer to the next.
package search

import (
	"slices"

	"diplomat/internal/solitaire/engine/packed"
)

// Node is a position that a search has reached.
type Node struct {
	packed.Position
	Score    int32
	Spent    int32 // the cost of the steps to it, in the search's own units
	Left     int32 // the estimate of what is still to spend, in [value.Move]s; only [ShortestPath] sets it
	parent   int32 // a node, or for a seed ^its number
	step     packed.Step
	progress uint64 // its [progressKey], or 0 until that is first wanted
}

// tree holds the nodes of one layer.
type tree struct {
	Board  packed.Board
	Nodes  []Node
	Best   int // the winning node if there is one, or else the best to draw from
	Scored int // positions scored since the search's Reset

	open     queue
	steps    [packed.MostSteps]packed.Step
	crowding crowding
	ending   []packed.Step // what wins from Best, if a playout found it
}

// next returns the place of the next node, which counts once it is kept.
func (t *tree) next() *Node {
	n := &t.Nodes[:len(t.Nodes)+1][len(t.Nodes)]
	n.progress = 0
	return n
}

// Line appends the steps from a seed to node i, and returns which seed it was.
func (t *tree) Line(i int, steps []packed.Step) (line []packed.Step, seed int) {
	start := len(steps)
	for ; t.Parent(i) >= 0; i = t.Parent(i) {
		steps = append(steps, t.Nodes[i].step)
	}
	slices.Reverse(steps[start:])
	return append(steps, t.ending...), ^t.Parent(i)
}

// Parent returns the node that node i came from, or a negative number for a seed.
func (t *tree) Parent(i int) int { return int(t.Nodes[i].parent) }
