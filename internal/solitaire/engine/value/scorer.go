package value

import (
	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
)

// Scorer scores the positions of one board. Neighbouring positions share most
// of their piles, so it keeps the hidden units of each pile and waste it meets.
type Scorer struct {
	net      *Net
	board    *packed.Board
	salt     uint64
	outlooks [1 << 8]outlook
	parts    parts
	lasting  parts
	stock    stockCount
	list     [2*packed.TalonSize + 1]Feature

	// The position whose neighbours are being scored, with its hidden units.
	base       packed.Position
	baseKey    uint64
	baseStock  packed.Talon
	baseHidden vector
}

// parts keeps hidden units under a hash. A newcomer evicts what was in its place.
type parts struct {
	keys   [1 << 11]uint64
	hidden [1 << 11]vector
}

func (p *parts) find(key uint64) (hidden *vector, fresh bool) {
	i := key * 0x9e3779b97f4a7c15 >> 53
	fresh, p.keys[i] = p.keys[i] != key, key
	return &p.hidden[i], fresh
}

// Reset forgets all that was kept. It must follow any change to net or board.
func (s *Scorer) Reset(net *Net, board *packed.Board) {
	s.net, s.board, s.salt = net, board, packed.Mix(s.salt+1)
	s.stock, s.baseKey = stockCount{}, 0
}

// Focus says that the next positions to be scored are a step away from p.
func (s *Scorer) Focus(p *packed.Position) {
	var hidden vector
	o := s.outlookOf(p)
	s.hidden(o, p, &hidden)
	s.base, s.baseKey, s.baseStock, s.baseHidden = *p, o.key, p.Stock(), hidden
}

// Score estimates the log-odds of winning, in [Unit]s, if the next move is a draw.
func (s *Scorer) Score(p *packed.Position) int32 {
	var hidden vector
	o := s.outlookOf(p)
	s.hidden(o, p, &hidden)
	hidden.add(&s.net.rows[freedom(s.board, p)])
	return s.net.outputs[o.phase].score(&hidden)
}

func (s *Scorer) hidden(o *outlook, p *packed.Position, hidden *vector) {
	if o.key != s.baseKey {
		*hidden = o.hidden
		for _, pile := range &p.Piles {
			hidden.add(s.pile(o, pile))
		}
		hidden.add(s.waste(o, p))
		return
	}
	*hidden = s.baseHidden
	for i, pile := range &p.Piles {
		if was := s.base.Piles[i]; was != pile {
			hidden.subtract(s.pile(o, was))
			hidden.add(s.pile(o, pile))
		}
	}
	if p.Talon != s.base.Talon {
		hidden.subtract(s.waste(o, &s.base))
		hidden.add(s.waste(o, p))
	}
}

func (s *Scorer) outlookOf(p *packed.Position) *outlook {
	stock := p.Stock()
	if o := &s.outlooks[s.baseKey%uint64(len(s.outlooks))]; o.key == s.baseKey && s.baseKey != 0 &&
		p.Once == s.base.Once && p.Twice == s.base.Twice && stock == s.baseStock && p.RedealsLeft == s.base.RedealsLeft {
		return o
	}
	key := packed.Mix(packed.Mix(s.salt^uint64(p.Once)) ^ uint64(p.Twice) ^ uint64(p.RedealsLeft)<<60)
	key += packed.Mix(packed.Mix(stock.Low) ^ stock.High)
	o := &s.outlooks[key%uint64(len(s.outlooks))]
	if o.key != key {
		o.key = key
		s.net.sum(o.describe(s.board, p, &s.stock, s.list[:0]), &o.hidden)
		o.hidden.add(&s.net.offsets)
	}
	return o
}

var nothing vector

// pile looks first under the outlook, and then under the little of it that the
// pile's cards depend on, which most draws and moves leave as it was.
func (s *Scorer) pile(o *outlook, pile packed.Pile) *vector {
	if pile == 0 {
		return &nothing
	}
	kept, fresh := s.parts.find(o.key ^ uint64(pile))
	if !fresh {
		return kept
	}
	var cards [16]card.Card
	pile.Unpack(&cards)
	key := s.salt + uint64(o.supply[pile.Top()])
	for _, c := range cards[:pile.Height()] {
		key = key*0x100000001b3 + uint64(o.urgency[c&63])
	}
	lasting, fresh := s.lasting.find(packed.Mix(key) ^ uint64(pile))
	if fresh {
		s.net.sum(o.pileFeatures(s.board, pile, &cards, s.list[:0]), lasting)
	}
	*kept = *lasting
	return kept
}

func (s *Scorer) waste(o *outlook, p *packed.Position) *vector {
	kept, fresh := s.parts.find(o.key ^ p.TalonHash())
	if fresh {
		s.net.sum(o.wasteFeatures(s.board, p.Waste(), s.list[:0]), kept)
	}
	return kept
}
