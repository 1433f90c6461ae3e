package value

import (
	"diplomat/card"
	"diplomat/internal/engine/packed"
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
	upcoming  = 6 // stock cards that a peeking network looks at one by one

	stages = 7
	// Phases is the number of output layers: a stage of the stock for each pass.
	Phases = 3 * stages
)

var (
	lastCopyDistance = [13]uint8{0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4}
	twoCopyDistance  = [13]uint8{5, 6, 7, 8, 8, 9, 9, 9, 10, 10, 10, 10, 10}
	stageOf          = buckets(1, 5, 13, 25, 41, 57)
	delayOf          = buckets(1, 8, 24)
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

// stockFacts describes the stock by card. Without peeking, arrival is not read.
type stockFacts struct {
	size    int
	copies  [64]uint8
	arrival [64]uint8 // draws until the card's next copy
	next    [upcoming]card.Card
}

func (s *stockFacts) scan(b *packed.Board, p *packed.Position) {
	for rest := p.Stock(); !rest.Empty(); rest = rest.Rest() {
		c := b.Cards[rest.First()&127] & 63
		if s.size < upcoming {
			s.next[s.size] = c
		}
		s.size++
		if s.copies[c]++; s.copies[c] == 1 {
			s.arrival[c] = uint8(s.size)
		}
	}
}

// describe fills the outlook in, and appends its own features to list.
func (o *outlook) describe(b *packed.Board, p *packed.Position, peeks bool, list []Feature) []Feature {
	var stock stockFacts
	stock.scan(b, p)
	o.once, o.redeal = p.Once, p.RedealsLeft > 0
	o.phase = p.RedealsLeft*stages + stageOf[stock.size]
	list = append(list, stockSizeRows+Feature(p.RedealsLeft)*stockSizes+Feature(stock.size+1)/2)
	for suit := range card.Suit(4) {
		low, high := (p.Twice & card.OfSuit(suit)).Len(), (p.Once & card.OfSuit(suit)).Len()
		list = append(list, foundationRows+Feature(high*(high+1)/2+low))
		o.rate(&stock, peeks, suit, low, high, &lastCopyDistance, 1)
		o.rate(&stock, peeks, suit, high, 13, &twoCopyDistance, 2)
	}
	for first := card.Card(0); first < 52; first += 4 {
		copies, arrival := uint8(0), uint8(255)
		for c := first; c < first+4; c++ {
			copies += stock.copies[c]
			arrival = min(arrival, stock.arrival[c]-1)
		}
		list = append(list, stockRankRows+Feature(first/4)*9+Feature(copies))
		for c := first; c < first+4; c++ {
			if b.InSuit {
				copies, arrival = 2*stock.copies[c], stock.arrival[c]-1
			}
			o.supply[c+4] = supplyOf(peeks, copies, arrival)
		}
	}
	if peeks {
		for i, c := range stock.next[:min(stock.size, upcoming)] {
			when := Feature(i+1) / 2
			list = append(list, upcomingRows+when*(13+urgencies)+Feature(c>>2), upcomingRows+when*(13+urgencies)+13+Feature(o.urgency[c]))
		}
	}
	return list
}

var soonness = buckets(2, 6, 16)

func supplyOf(peeks bool, copies, arrival uint8) uint8 {
	if peeks && copies > 0 {
		return supplies - 1 - soonness[arrival&127]
	}
	return min(copies, supplies-1)
}

// rate sets the urgency of a suit's ranks above from, up to to. Of each, out
// copies are not home, and if all are in the stock the ranks above must wait.
func (o *outlook) rate(stock *stockFacts, peeks bool, suit card.Suit, from, to int, distance *[13]uint8, out uint8) {
	var wait uint8
	for rank := from; rank < to; rank++ {
		c := (card.Card(rank<<2) | card.Card(suit)) & 63
		o.urgency[c] = distance[rank-from]*waits + wait
		switch {
		case stock.copies[c] < out:
		case peeks:
			wait = max(wait, delayOf[stock.arrival[c]&127])
		default:
			wait = min(wait+1, waits-1)
		}
	}
}
