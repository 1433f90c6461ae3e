package search

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/seen"
)

// Beam carries a search through all the draws. It reuses its memory from call to call.
type Beam struct {
	seeds     []Node
	ends      [2][]int32 // where each seed's line ends in the trail: this layer's and the next's
	trail     trail
	line      []packed.Step
	kept      seen.Set
	survivors []int
}

// selection says which nodes of a layer go on to the next. With no width, none does.
type selection struct {
	width    int
	variety  int32 // the score that a node gives up if the rest of the beam has its [progressKey]
	early    int32 // the score that it gives up if its last step could have waited for the draw
	handicap *Handicap
}

// run has searchLayer fill the tree from each layer's seeds, until it wins or
// selects nothing. The last layer has no card left to draw.
func (b *Beam) run(t *tree, start packed.Position, searchLayer func(seeds []Node, last bool) (won bool, keep selection)) ([]packed.Step, bool) {
	t.Board.Settle(&start)
	b.seeds, b.ends[0], b.trail = append(b.seeds[:0], Node{Position: start}), append(b.ends[0][:0], 0), b.trail.restarted()
	for last := !start.CanTurn(); ; last = !b.advance(t) {
		won, keep := searchLayer(b.seeds, last)
		if won {
			return b.trail.stepsTo(b.extend(t, t.Best)), true
		}
		if last || keep.width == 0 {
			return nil, false
		}
		b.choose(t, keep)
	}
}

// choose picks the best nodes, passing over mere rearrangements of a better one.
func (b *Beam) choose(t *tree, keep selection) {
	b.survivors, t.open = b.survivors[:0], t.open[:0]
	if keep.width == 1 && keep.early == 0 {
		b.survivors = append(b.survivors, t.Best)
		return
	}
	for i := range t.Nodes {
		n := &t.Nodes[i]
		if keep.early != 0 && t.canWait(i) {
			n.Score -= keep.early
		}
		if keep.handicap != nil {
			n.Score -= keep.handicap.over(&n.Position, &t.Nodes[0].Position)
		}
		t.open.push(n.Score, i)
	}
	b.kept.Reset(keep.width)
	t.crowding.reset()
	for len(t.open) > 0 && len(b.survivors) < keep.width {
		priority, i := t.open.pop()
		n := &t.Nodes[i]
		group := progressKey(n)
		key := group + n.TalonHash()
		if b.kept.Has(key) {
			continue
		}
		if due, taken := t.crowding.admit(group, n.Score, priority, keep.variety/int32(keep.width)); !taken {
			t.open.push(due, i)
			continue
		}
		b.kept.Add(key)
		b.survivors = append(b.survivors, i)
	}
}

// advance turns the survivors into the next seeds, and reports whether any can
// still draw. After a redeal their stocks differ, so those that are ahead wait.
func (b *Beam) advance(t *tree) (more bool) {
	due := packed.TalonSize
	for _, i := range b.survivors {
		due = min(due, stockProgress(&t.Nodes[i].Position))
	}
	b.seeds, b.ends[1] = b.seeds[:0], b.ends[1][:0]
	for _, i := range b.survivors {
		n, end := t.Nodes[i], b.extend(t, i)
		if n.CanTurn() && stockProgress(&n.Position) == due {
			n.Spent += int32(t.Board.Cost(&n.Position, packed.Turn))
			t.Board.Play(&n.Position, packed.Turn)
			end = b.trail.add(end, packed.Turn)
		}
		more = more || n.CanTurn()
		b.seeds, b.ends[1] = append(b.seeds, n), append(b.ends[1], end)
	}
	b.ends[0], b.ends[1] = b.ends[1], b.ends[0]
	return more
}

// stockProgress rises with each draw and redeal.
func stockProgress(p *packed.Position) int {
	if !p.CanTurn() {
		return packed.TalonSize
	}
	return int(p.Cursor) - int(p.RedealsLeft)*(packed.TalonSize+1)
}

// extend adds the line to node i to the trail, and returns its end.
func (b *Beam) extend(t *tree, i int) int32 {
	var seed int
	b.line, seed = t.Line(i, b.line[:0])
	return b.trail.add(b.ends[0][seed], b.line...)
}
