// Package search finds good lines of solitaire play.
//
// A layer is the positions between two draws. Inside one, the search is best
// first. A beam carries the best few positions from each layer to the next.
package search

import (
	"diplomat/internal/engine/packed"
	"diplomat/internal/engine/value"
)

// Effort is how hard to search a layer.
type Effort struct {
	Nodes   int   // positions to score
	Dip     int32 // how far under the best score a line may sink and still be followed
	Breadth packed.Breadth
}

// AnyDip follows every line that the budget reaches.
const AnyDip = 1 << 27

// MostNodes caps a layer, and so the memory of a search, whatever its budget.
const MostNodes = 300_000

const (
	// stepCost makes the shorter of two equally good lines win.
	stepCost = value.Unit / 128
	// With no card left to draw, a sure win must still be carried out.
	progressBonus = value.Unit / 4
	// No position has more steps than this.
	mostSteps = 256
)

// Node is a position that a layer has reached.
type Node struct {
	packed.Position
	Score  int32
	parent int32 // a node, or for a seed ^its number
	step   packed.Step
	depth  int32
}

// Layer searches between two draws. It reuses its memory from call to call.
type Layer struct {
	Board  packed.Board
	Nodes  []Node
	Best   int // the winning node if there is one, or else the best to draw from
	Scored int // positions scored since Reset

	scorer value.Scorer
	effort Effort
	open   queue
	seen   seen
	steps  [mostSteps]packed.Step

	searches uint32
	tallies  [1 << 12]struct {
		mark     uint32
		expanded int32
	}
}

// Reset must follow any change to the board or the network.
func (l *Layer) Reset(net *value.Net) {
	l.scorer.Reset(net, &l.Board)
	l.Scored = 0
}

// Search explores from the seeds, without drawing, and reports whether it won.
func (l *Layer) Search(seeds []packed.Position, effort Effort) bool {
	effort.Nodes = min(effort.Nodes, MostNodes)
	room := max(effort.Nodes, len(seeds)) + mostSteps
	if cap(l.Nodes) < room {
		l.Nodes, l.open = make([]Node, 0, room), make(queue, 0, room)
	}
	l.Nodes, l.open, l.Best, l.effort = l.Nodes[:0], l.open[:0], 0, effort
	l.seen.reset(room)
	l.searches++
	for i := range seeds {
		n := l.next()
		n.Position, n.parent, n.depth = seeds[i], ^int32(i), 0
		if l.keep(n) {
			return true
		}
	}
	for len(l.open) > 0 && len(l.Nodes) < effort.Nodes {
		priority, i := l.open.pop()
		if l.Nodes[i].depth > 0 && priority < l.Nodes[l.Best].Score-effort.Dip {
			break
		}
		if l.postpone(i, priority) {
			continue
		}
		if l.expand(i) {
			return true
		}
	}
	return false
}

// postpone puts a node back, lower, if rearrangements of it have been expanded
// since it was queued. Without that, a search drowns in them.
func (l *Layer) postpone(i int, priority int32) bool {
	n := &l.Nodes[i]
	k := kind(&n.Position)
	tally := &l.tallies[k%uint64(len(l.tallies))]
	if mark := uint32(k>>32) + l.searches; tally.mark != mark {
		tally.mark, tally.expanded = mark, 0
	}
	if due := n.Score - tally.expanded*RepeatCost; n.depth > 0 && due < priority-RepeatCost/2*(tally.expanded/2) {
		l.open.push(due, i)
		return true
	}
	tally.expanded++
	return false
}

var RepeatCost int32 = 150

func (l *Layer) expand(i int) (won bool) {
	parent := &l.Nodes[i]
	steps := l.Board.Steps(&parent.Position, l.effort.Breadth, l.steps[:0])
	if len(steps) > 1 {
		l.scorer.Focus(&parent.Position)
	}
	for _, step := range steps {
		n := l.next()
		n.Position, n.parent, n.step, n.depth = parent.Position, int32(i), step, parent.depth+1
		l.Board.Play(&n.Position, step)
		if l.keep(n) {
			return true
		}
	}
	return false
}

// next returns the place of the next node, which counts once it is kept.
func (l *Layer) next() *Node { return &l.Nodes[:len(l.Nodes)+1][len(l.Nodes)] }

func (l *Layer) keep(n *Node) (won bool) {
	if !l.seen.add(n.Hash()) {
		return false
	}
	i := len(l.Nodes)
	l.Nodes = l.Nodes[:i+1]
	l.Scored++
	if n.Won() {
		l.Best = i
		return true
	}
	n.Score = l.scorer.Score(&n.Position) - n.depth*stepCost
	if !n.CanTurn() {
		n.Score += int32(n.Home()-n.Talon.Len()) * progressBonus
	}
	if n.Score > l.Nodes[l.Best].Score {
		l.Best = i
	}
	priority := n.Score
	if n.depth == 0 {
		// A seed has yet to use the card just drawn, so each gets its turn.
		priority += 1 << 28
	}
	l.open.push(priority, i)
	return false
}

// Line appends the steps from a seed to node i, and returns which seed it was.
func (l *Layer) Line(i int, steps []packed.Step) (line []packed.Step, seed int) {
	n := &l.Nodes[i]
	if n.parent < 0 {
		return steps, int(^n.parent)
	}
	line, seed = l.Line(int(n.parent), steps)
	return append(line, n.step), seed
}

// Parent returns the node that node i came from, or a negative number for a seed.
func (l *Layer) Parent(i int) int { return int(l.Nodes[i].parent) }
