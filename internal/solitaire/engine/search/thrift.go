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

// Stake puts the risk of losing in terms of moves. The zero Stake leaves it out.
type Stake struct {
	Loss int32 // the moves that losing the game is worth
	Edge int32 // how much better the player's log-odds are than the network says, which learned from a weaker one
}

// price returns the score that a position's log-odds cost it.
func (s Stake) price(odds int32) int32 {
	return int32((value.Certain - value.Chance(odds+s.Edge)) * int64(s.Loss) * value.Move / value.Certain)
}

// Stop is a position and the cheapest known way to it.
type Stop struct {
	packed.Position
	Spent  int32 // the sum of [packed.Board.Cost] on the way
	Left   int32 // the estimate of what is still to spend, in [value.Move]s
	Score  int32 // minus the length of the whole game, and minus the risk of losing it
	parent int32 // a stop, or for a seed ^its number
	step   packed.Step
}

// Thrift searches a layer for the shortest game, as A* would with an estimate
// that may be too high. It reuses its memory from call to call.
type Thrift struct {
	Board  packed.Board
	Stops  []Stop
	Best   int
	Scored int // positions scored since Reset

	lengths, chances value.Scorer
	budget           Budget
	open             queue
	cheapest         []uint64 // a hash's high bits, over what was spent on the way to it
	steps            [packed.MostSteps]packed.Step
	crowding         crowding
}

const (
	// restackCost is the penalty for each rearrangement already tried.
	restackCost = value.Move / 8
	// About how many new positions a stop leads to.
	nodesPerStop = 6
	// homeBonus breaks ties in the endgame, where moves home change no length.
	homeBonus = value.Move / 16
)

// Reset must follow any change to the board or the networks.
func (t *Thrift) Reset(length, chance *value.Net) {
	t.lengths.Reset(length, &t.Board)
	t.chances.Reset(chance, &t.Board)
	t.Scored = 0
}

func (t *Thrift) begin(seeds []Stop, budget Budget) {
	room := max(budget.Nodes, len(seeds)) + packed.MostSteps
	t.Stops, t.open, t.Best, t.budget = slices.Grow(t.Stops[:0], room), t.open[:0], 0, budget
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
func (t *Thrift) Search(seeds []Stop, budget Budget) {
	t.begin(seeds, budget)
	// A seed has yet to use the card just drawn, so each gets its turn.
	queued := len(t.Stops)
	for i := 0; i < queued && len(t.Stops) < budget.Nodes; i++ {
		t.expand(i)
	}
	restack := int32(restackCost)
	if budget.Loss > 0 {
		odds := t.Odds(&t.Stops[t.Best].Position)
		restack += budget.price(odds) - budget.price(odds+repeatCost)
	}
	for {
		for ; queued < len(t.Stops); queued++ {
			t.open.push(t.Stops[queued].Score, queued)
		}
		if len(t.open) == 0 || len(t.Stops) >= budget.Nodes {
			return
		}
		priority, i := t.open.pop()
		if priority < t.Stops[t.Best].Score-budget.Dip {
			return
		}
		s := &t.Stops[i]
		if due, taken := t.crowding.admit(kind(&s.Position), s.Score, priority, restack); taken {
			t.expand(i)
		} else {
			t.open.push(due, i)
		}
	}
}

// Finish looks for the cheapest win from seeds that have no card left to draw.
// It is a beam search by moves spent, as wide as its budget allows.
// If it wins, Best is the win.
func (t *Thrift) Finish(seeds []Stop, widest int, budget Budget) (won bool) {
	t.begin(seeds, budget)
	var (
		queued, taken, mostHome, width int
		level                          int32 = math.MinInt32
	)
	for {
		for ; queued < len(t.Stops); queued++ {
			s := &t.Stops[queued]
			t.open.push(s.Score+int32(s.Home())*homeBonus-s.Spent<<18, queued)
		}
		if len(t.open) == 0 || len(t.Stops) >= budget.Nodes {
			return false
		}
		_, i := t.open.pop()
		s := &t.Stops[i]
		if s.Won() {
			t.Best = i
			return true
		}
		if s.Spent != level {
			level, taken, mostHome = s.Spent, 0, 0
			levelsLeft := 6 + int(max(s.Left, 0)/value.Move)*3/2
			width = min(2+(budget.Nodes-len(t.Stops))/levelsLeft/nodesPerStop, widest)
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

func (t *Thrift) expand(i int) {
	parent := &t.Stops[i]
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

// next returns the place of the next stop, which counts once it is kept.
func (t *Thrift) next() *Stop { return &t.Stops[:len(t.Stops)+1][len(t.Stops)] }

func (t *Thrift) keep(s *Stop) {
	if !t.isCheapest(s) {
		return
	}
	i := len(t.Stops)
	t.Stops = t.Stops[:i+1]
	t.Scored++
	s.Left, s.Score = 0, -s.Spent*value.Move
	if !s.Won() {
		s.Left = t.lengths.Score(&s.Position)
		s.Score -= s.Left
		if t.budget.Loss > 0 {
			s.Score -= t.budget.price(t.Odds(&s.Position))
		}
	}
	if s.Score > t.Stops[t.Best].Score {
		t.Best = i
	}
}

// Odds returns the log-odds of winning from a position, if the next move is a draw.
func (t *Thrift) Odds(p *packed.Position) int32 { return t.chances.Score(p) }

// isCheapest notes the way to a stop, unless one as cheap is known.
func (t *Thrift) isCheapest(s *Stop) bool {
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

// Line appends the steps from a seed to stop i, and returns which seed it was.
func (t *Thrift) Line(i int, steps []packed.Step) (line []packed.Step, seed int) {
	start := len(steps)
	for ; t.Parent(i) >= 0; i = t.Parent(i) {
		steps = append(steps, t.Stops[i].step)
	}
	slices.Reverse(steps[start:])
	return steps, ^t.Parent(i)
}

// Parent returns the stop that stop i came from, or a negative number for a seed.
func (t *Thrift) Parent(i int) int { return int(t.Stops[i].parent) }
