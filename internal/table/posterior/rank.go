package posterior

import (
	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// Rank is a belief about how the cards of one rank were dealt. Each way of
// sharing them out is as likely as the product of the seats' weights.
type Rank struct {
	Players table.Seat
	// Dealt are the suits that were not left over.
	Dealt Holding
	Seats [table.MaxPlayers + 1]Weights
}

// Possible gives the weight 1 to each holding that the knowledge allows, card
// by card, by hand sizes, and by its facts about this rank alone.
func Possible(k *deduce.Knowledge, r card.Rank) (b Rank) {
	b.Players = k.Players()
	for s := table.Seat(1); s <= b.Players; s++ {
		has, doubt := HoldingOf(k.Has[s], r), HoldingOf(k.Doubtful(s), r)
		b.Dealt |= has | doubt
		most := k.Room(s)
		least := most - k.Doubtful(s).Len() + doubt.Len()
		for h := range Holding(Holdings) {
			if h&^doubt == 0 && h.Len() >= least && h.Len() <= most {
				b.Seats[s][h|has] = 1
			}
		}
	}
	for _, f := range k.Facts {
		if doubt := f.About & k.Doubtful(f.Seat); doubt == 0 || doubt&^card.OfRank(r) != 0 {
			continue
		}
		for h := range Holding(Holdings) {
			if w := &b.Seats[f.Seat][h]; *w > 0 && !f.Fits(k.Has[f.Seat]|h.Cards(r)) {
				*w = 0
			}
		}
	}
	return b
}

// Without weighs what all the seats but some hold together.
func (b *Rank) Without(seats ...table.Seat) Weights {
	var left [table.MaxPlayers + 1]bool
	for _, s := range seats {
		left[s] = true
	}
	together, first := Weights{1}, true
	for s := table.Seat(1); s <= b.Players; s++ {
		if left[s] {
			continue
		} else if first {
			together, first = b.Seats[s], false
		} else {
			together = Join(&b.Seats[s], &together)
		}
	}
	return together
}

// Ways weighs, for each holding of a seat, the ways to share out the rest.
func (b *Rank) Ways(s table.Seat) (ways Weights) {
	others := b.Without(s)
	for h := range Holding(Holdings) {
		if b.Seats[s][h] > 0 {
			ways[h] = others[b.Dealt&^h]
		}
	}
	return ways
}

// Chances returns that of each holding of a seat. All are 0 if no deal fits.
func (b *Rank) Chances(s table.Seat) Weights {
	ways := b.Ways(s)
	chances := ways.Times(&b.Seats[s])
	chances.Normalise()
	return chances
}

// Holds returns the chance that a seat was dealt at least so many of some suits.
func (b *Rank) Holds(s table.Seat, suits Holding, least int) (chance float64) {
	var otherwise float64
	for h, p := range b.Chances(s) {
		if (Holding(h) & suits).Len() >= least {
			chance += p
		} else {
			otherwise += p
		}
	}
	// Dividing makes a certainty exactly 1.
	return chance / max(chance+otherwise, 1e-300)
}

// Split is one way in which a rank may have been dealt, and its chance.
type Split struct {
	Of     [table.MaxPlayers + 1]Holding
	Chance float64
}

// Owner returns who was dealt a suit, or 0 if it was left over.
func (s Split) Owner(suit card.Suit) table.Seat {
	for seat, h := range s.Of {
		if h>>suit&1 != 0 {
			return table.Seat(seat)
		}
	}
	return 0
}

// Splits lists the splits that are possible.
func (b *Rank) Splits() (all []Split) {
	var split Split
	var total float64
	var deal func(s table.Seat, rest Holding, weight float64)
	deal = func(s table.Seat, rest Holding, weight float64) {
		if s == b.Players {
			if split.Of[s], split.Chance = rest, weight*b.Seats[s][rest]; split.Chance > 0 {
				all, total = append(all, split), total+split.Chance
			}
			return
		}
		for h := rest; ; h = (h - 1) & rest {
			if b.Seats[s][h] > 0 {
				split.Of[s] = h
				deal(s+1, rest&^h, weight*b.Seats[s][h])
			}
			if h == 0 {
				return
			}
		}
	}
	deal(1, b.Dealt, 1)
	for i := range all {
		all[i].Chance /= total
	}
	return all
}

// Guess is the chance that a seat, looking at its own holding, gives to a split.
func (b *Rank) Guess(s table.Seat, split *Split) float64 {
	weight := 1.0
	for other := table.Seat(1); other <= b.Players; other++ {
		if other != s {
			weight *= b.Seats[other][split.Of[other]]
		}
	}
	return weight / max(b.Without(s)[b.Dealt&^split.Of[s]], 1e-300)
}

// Likeliest returns the highest chance of any split.
func (b *Rank) Likeliest() float64 {
	best := b.Seats[1]
	for s := table.Seat(2); s <= b.Players; s++ {
		var next Weights
		for h, weight := range b.Seats[s] {
			for held := h; weight > 0 && held < Holdings; held = (held + 1) | h {
				if both := weight * best[held&^h]; both > next[held] {
					next[held] = both
				}
			}
		}
		best = next
	}
	return best[b.Dealt] / max(b.Without()[b.Dealt], 1e-300)
}

// Places returns the seats that may have been dealt a suit.
func (b *Rank) Places(suit card.Suit) (seats []table.Seat) {
	for s := table.Seat(1); s <= b.Players; s++ {
		if b.Holds(s, 1<<suit, 1) > 0 {
			seats = append(seats, s)
		}
	}
	return seats
}

// Count returns the number of splits that are possible.
func (b Rank) Count() int {
	for s := table.Seat(1); s <= b.Players; s++ {
		for h, weight := range b.Seats[s] {
			if weight > 0 {
				b.Seats[s][h] = 1
			}
		}
	}
	return int(b.Without()[b.Dealt])
}
