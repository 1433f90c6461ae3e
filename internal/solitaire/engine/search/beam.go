package search

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/seen"
)

// Sweep is the effort of one pass from a position to the end of the game.
type Sweep struct {
	Width   int   // positions carried from draw to draw
	Variety int32 // the score that a position gives up when the rest of the beam has its footing
	Layer   Effort
	Endgame Effort // once no card is left to draw
}

// Beam searches through all the draws. One of width 1 never acts on a card before it is drawn.
type Beam struct {
	Layer
	seeds     []packed.Position
	ends      [2][]int32 // where each seed's line ends in the trail: this layer's and the next's
	trail     trail
	line      []packed.Step
	kinds     seen.Set
	survivors []int
}

// Run returns a winning line from start, if it finds one before Scored passes limit.
func (b *Beam) Run(start packed.Position, sweep Sweep, limit int) ([]packed.Step, bool) {
	b.Board.Settle(&start)
	b.tried.reset()
	b.seeds, b.ends[0], b.trail = append(b.seeds[:0], start), append(b.ends[0][:0], 0), b.trail.restarted()
	for over := !start.CanTurn(); b.Scored < limit; over = !b.advance() {
		effort := sweep.Layer
		if over {
			effort = sweep.Endgame
		}
		effort.Nodes = min(effort.Nodes, limit-b.Scored)
		if b.Search(b.seeds, effort) {
			return b.trail.stepsTo(b.extend(b.Best)), true
		}
		if over {
			break
		}
		b.choose(sweep.Width, sweep.Variety)
	}
	return nil, false
}

// choose picks the best nodes, passing over mere rearrangements of a better one.
func (b *Beam) choose(width int, variety int32) {
	b.survivors = b.survivors[:0]
	if width == 1 {
		b.survivors = append(b.survivors, b.Best)
		return
	}
	b.open = b.open[:0]
	for i := range b.Nodes {
		b.open.push(b.Nodes[i].Score, i)
	}
	b.kinds.Reset(width)
	b.crowding.reset()
	for len(b.open) > 0 && len(b.survivors) < width {
		priority, i := b.open.pop()
		n := &b.Nodes[i]
		group := footing(&n.Position)
		k := group + n.TalonHash()
		if b.kinds.Has(k) {
			continue
		}
		if due, taken := b.crowding.admit(group, n.Score, priority, variety/int32(width)); !taken {
			b.open.push(due, i)
			continue
		}
		b.kinds.Add(k)
		b.survivors = append(b.survivors, i)
	}
}

// advance turns the survivors into the next seeds, and reports whether any can
// still draw. After a redeal their stocks differ, so those that are ahead wait.
func (b *Beam) advance() (more bool) {
	due := moment(&b.Nodes[b.survivors[0]].Position)
	for _, i := range b.survivors {
		due = min(due, moment(&b.Nodes[i].Position))
	}
	b.seeds, b.ends[1] = b.seeds[:0], b.ends[1][:0]
	for _, i := range b.survivors {
		p, end := b.Nodes[i].Position, b.extend(i)
		if p.CanTurn() && moment(&p) == due {
			b.Board.Play(&p, packed.Turn)
			end = b.trail.add(end, packed.Turn)
		}
		more = more || p.CanTurn()
		b.seeds, b.ends[1] = append(b.seeds, p), append(b.ends[1], end)
	}
	b.ends[0], b.ends[1] = b.ends[1], b.ends[0]
	return more
}

func moment(p *packed.Position) int {
	if !p.CanTurn() {
		return packed.TalonSize
	}
	return int(p.Cursor) - int(p.RedealsLeft)*(packed.TalonSize+1)
}

// extend adds the line to node i to the trail, and returns its end.
func (b *Beam) extend(i int) int32 {
	var seed int
	b.line, seed = b.Line(i, b.line[:0])
	return b.trail.add(b.ends[0][seed], b.line...)
}
