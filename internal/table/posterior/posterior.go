// Package posterior estimates how each rank was dealt, fast enough to do for
// every action that a bot weighs. It keeps whole what matters most, how the
// four cards of a rank lie together, and ties the ranks to each other by belief
// propagation. What it rules out is proved; its other chances are estimates.
package posterior

import (
	"math/bits"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// Deal is a belief about every rank.
type Deal struct {
	Ranks [card.King + 1]Rank
	// Open are the ranks with a card that is not located.
	Open []card.Rank
}

// New returns the holdings that settled knowledge allows. Call [Deal.Propagate] next.
func New(k *deduce.Knowledge, ranks table.Ranks) *Deal {
	d, unlocated := &Deal{Open: make([]card.Rank, 0, card.King)}, k.Unlocated()
	for _, r := range ranks.List() {
		if d.Ranks[r] = Possible(k, r); card.OfRank(r)&unlocated != 0 {
			d.Open = append(d.Open, r)
		}
	}
	return d
}

// A fact is narrow if it has so few cards in doubt that every case can be tried.
const narrow = 6

// HasWideFacts reports whether the knowledge has facts that [Deal.Propagate] leaves out.
func HasWideFacts(k *deduce.Knowledge) bool {
	for _, f := range k.Facts {
		if (f.About & k.Doubtful(f.Seat)).Len() > narrow {
			return true
		}
	}
	return false
}

// Propagate weighs the holdings by what ties ranks together: the size of each
// hand, and narrow facts about more than one rank. Call it once.
func (d *Deal) Propagate(k *deduce.Knowledge) {
	// The fewer the ranks, the more each depends on the others.
	passes := 1
	if len(d.Open) <= 6 {
		passes = 2
	}
	var before [table.MaxPlayers + 1][card.King + 1]Weights
	for pass := range passes {
		for s := table.Seat(1); s <= k.Players(); s++ {
			var h hand
			for _, r := range d.Open {
				// Each pass replaces what the one before said, so nothing counts twice.
				if pass == 0 {
					before[s][r] = d.Ranks[r].Seats[s]
				}
				d.Ranks[r].Seats[s] = before[s][r]
				h.weights[r], h.ways[r] = &d.Ranks[r].Seats[s], d.Ranks[r].Ways(s)
			}
			for _, f := range k.Facts {
				if f.Seat == s {
					h.weighByFact(f, k.Has[s], f.About&k.Doubtful(s))
				}
			}
			h.weighBySize(d.Open, k.Doubtful(s), k.Room(s))
		}
	}
}

// hand is one seat's part of every open rank.
type hand struct {
	weights [card.King + 1]*Weights
	ways    [card.King + 1]Weights
}

// chances sums those of a rank's holdings by which of some suits they have.
func (h *hand) chances(r card.Rank, suits Holding) (by Weights) {
	for held, weight := range h.weights[r] {
		by[Holding(held)&suits] += weight * h.ways[r][held]
	}
	by.Normalise()
	return by
}

func (h *hand) weighByFact(f *deduce.Fact, has, doubt card.Set) {
	if doubt.Len() > narrow || bits.TrailingZeros64(uint64(doubt))/4 >= (bits.Len64(uint64(doubt))-1)/4 {
		return
	}
	var chances, fits [narrow]Weights
	ranks := RanksOf(doubt).List()
	for i, r := range ranks {
		chances[i] = h.chances(r, HoldingOf(doubt, r))
	}
	for held := doubt; ; held = (held - 1) & doubt {
		for i := 0; i < len(ranks) && f.Fits(has|held); i++ {
			others := 1.0
			for j, r := range ranks {
				if j != i {
					others *= chances[j][HoldingOf(held, r)]
				}
			}
			fits[i][HoldingOf(held, ranks[i])] += others
		}
		if held == 0 {
			break
		}
	}
	for i, r := range ranks {
		for held := range Holding(Holdings) {
			h.weights[r][held] *= fits[i][held&HoldingOf(doubt, r)]
		}
	}
}

// sizes has the chance of each number of cards. The largest hand has 17.
type sizes [18]float64

// weighBySize weighs each holding by the chance that the other ranks fill the rest of the hand.
func (h *hand) weighBySize(ranks []card.Rank, doubt card.Set, room int) {
	var counts [card.King][5]float64
	var below, above [card.King + 1]sizes
	for i, r := range ranks {
		for held, chance := range h.chances(r, HoldingOf(doubt, r)) {
			counts[i][Holding(held).Len()] += chance
		}
	}
	below[0][0], above[len(ranks)][0] = 1, 1
	for i := range ranks {
		j := len(ranks) - 1 - i
		for n := range min(5, room+1) {
			for total := n; total <= room; total++ {
				below[i+1][total] += counts[i][n] * below[i][total-n]
				above[j][total] += counts[j][n] * above[j+1][total-n]
			}
		}
	}
	for i, r := range ranks {
		var fills [5]float64
		for n := range min(5, room+1) {
			for lower := 0; lower <= room-n; lower++ {
				fills[n] += below[i][lower] * above[i+1][room-n-lower]
			}
		}
		for held := range Holding(Holdings) {
			h.weights[r][held] *= fills[(held & HoldingOf(doubt, r)).Len()]
		}
		h.weights[r].Normalise()
	}
}

// Match brings the chances into line with the odds for single cards
// (iterative proportional fitting).
func (d *Deal) Match(odds *deduce.Odds) {
	const passes = 2
	for _, r := range d.Open {
		b := &d.Ranks[r]
		for i := range passes * b.Players {
			s := i%b.Players + 1
			ways := b.Ways(s)
			for suit := card.Clubs; suit <= card.Spades; suit++ {
				goal := odds.Chance[card.New(r, suit)][s]
				var now [2]float64
				for h, weight := range b.Seats[s] {
					now[h>>suit&1] += weight * ways[h]
				}
				if now[0] == 0 || now[1] == 0 {
					continue
				}
				factors := [2]float64{(1 - goal) / now[0], goal / now[1]}
				for h := range b.Seats[s] {
					b.Seats[s][h] *= factors[h>>suit&1]
				}
				b.Seats[s].Normalise()
			}
		}
	}
}

// RanksOf returns the ranks that have one of the cards.
func RanksOf(cards card.Set) (ranks table.Ranks) {
	for c := range cards.All() {
		ranks |= table.RanksOf(c.Rank())
	}
	return ranks
}
