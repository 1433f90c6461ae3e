package search

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/seen"
	"diplomat/internal/solitaire/engine/value"
)

const (
	// The endgame gets the budget of this many draws.
	endgameShares = 18
	// A beam narrower than this may follow a line through a deeper dip.
	narrowBeam = 300
	// A move that leaves the waste alone could as well follow the next draw, so
	// stops that end in one would fill the beam with the same games in another order.
	hasteCost = 2 * value.Move
)

// ThriftBeam searches through all the draws for a short win.
type ThriftBeam struct {
	Thrift
	seeds     []Stop
	ends      [2][]int32 // where each seed's line ends in the trail: this layer's and the next's
	trail     trail
	line      []packed.Step
	kinds     seen.Set
	survivors []int
}

// Run returns a short winning line from start, if it finds one by scoring about so many positions.
func (b *ThriftBeam) Run(start packed.Position, nodes int, stake Stake) ([]packed.Step, bool) {
	b.Board.Settle(&start)
	b.seeds, b.ends[0], b.trail = append(b.seeds[:0], Stop{Position: start}), append(b.ends[0][:0], 0), b.trail.restarted()
	limit := b.Scored + nodes
	for more := start.CanTurn(); more; more = b.advance() {
		if b.Scored >= limit {
			return nil, false
		}
		// What a layer leaves unspent goes to the later ones.
		share := min((limit-b.Scored)/(drawsLeft(&b.seeds[0].Position)+endgameShares), MostNodes/2)
		width := 1 + share/nodesPerStop
		dip := int32(2 * value.Move)
		if width < narrowBeam {
			dip += value.Move
		}
		b.Search(b.seeds, Budget{Nodes: 2*share + 10, Dip: dip, Stake: stake})
		b.choose(width)
	}
	left := min(limit-b.Scored, MostNodes)
	if !b.Finish(b.seeds, left, Budget{Nodes: left}) {
		return nil, false
	}
	return b.trail.stepsTo(b.extend(b.Best)), true
}

// drawsLeft guesses that a later pass has a third of the cards.
func drawsLeft(p *packed.Position) int { return p.Stock().Len() + int(p.RedealsLeft)*p.Talon.Len()/3 }

// choose picks the best stops, passing over mere rearrangements of a better one.
func (b *ThriftBeam) choose(width int) {
	b.survivors, b.open = b.survivors[:0], b.open[:0]
	for i := range b.Stops {
		score := b.Stops[i].Score
		if b.canWait(i) {
			score -= hasteCost
		}
		b.open.push(score, i)
	}
	b.kinds.Reset(width)
	for len(b.open) > 0 && len(b.survivors) < width {
		if _, i := b.open.pop(); b.kinds.Add(kind(&b.Stops[i].Position)) {
			b.survivors = append(b.survivors, i)
		}
	}
}

// advance turns the survivors into the next seeds, and reports whether any can
// still draw. Those that are ahead in the stock wait.
func (b *ThriftBeam) advance() (more bool) {
	due := packed.TalonSize
	for _, i := range b.survivors {
		due = min(due, moment(&b.Stops[i].Position))
	}
	b.seeds, b.ends[1] = b.seeds[:0], b.ends[1][:0]
	for _, i := range b.survivors {
		s, end := b.Stops[i], b.extend(i)
		if s.CanTurn() && moment(&s.Position) == due {
			s.Spent += int32(b.Board.Cost(&s.Position, packed.Turn))
			b.Board.Play(&s.Position, packed.Turn)
			end = b.trail.add(end, packed.Turn)
		}
		more = more || s.CanTurn()
		b.seeds, b.ends[1] = append(b.seeds, s), append(b.ends[1], end)
	}
	b.ends[0], b.ends[1] = b.ends[1], b.ends[0]
	return more
}

// extend adds the line to stop i to the trail, and returns its end.
func (b *ThriftBeam) extend(i int) int32 {
	var seed int
	b.line, seed = b.Line(i, b.line[:0])
	return b.trail.add(b.ends[0][seed], b.line...)
}
