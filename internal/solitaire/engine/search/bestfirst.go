package search

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/seen"
	"diplomat/internal/solitaire/engine/value"
)

// Effort is how hard to search a layer.
type Effort struct {
	Nodes       int   // positions to score
	Dip         int32 // how far under the best score a line may sink and still be followed
	Breadth     packed.Breadth
	Enough      int32 // once the best score passes this, only lines that match it are followed; 0 for never
	Toll        int32 // taken off the score for each card moved, to keep wins short
	SkipRepeats bool  // scores a step between the same two places only once in a sweep
	Eager       bool  // follows the first clear gain without scoring the other steps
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
	// The fewest nodes between two greedy playouts.
	playoutEvery = 40
	// With no card left to draw, sure wins all score alike. This favours those nearer the end.
	progressBonus = value.Unit * 2 / 3
)

func (n *Node) bonus() int32 {
	if n.CanTurn() {
		return 0
	}
	return int32(n.Home()-n.Talon.Len()) * progressBonus
}

// BestFirst searches a layer for the best chance of winning. It reuses its memory from call to call.
type BestFirst struct {
	tree
	scorer      value.Scorer
	effort      Effort
	seen        seen.Set
	tried       tried
	nextPlayout int
}

// Reset must follow any change to the board or the network.
func (l *BestFirst) Reset(net *value.Net) {
	l.scorer.Reset(net, &l.Board)
	l.Scored = 0
}

// Search explores from the seeds, without drawing, and reports whether it won.
func (l *BestFirst) Search(seeds []Node, effort Effort) bool {
	effort.Nodes = min(effort.Nodes, MostNodes)
	room := max(effort.Nodes, len(seeds)) + packed.MostSteps
	if cap(l.Nodes) < room {
		size := seen.Grown(room, MostNodes+packed.MostSteps)
		l.Nodes, l.open = make([]Node, 0, size), make(queue, 0, size)
	}
	l.Nodes, l.open, l.Best, l.effort = l.Nodes[:0], l.open[:0], 0, effort
	l.seen.Reset(room)
	l.crowding.reset()
	l.nextPlayout, l.ending = 0, l.ending[:0]
	for i := range seeds {
		n := l.next()
		n.Position, n.parent, n.Spent = seeds[i].Position, ^int32(i), 0
		if l.keep(n) {
			return true
		}
	}
	for len(l.open) > 0 && len(l.Nodes) < effort.Nodes {
		priority, i := l.open.pop()
		if l.Nodes[i].Spent > 0 && priority < l.floor() {
			break
		}
		n := &l.Nodes[i]
		if due, taken := l.crowding.admit(nearCopyKey(n), n.Score, min(priority, n.Score), repeatCost); !taken && n.Spent > 0 {
			l.open.push(due, i)
			continue
		}
		if l.expand(i) {
			return true
		}
	}
	return false
}

func (l *BestFirst) floor() int32 {
	best := l.Nodes[l.Best].Score
	if l.effort.Enough != 0 && best > l.effort.Enough {
		return best
	}
	return best - l.effort.Dip
}

func (l *BestFirst) expand(i int) (won bool) {
	parent := &l.Nodes[i]
	if !parent.CanTurn() && len(l.Nodes) >= l.nextPlayout {
		l.nextPlayout = len(l.Nodes) + playoutEvery + len(l.Nodes)/8
		if l.ending, won = greedyPlayout(&l.Board, parent.Position, l.steps[:], l.ending[:0]); won {
			l.Best = i
			return true
		}
	}
	steps := l.Board.Steps(&parent.Position, l.effort.Breadth, l.steps[:0])
	if l.effort.SkipRepeats {
		steps = l.tried.fresh(&l.Board, &parent.Position, steps)
	}
	if len(steps) > 1 {
		l.scorer.Focus(&parent.Position)
	}
	for _, step := range steps {
		n := l.next()
		n.Position, n.parent, n.step = parent.Position, int32(i), step
		// A run takes at least two moves for each card but its last.
		n.Spent = parent.Spent + stepCost + l.effort.Toll*(2*int32(step.Count)-1)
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

func (l *BestFirst) keep(n *Node) (won bool) {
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
	n.Score = l.scorer.Score(&n.Position) - n.Spent + n.bonus()
	if n.Score > l.Nodes[l.Best].Score {
		l.Best = i
	}
	priority := n.Score
	if n.Spent == 0 {
		// Seeds go first: their scores do not yet show what the new card makes possible.
		priority += 1 << 28
	}
	l.open.push(priority, i)
	return false
}
