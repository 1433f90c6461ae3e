package search

import (
	"cmp"
	"math/bits"
	"slices"

	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/value"
)

// Trial is how far to look over the unseen cards.
type Trial struct {
	Nodes      int   // for all the futures together
	Candidates int   // the most ways to end the layer that are compared
	Within     int32 // how far under the best score a candidate may be
	Draws      int   // played in each future, before the network has the last word
	Effort     Effort
}

// Lookahead chooses among the best ends of a layer by playing each through the
// same shuffles of the stock. It must be given the stock sorted, so that it
// cannot depend on the true order.
type Lookahead struct {
	future     Layer
	candidates []candidate
}

type candidate struct {
	node  int
	total int64 // of its chances, over the futures so far
}

// Choose returns the best node of the beam's last search, and adds its own
// work to the beam's count.
func (l *Lookahead) Choose(b *Beam, net *value.Net, trial Trial) int {
	b.choose(trial.Candidates, 0)
	l.candidates = l.candidates[:0]
	for _, i := range b.survivors {
		if b.Nodes[i].Score >= b.Nodes[b.Best].Score-trial.Within {
			l.candidates = append(l.candidates, candidate{node: i})
		}
	}
	l.future.Board = b.Board
	cursor := b.Nodes[b.Best].Cursor
	stock := l.future.Board.Cards[cursor : int(cursor)+b.Nodes[b.Best].Stock().Len()]
	deck := shuffler{cards: stock, state: b.Nodes[0].Hash()}
	// Each round drops the worse half, so most futures go to the close calls.
	for rounds := bits.Len(uint(len(l.candidates) - 1)); rounds > 0; rounds-- {
		spent := 0
		for spent == 0 || spent < trial.Nodes/rounds {
			deck.shuffle(trial.Draws)
			l.future.Reset(net)
			for i := range l.candidates {
				c := &l.candidates[i]
				c.total += l.play(b.Nodes[c.node].Position, trial)
			}
			spent += l.future.Scored + 1
		}
		trial.Nodes, b.Scored = trial.Nodes-spent, b.Scored+spent
		slices.SortStableFunc(l.candidates, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
		l.candidates = l.candidates[:(len(l.candidates)+1)/2]
	}
	return l.candidates[0].node
}

func (l *Lookahead) play(at packed.Position, trial Trial) int64 {
	var score int32
	for draw := 0; draw < trial.Draws && at.Cursor < packed.TalonSize; draw++ {
		l.future.Board.Play(&at, packed.Turn)
		if l.future.Search([]packed.Position{at}, trial.Effort) {
			return value.Certain
		}
		best := &l.future.Nodes[l.future.Best]
		at, score = best.Position, best.Score-best.bonus()
	}
	return value.Chance(score)
}

// shuffler deals futures. Their first cards go through the stock in strides,
// which covers it more evenly than chance would.
type shuffler struct {
	cards []card.Card
	state uint64
	dealt int
}

func (s *shuffler) shuffle(draws int) {
	const goldenStride = 0x9e37
	slices.Sort(s.cards)
	s.dealt++
	for i := range min(draws, len(s.cards)) {
		s.state++
		fraction := int(packed.Mix(s.state) & 0xffff)
		if i == 0 {
			fraction = s.dealt * goldenStride & 0xffff
		}
		j := i + fraction*(len(s.cards)-i)>>16
		s.cards[i], s.cards[j] = s.cards[j], s.cards[i]
	}
}
