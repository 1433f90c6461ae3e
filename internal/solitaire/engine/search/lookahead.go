package search

import (
	"cmp"
	"math/bits"
	"slices"

	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/seen"
	"diplomat/internal/solitaire/engine/value"
)

// Trial is how far to look over the unseen cards.
type Trial struct {
	Nodes      int   // for all the futures together
	Candidates int   // the most ways to end the layer that are compared
	Within     int32 // how far under the best a candidate may score, as a loss of log-odds
	Draws      int   // played in each future, whose end the network then scores
	Effort     Effort
}

// Lookahead chooses among the best ends of a layer by playing each through the
// same shuffles of the stock. It must be given the stock sorted, so that it
// cannot depend on the true order.
type Lookahead struct {
	future     BestFirst
	candidates []candidate
	choices    seen.Set
}

type candidate struct {
	node  int
	total int64 // of its scores, over the futures so far
}

// shortlist takes the best node of each choice that must be made before the draw.
func (l *Lookahead) shortlist(b *ShortestPath, trial Trial) {
	best := &b.Nodes[b.Best]
	odds := b.Odds(&best.Position)
	least := best.Score + b.budget.price(odds) - b.budget.price(odds-trial.Within)
	l.candidates, b.open = l.candidates[:0], b.open[:0]
	for i := range b.Nodes {
		if b.Nodes[i].Score >= least {
			b.open.push(b.Nodes[i].Score, i)
		}
	}
	l.choices.Reset(trial.Candidates)
	for len(b.open) > 0 && len(l.candidates) < trial.Candidates {
		if _, i := b.open.pop(); l.choices.Add(nearCopyKey(&b.Nodes[b.commitment(i)])) {
			l.candidates = append(l.candidates, candidate{node: i})
		}
	}
}

// Choose returns the best node of the last search, and adds its own work to that search's count.
func (l *Lookahead) Choose(b *ShortestPath, net *value.Net, trial Trial) int {
	l.shortlist(b, trial)
	best := &b.Nodes[b.Best]
	l.future.Board = b.Board
	cursor := best.Cursor
	stock := l.future.Board.Cards[cursor : int(cursor)+best.Stock().Len()]
	deck := shuffler{cards: stock, state: b.Nodes[0].Hash()}
	// Each round drops the worse half, so most futures go to the close calls.
	for rounds := bits.Len(uint(len(l.candidates) - 1)); rounds > 0; rounds-- {
		spent := 0
		for spent == 0 || spent < trial.Nodes/rounds {
			deck.shuffle(trial.Draws)
			l.future.Reset(net)
			for i := range l.candidates {
				c := &l.candidates[i]
				s := &b.Nodes[c.node]
				c.total -= int64(s.Spent*value.Move + s.Left + b.budget.price(l.play(s.Position, trial)))
			}
			spent += l.future.Scored + 1
		}
		trial.Nodes, b.Scored = trial.Nodes-spent, b.Scored+spent
		slices.SortStableFunc(l.candidates, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
		l.candidates = l.candidates[:(len(l.candidates)+1)/2]
	}
	return l.candidates[0].node
}

// play returns the log-odds of winning at the end of the future.
func (l *Lookahead) play(at packed.Position, trial Trial) int32 {
	var score int32
	for draw := 0; draw < trial.Draws && at.Cursor < packed.TalonSize; draw++ {
		l.future.Board.Play(&at, packed.Turn)
		if l.future.Search([]Node{{Position: at}}, trial.Effort) {
			return 30 * value.Unit
		}
		best := &l.future.Nodes[l.future.Best]
		at, score = best.Position, best.Score-best.bonus()
	}
	return score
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
