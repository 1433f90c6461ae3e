package strategy

import (
	"math/bits"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// posterior is a belief about the deal, factored by rank (a mean-field
// approximation). Ranks are not quite independent, but this keeps whole what
// matters most: how the four cards of each rank lie together.
type posterior [card.King + 1]distribution

// prior lists a rank's splits, evenly weighted, as far as settled knowledge
// limits them card by card, by hand sizes, and by its facts about this rank alone.
func prior(k *deduce.Knowledge, r card.Rank) distribution {
	var bySuit [4][]uint32
	size := 1
	for suit := card.Clubs; suit <= card.Spades; suit++ {
		bySuit[suit] = make([]uint32, 0, table.MaxPlayers)
		for s := table.Seat(1); s <= k.Players(); s++ {
			if k.May[s].Has(card.New(r, suit)) {
				bySuit[suit] = append(bySuit[suit], 1<<suit<<(4*(s-1)))
			}
		}
		size *= max(len(bySuit[suit]), 1)
	}
	splits := append(make(distribution, 0, size), split{chance: 1})
	for _, places := range bySuit {
		if len(places) == 0 {
			continue // The deal left this card over.
		}
		before := len(splits)
		for _, place := range places[1:] {
			for _, s := range splits[:before] {
				splits = append(splits, split{s.holdings | place, 1})
			}
		}
		for i := range before {
			splits[i].holdings |= places[0]
		}
	}
	for s := table.Seat(1); s <= k.Players(); s++ {
		splits.fit(k, s, r)
	}
	for _, f := range k.Facts {
		if f.About&k.Doubtful(f.Seat)&^card.OfRank(r) != 0 {
			continue
		}
		var fits [holdings]float64
		for h := range holding(holdings) {
			if f.Fits(k.Has[f.Seat] | h.cards(r)) {
				fits[h] = 1
			}
		}
		splits.weigh(f.Seat, &fits)
	}
	return splits.possible()
}

// fit rules out the holdings that would leave a seat too many cards, or too few.
func (dist distribution) fit(k *deduce.Knowledge, s table.Seat, r card.Rank) {
	doubt := holdingOf(k.Doubtful(s), r)
	most, least := k.Room(s), k.Room(s)-k.Doubtful(s).Len()+doubt.len()
	if least <= 0 && most >= doubt.len() {
		return
	}
	for i, split := range dist {
		if n := (split.of(s) & doubt).len(); n < least || n > most {
			dist[i].chance = 0
		}
	}
}

// spansRanks reports whether some fact ties ranks together, which a prior
// leaves out.
func spansRanks(k *deduce.Knowledge) bool {
	for _, f := range k.Facts {
		doubt := uint64(f.About & k.Doubtful(f.Seat))
		if bits.TrailingZeros64(doubt)/4 != (bits.Len64(doubt)-1)/4 {
			return true
		}
	}
	return false
}

// balance nudges the chances until each hand's expected size is about right
// (iterative proportional fitting).
func (p *posterior) balance(k *deduce.Knowledge, seats []table.Seat) {
	const passes = 2
	for range passes {
		for _, seat := range seats {
			expected, room := 0.0, float64(k.Room(seat))
			for r, dist := range p {
				if len(dist) > 1 {
					doubt := holdingOf(k.Doubtful(seat), card.Rank(r))
					for _, s := range dist {
						expected += s.chance * float64((s.of(seat) & doubt).len())
					}
				}
			}
			most := float64(k.Doubtful(seat).Len())
			factor := (room + 0.1) / (expected + 0.1) * (most - expected + 0.1) / (most - room + 0.1)
			for _, dist := range p {
				if len(dist) > 1 {
					dist.favour(seat, factor)
				}
			}
		}
	}
}

// match brings a rank's chances into line with the odds for its single cards
// (iterative proportional fitting).
func (dist distribution) match(odds *deduce.Odds, r card.Rank) distribution {
	const passes = 2
	for pass := 0; pass < passes && len(dist) > 1; pass++ {
		for suit := card.Clubs; suit <= card.Spades; suit++ {
			if dist[0].owner(suit) == 0 {
				continue
			}
			var now [table.MaxPlayers + 1]float64
			for _, s := range dist {
				now[s.owner(suit)] += s.chance
			}
			for i, s := range dist {
				dist[i].chance *= odds.Chance[card.New(r, suit)][s.owner(suit)] / now[s.owner(suit)]
			}
			if dist = dist.possible(); len(dist) == 0 {
				return nil
			}
		}
	}
	return dist
}
