package value

import (
	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
)

// outlook is what the foundations and the stock mean for each card. Few moves
// change it, so it is worked out once and shared.
type outlook struct {
	key     uint64
	hidden  vector
	urgency [64]uint8 // how near a card is to going home, and what it waits for
	supply  [64]uint8 // how likely the stock is to bring a card that builds on it
	once    card.Set
	phase   uint8
	redeal  bool
}

const (
	distances = 11 // five for a card's last copy, six while both are out
	waits     = 4
	urgencies = distances * waits
	supplies  = 5

	stages = 7
	// Phases is the number of output layers: a stage of the stock for each pass.
	Phases = 3 * stages
)

var (
	lastCopyDistance = [13]uint8{0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4}
	twoCopyDistance  = [13]uint8{5, 6, 7, 8, 8, 9, 9, 9, 10, 10, 10, 10, 10}
	stageOf          = buckets(1, 5, 13, 25, 41, 57)
)

// buckets returns a table of how many of the limits each number reaches.
func buckets(limits ...int) (table [128]uint8) {
	for _, limit := range limits {
		for n := limit; n < len(table); n++ {
			table[n]++
		}
	}
	return table
}

// stockCount is how many of each card a stock holds, which says nothing of their order.
type stockCount struct {
	of     packed.Talon
	copies [64]uint8
}

// update counts only what changed, which is seldom more than one draw.
func (s *stockCount) update(b *packed.Board, stock packed.Talon) {
	for gone := s.of.Except(stock); !gone.Empty(); gone = gone.Rest() {
		s.copies[b.Cards[gone.First()&127]&63]--
	}
	for added := stock.Except(s.of); !added.Empty(); added = added.Rest() {
		s.copies[b.Cards[added.First()&127]&63]++
	}
	s.of = stock
}

// describe fills the outlook in, and appends its own features to list.
func (o *outlook) describe(b *packed.Board, p *packed.Position, count *stockCount, list []Feature) []Feature {
	count.update(b, p.Stock())
	stock := &count.copies
	size := p.Stock().Len()
	o.once, o.redeal = p.Once, p.RedealsLeft > 0
	o.phase = p.RedealsLeft*stages + stageOf[size]
	list = append(list, stockSizeRows+Feature(p.RedealsLeft)*stockSizes+Feature(size+1)/2)
	for suit := range card.Suit(4) {
		low, high := (p.Twice & card.OfSuit(suit)).Len(), (p.Once & card.OfSuit(suit)).Len()
		list = append(list, foundationRows+Feature(high*(high+1)/2+low))
		o.rate(stock, suit, low, high, &lastCopyDistance, 1)
		o.rate(stock, suit, high, 13, &twoCopyDistance, 2)
	}
	for first := 0; first < 52; first += 4 {
		copies := [4]uint8(stock[first:])
		ofRank := copies[0] + copies[1] + copies[2] + copies[3]
		list = append(list, stockRankRows+Feature(first/4)*9+Feature(ofRank))
		supply, anySuit := (*[4]uint8)(o.supply[first+4:]), min(ofRank, supplies-1)
		if b.InSuit {
			*supply = [4]uint8{2 * copies[0], 2 * copies[1], 2 * copies[2], 2 * copies[3]}
		} else {
			*supply = [4]uint8{anySuit, anySuit, anySuit, anySuit}
		}
	}
	return list
}

// rate sets the urgency of a suit's ranks above from, up to to. Of each, out
// copies are not home, and if all are in the stock the ranks above must wait.
func (o *outlook) rate(stock *[64]uint8, suit card.Suit, from, to int, distance *[13]uint8, out uint8) {
	var wait uint8
	for rank := from; rank < to; rank++ {
		c := (rank<<2 | int(suit)) & 63
		o.urgency[c] = distance[rank-from]*waits + min(wait, waits-1)
		wait += stock[c] >> (out - 1)
	}
}
