// Package search finds good lines of solitaire play.
//
// A layer is the positions between two draws. Inside one, the search is best
// first. A beam carries the best few positions from each layer to the next.
package search

import (
	"slices"

	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/seen"
	"diplomat/internal/solitaire/engine/value"
)

// Effort is how hard to search a layer.
type Effort struct {
	Nodes   int   // positions to score
	Dip     int32 // how far under the best score a line may sink and still be followed
	Breadth packed.Breadth
	Enough  int32 // a best score past which no line may sink at all; 0 for none
	Toll    int32 // the score that each single move must earn
	Hasty   bool  // scores a step between the same two places once only in a [Beam.Run]
	Eager   bool  // follows the first clear gain without scoring the other steps
}

// AnyDip follows every line that the budget reaches.
const AnyDip = 1 << 27

// MostNodes caps a layer, and so the memory of a search, whatever its budget.
const MostNodes = 300_000

const (
	// stepCost makes the shorter of two equally good lines win.
	stepCost = value.Unit / 128
	// repeatCost is the penalty for each rearrangement already tried.
	repeatCost = value.Unit / 7
	clearGain  = value.Unit / 10
	// The fewest nodes between two tries at a dash.
	dashEvery = 40
	// With no card left to draw, a sure win must still be carried out.
	progressBonus = value.Unit * 2 / 3
)

// Node is a position that a layer has reached.
type Node struct {
	packed.Position
	Score  int32
	parent int32 // a node, or for a seed ^its number
	step   packed.Step
	cost   int32 // of the steps from its seed, and so 0 only for a seed
}

func (n *Node) bonus() int32 {
	if n.CanTurn() {
		return 0
	}
	return int32(n.Home()-n.Talon.Len()) * progressBonus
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
	seen   seen.Set
	steps  [packed.MostSteps]packed.Step

	ending   []packed.Step // what wins from Best, if a dash found it
	nextDash int

	crowding crowding
	tried    tried
}

// Reset must follow any change to the board or the network.
func (l *Layer) Reset(net *value.Net) {
	l.scorer.Reset(net, &l.Board)
	l.Scored = 0
}

// Search explores from the seeds, without drawing, and reports whether it won.
func (l *Layer) Search(seeds []packed.Position, effort Effort) bool {
	effort.Nodes = min(effort.Nodes, MostNodes)
	room := max(effort.Nodes, len(seeds)) + packed.MostSteps
	if cap(l.Nodes) < room {
		size := seen.Grown(room, MostNodes+packed.MostSteps)
		l.Nodes, l.open = make([]Node, 0, size), make(queue, 0, size)
	}
	l.Nodes, l.open, l.Best, l.effort = l.Nodes[:0], l.open[:0], 0, effort
	l.seen.Reset(room)
	l.crowding.reset()
	l.nextDash, l.ending = 0, l.ending[:0]
	for i := range seeds {
		n := l.next()
		n.Position, n.parent, n.cost = seeds[i], ^int32(i), 0
		if l.keep(n) {
			return true
		}
	}
	for len(l.open) > 0 && len(l.Nodes) < effort.Nodes {
		priority, i := l.open.pop()
		if l.Nodes[i].cost > 0 && priority < l.floor() {
			break
		}
		n := &l.Nodes[i]
		if due, taken := l.crowding.admit(kind(&n.Position), n.Score, min(priority, n.Score), repeatCost); !taken && n.cost > 0 {
			l.open.push(due, i)
			continue
		}
		if l.expand(i) {
			return true
		}
	}
	return false
}

func (l *Layer) floor() int32 {
	best := l.Nodes[l.Best].Score
	if l.effort.Enough != 0 && best > l.effort.Enough {
		return best
	}
	return best - l.effort.Dip
}

func (l *Layer) expand(i int) (won bool) {
	parent := &l.Nodes[i]
	if !parent.CanTurn() && len(l.Nodes) >= l.nextDash {
		l.nextDash = len(l.Nodes) + dashEvery + len(l.Nodes)/8
		if l.ending, won = dash(&l.Board, parent.Position, l.steps[:], l.ending[:0]); won {
			l.Best = i
			return true
		}
	}
	steps := l.Board.Steps(&parent.Position, l.effort.Breadth, l.steps[:0])
	if l.effort.Hasty {
		steps = l.tried.fresh(&l.Board, &parent.Position, steps)
	}
	if len(steps) > 1 {
		l.scorer.Focus(&parent.Position)
	}
	for _, step := range steps {
		n := l.next()
		n.Position, n.parent, n.step = parent.Position, int32(i), step
		// A run takes at least two moves for each card but its last.
		n.cost = parent.cost + stepCost + l.effort.Toll*(2*int32(step.Count)-1)
		l.Board.Play(&n.Position, step)
		next := len(l.Nodes)
		if l.keep(n) {
			return true
		}
		if l.effort.Eager && l.Best == next && n.Score > parent.Score+clearGain {
			break
		}
	}
	return false
}

// next returns the place of the next node, which counts once it is kept.
func (l *Layer) next() *Node { return &l.Nodes[:len(l.Nodes)+1][len(l.Nodes)] }

func (l *Layer) keep(n *Node) (won bool) {
	if !l.seen.Add(n.Hash()) {
		return false
	}
	i := len(l.Nodes)
	l.Nodes = l.Nodes[:i+1]
	l.Scored++
	if n.Won() {
		l.Best = i
		return true
	}
	n.Score = l.scorer.Score(&n.Position) - n.cost + n.bonus()
	if n.Score > l.Nodes[l.Best].Score {
		l.Best = i
	}
	priority := n.Score
	if n.cost == 0 {
		// A seed has yet to use the card just drawn, so each gets its turn.
		priority += 1 << 28
	}
	l.open.push(priority, i)
	return false
}

// Line appends the steps from a seed to node i, and returns which seed it was.
func (l *Layer) Line(i int, steps []packed.Step) (line []packed.Step, seed int) {
	start := len(steps)
	for ; l.Nodes[i].parent >= 0; i = l.Parent(i) {
		steps = append(steps, l.Nodes[i].step)
	}
	slices.Reverse(steps[start:])
	return append(steps, l.ending...), ^l.Parent(i)
}

// Parent returns the node that node i came from, or a negative number for a seed.
func (l *Layer) Parent(i int) int { return int(l.Nodes[i].parent) }
