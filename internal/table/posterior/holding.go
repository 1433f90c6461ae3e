package posterior

import (
	"math/bits"

	"diplomat/card"
)

// Holding is the suits that one seat was dealt of one rank, a bit a suit.
type Holding uint8

// Holdings is how many there are.
const Holdings = 16

// HoldingOf returns the suits of one rank among some cards.
func HoldingOf(cards card.Set, r card.Rank) Holding {
	return Holding(cards >> card.New(r, card.Clubs) & (Holdings - 1))
}

// Cards returns the holding's cards, if it is of that rank.
func (h Holding) Cards(r card.Rank) card.Set { return card.Set(h) << card.New(r, card.Clubs) }

// Len counts its cards.
func (h Holding) Len() int { return bits.OnesCount8(uint8(h)) }

// Weights has a number for each holding: a chance, or a factor in one.
type Weights [Holdings]float64

// Times returns the product, holding by holding.
func (w *Weights) Times(factors *Weights) (product Weights) {
	for h := range product {
		product[h] = w[h] * factors[h]
	}
	return product
}

// Sum adds the weights up.
func (w *Weights) Sum() (sum float64) {
	for _, weight := range w {
		sum += weight
	}
	return sum
}

// Normalise scales the weights to a sum of 1, unless they are all 0.
func (w *Weights) Normalise() {
	if sum := w.Sum(); sum > 0 {
		scale := 1 / sum
		for h := range w {
			w[h] *= scale
		}
	}
}

// Join weighs what two seats hold together (subset convolution). The bots
// spend much of their time here, so it has no loops: a holding is two suits
// and two more, and each pair is shared out in nine ways.
func Join(a, b *Weights) (both Weights) {
	a0, a1, a2, a3 := a.quarters()
	b0, b1, b2, b3 := b.quarters()
	both0, both1, both2, both3 := both.quarters()
	both0.join(a0, b0)
	both1.join(a0, b1)
	both1.join(a1, b0)
	both2.join(a0, b2)
	both2.join(a2, b0)
	both3.join(a0, b3)
	both3.join(a1, b2)
	both3.join(a2, b1)
	both3.join(a3, b0)
	return both
}

// quarter has the weights of the four holdings that differ only in clubs and diamonds.
type quarter [4]float64

func (w *Weights) quarters() (none, hearts, spades, both *quarter) {
	return (*quarter)(w[0:]), (*quarter)(w[4:]), (*quarter)(w[8:]), (*quarter)(w[12:])
}

func (q *quarter) join(a, b *quarter) {
	q[0], q[1], q[2], q[3] = q[0]+a[0]*b[0], q[1]+a[0]*b[1]+a[1]*b[0], q[2]+a[0]*b[2]+a[2]*b[0], q[3]+a[0]*b[3]+a[1]*b[2]+a[2]*b[1]+a[3]*b[0]
}
