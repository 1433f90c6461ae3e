package strategy

import (
	"math/bits"

	"diplomat/card"
	"diplomat/table"
)

// holding is the suits that one seat has of one rank, a bit a suit.
type holding uint8

const holdings = 16

func holdingOf(cards card.Set, r card.Rank) holding {
	return holding(cards >> card.New(r, card.Clubs) & (holdings - 1))
}

func (h holding) cards(r card.Rank) card.Set { return card.Set(h) << card.New(r, card.Clubs) }
func (h holding) len() int                   { return bits.OnesCount8(uint8(h)) }

// split is one way in which a rank may have been dealt, and its chance.
type split struct {
	holdings uint32 // four bits a seat
	chance   float64
}

func (s split) of(seat table.Seat) holding {
	return holding(s.holdings >> (4 * (seat - 1) & 31) & (holdings - 1))
}

// owner returns who was dealt a suit, or 0 if it was left over.
func (s split) owner(suit card.Suit) table.Seat {
	return table.Seat(bits.Len32(s.holdings>>suit&0x11111111)+3) / 4
}

// distribution is every split of one rank that is still possible.
type distribution []split

func (dist distribution) possible() distribution {
	kept := dist[:0]
	for _, s := range dist {
		if s.chance > 0 {
			kept = append(kept, s)
		}
	}
	kept.normalise()
	return kept
}

func (dist distribution) normalise() {
	total := 0.0
	for _, s := range dist {
		total += s.chance
	}
	for i, scale := 0, 1/total; i < len(dist); i++ {
		dist[i].chance *= scale
	}
}

// weigh multiplies each split's chance by a factor for what a seat holds in it,
// and scales the chances back to a total of 1.
func (dist distribution) weigh(seat table.Seat, factors *[holdings]float64) {
	for i, s := range dist {
		dist[i].chance *= factors[s.of(seat)]
	}
	dist.normalise()
}

// by sums the chances by what a seat holds.
func (dist distribution) by(seat table.Seat) (chances [holdings]float64) {
	for _, s := range dist {
		chances[s.of(seat)] += s.chance
	}
	return chances
}

// likeliest returns the highest chance of any split.
func (dist distribution) likeliest() (chance float64) {
	for _, s := range dist {
		chance = max(chance, s.chance)
	}
	return chance
}

// favour scales the chance of each of a seat's cards by a factor for that seat.
func (dist distribution) favour(seat table.Seat, factor float64) {
	factors := [holdings]float64{1}
	for h := 1; h < holdings; h++ {
		factors[h] = factors[h&(h-1)] * factor
	}
	dist.weigh(seat, &factors)
}
