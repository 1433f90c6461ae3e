package solitaire

import (
	"math/bits"

	"diplomat/card"
)

// Below this number, deals come from Microsoft's generator.
const firstTwisterDeal = 32000

// shuffled returns the cards of a numbered deal, last to be dealt first.
// Nothing here may ever change: saves and links hold only the number.
func shuffled(n Number) []card.Card {
	cards := make([]card.Card, 0, Cards)
	for range 2 {
		for _, suit := range []card.Suit{card.Clubs, card.Spades, card.Hearts, card.Diamonds} {
			for rank := card.Ace; rank <= card.King; rank++ {
				cards = append(cards, card.New(rank, suit))
			}
		}
	}
	below := picker(n)
	for i := len(cards) - 1; i > 0; i-- {
		j := below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
	return cards
}

func picker(n Number) func(limit int) int {
	if n.high == 0 && n.low < firstTwisterDeal {
		x := uint32(n.low)
		return func(limit int) int {
			x = 214013*x + 2531011
			return int(x>>16&0x7fff) % limit
		}
	}
	high, low := bits.Mul64(n.high, half)
	low, carry := bits.Add64(low, n.low, 0)
	key := []uint32{uint32(low), uint32(low >> 32), uint32(high + carry)}
	for key[len(key)-1] == 0 {
		key = key[:len(key)-1]
	}
	t := newTwister(key)
	return func(limit int) int { return int(t.fraction() * float64(limit)) }
}

// twister is MT19937, seeded as Python's random.Random seeds it.
type twister struct {
	state [twisterSize]uint32
	at    int
}

const twisterSize = 624

func newTwister(key []uint32) *twister {
	t := new(twister)
	s := &t.state
	s[0] = 19650218
	for i := 1; i < twisterSize; i++ {
		s[i] = 1812433253*(s[i-1]^s[i-1]>>30) + uint32(i)
	}
	i := 1
	stir := func(factor, addend uint32) {
		s[i] = (s[i] ^ (s[i-1]^s[i-1]>>30)*factor) + addend
		if i++; i == twisterSize {
			s[0], i = s[twisterSize-1], 1
		}
	}
	for k := range twisterSize {
		stir(1664525, key[k%len(key)]+uint32(k%len(key)))
	}
	for range twisterSize - 1 {
		stir(1566083941, -uint32(i))
	}
	s[0] = 1 << 31
	return t
}

func (t *twister) word() uint32 {
	s, i := &t.state, t.at
	t.at = (i + 1) % twisterSize
	y := s[i]&(1<<31) | s[t.at]&^(1<<31)
	s[i] = s[(i+397)%twisterSize] ^ y>>1 ^ (y&1)*0x9908b0df
	y = s[i]
	y ^= y >> 11
	y ^= y << 7 & 0x9d2c5680
	y ^= y << 15 & 0xefc60000
	return y ^ y>>18
}

// fraction returns 53 random bits as a number from 0 up to 1.
func (t *twister) fraction() float64 {
	high := uint64(t.word() >> 5)
	return float64(high<<26|uint64(t.word()>>6)) / (1 << 53)
}
