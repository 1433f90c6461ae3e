package search

import (
	"math"
	"math/bits"
	"slices"

	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/value"
)

// Budget is how hard to search a layer for a short game.
type Budget struct {
	Nodes   int   // positions to score
	Dip     int32 // how far under the best score a line may sink and still be followed
	Breadth packed.Breadth
	Stake
}

// Stake puts what lies ahead in terms of moves. The zero Stake leaves the risk of losing out.
type Stake struct {
	Loss int32 // the moves that losing the game is worth
	Bias int32 // added to the network's log-odds, since it learned from a weaker player
	// The percentage taken off the estimate of the moves left. It too is a weaker player's, and
	// a beam that sees the stock needs far fewer. At face value it spends moves on tidiness.
	Discount int32
}

// price returns the score that a position's log-odds cost it.
func (s Stake) price(odds int32) int32 {
	return int32((value.Certain - value.Chance(odds+s.Bias)) * int64(s.Loss) * value.Move / value.Certain)
}

// ShortestPath searches a layer for the shortest game, as A* would with an estimate
// that may be too high. A node's Spent is the sum of [packed.Board.Cost] on the way,
// and its Score is minus the length of the whole game and the price of losing it.
type ShortestPath struct {
	tree
	lengths, chances value.Scorer
	budget           Budget
	cheapest         []uint64 // for each position seen, its hash's high bits and the least spent to reach it
}

const (
	// restackCost is the penalty for each rearrangement already tried.
	restackCost = value.Move / 8
	// About how many new positions a node leads to.
	childrenPerNode = 6
	// homeBonus breaks ties in the endgame, where moves home change no length.
	homeBonus = value.Move / 16
)

// Reset must follow any change to the board or the networks.
func (t *ShortestPath) Reset(length, chance *value.Net) {
	t.lengths.Reset(length, &t.Board)
	t.chances.Reset(chance, &t.Board)
	t.Scored = 0
}

func (t *ShortestPath) begin(seeds []Node, budget Budget) {
	room := max(budget.Nodes, len(seeds)) + packed.MostSteps
	t.Nodes, t.open, t.Best, t.budget = slices.Grow(t.Nodes[:0], room), t.open[:0], 0, budget
	slots := 2 << bits.Len(uint(room))
	t.cheapest = slices.Grow(t.cheapest[:0], slots)[:slots]
	clear(t.cheapest)
	t.crowding.reset()
	for i := range seeds {
		s := t.next()
		s.Position, s.Spent, s.parent = seeds[i].Position, seeds[i].Spent, ^int32(i)
		t.keep(s)
	}
}

// Search explores from the seeds, best first, without drawing.
func (t *ShortestPath) Search(seeds []Node, budget Budget) {
	t.begin(seeds, budget)
	// Seeds go first: their scores do not yet show what the new card makes possible.
	queued := len(t.Nodes)
	for i := 0; i < queued && len(t.Nodes) < budget.Nodes; i++ {
		t.expand(i)
	}
	restack := int32(restackCost)
	if budget.Loss > 0 {
		odds := t.Odds(&t.Nodes[t.Best].Position)
		restack += budget.price(odds) - budget.price(odds+repeatCost)
	}
	for {
		for ; queued < len(t.Nodes); queued++ {
			t.open.push(t.Nodes[queued].Score, queued)
		}
		if len(t.open) == 0 || len(t.Nodes) >= budget.Nodes {
			return
		}
		priority, i := t.open.pop()
		if priority < t.Nodes[t.Best].Score-budget.Dip {
			return
		}
		s := &t.Nodes[i]
		if due, taken := t.crowding.admit(nearCopyKey(s), s.Score, priority, restack); taken {
			t.expand(i)
		} else {
			t.open.push(due, i)
		}
	}
}

// Finish looks for the cheapest win from seeds that have no card left to draw. It
// expands nodes in order of moves spent, as many at each count as its budget
// allows. If it wins, Best is the win.
func (t *ShortestPath) Finish(seeds []Node, widest int, budget Budget) (won bool) {
	t.begin(seeds, budget)
	var (
		queued, taken, mostHome, width int
		level                          int32 = math.MinInt32
	)
	for {
		for ; queued < len(t.Nodes); queued++ {
			s := &t.Nodes[queued]
			t.open.push(s.Score+int32(s.Home())*homeBonus-s.Spent<<18, queued)
		}
		if len(t.open) == 0 || len(t.Nodes) >= budget.Nodes {
			return false
		}
		_, i := t.open.pop()
		s := &t.Nodes[i]
		if s.Won() {
			t.Best = i
			return true
		}
		if s.Spent != level {
			level, taken, mostHome = s.Spent, 0, 0
			levelsLeft := 6 + int(max(s.Left, 0)/value.Move)*3/2
			width = min(2+(budget.Nodes-len(t.Nodes))/levelsLeft/childrenPerNode, widest)
		}
		// Moves home are free, so a chain of them does not use up the width.
		if home := s.Home(); home > mostHome {
			mostHome = home
		} else if taken++; taken >= width {
			continue
		}
		t.expand(i)
	}
}

func (t *ShortestPath) expand(i int) {
	parent := &t.Nodes[i]
	steps := t.Board.Steps(&parent.Position, t.budget.Breadth, t.steps[:0])
	if len(steps) > 1 {
		if t.lengths.Focus(&parent.Position); t.budget.Loss > 0 {
			t.chances.Focus(&parent.Position)
		}
	}
	for _, step := range steps {
		s := t.next()
		s.Position, s.parent, s.step = parent.Position, int32(i), step
		s.Spent = parent.Spent + int32(t.Board.Cost(&parent.Position, step))
		t.Board.Play(&s.Position, step)
		t.keep(s)
	}
}

func (t *ShortestPath) keep(s *Node) {
	if !t.isCheapest(s) {
		return
	}
	i := len(t.Nodes)
	t.Nodes = t.Nodes[:i+1]
	t.Scored++
	s.Left, s.Score = 0, -s.Spent*value.Move
	if !s.Won() {
		s.Left = t.lengths.Score(&s.Position)
		s.Score -= s.Left - s.Left*t.budget.Discount/100
		if t.budget.Loss > 0 {
			s.Score -= t.budget.price(t.Odds(&s.Position))
		}
	}
	if s.Score > t.Nodes[t.Best].Score {
		t.Best = i
	}
}

// Odds returns the log-odds of winning from a position, if the next move is a draw.
func (t *ShortestPath) Odds(p *packed.Position) int32 { return t.chances.Score(p) }

// isCheapest notes the way to a node, unless one as cheap is known.
func (t *ShortestPath) isCheapest(s *Node) bool {
	const spentBits = 1<<16 - 1
	hash, last := s.Hash(), uint64(len(t.cheapest)-1)
	entry := hash&^spentBits | uint64(s.Spent+packed.TalonSize+1) // refills may make it negative
	for i := hash & last; ; i = (i + 1) & last {
		slot := &t.cheapest[i]
		if *slot == 0 || *slot^entry <= spentBits {
			if *slot != 0 && *slot <= entry {
				return false
			}
			*slot = entry
			return true
		}
	}
}
