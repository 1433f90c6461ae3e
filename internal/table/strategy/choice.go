package strategy

import (
	"math/bits"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// choice is a moment at which another player turned to a rank.
type choice struct {
	seat table.Seat
	// named are the cards that it came down to, in a request or a question.
	named   card.Set
	request bool
	// inHands and distance are as they were in public then.
	inHands  card.Set
	distance [52]uint8
}

// A distance is about three times the logarithm of a number of guesses, so the
// distances of a set's missing cards add up.
const distances = 12

var distanceAmong = [table.MaxPlayers + 1]uint8{0, 0, 2, 3, 4, 5, 5, 6, 6}

// wholeRanks returns all four cards of each rank that has one of the cards.
func wholeRanks(cards card.Set) card.Set {
	return ((cards | cards>>1 | cards>>2 | cards>>3) & card.OfSuit(card.Clubs)) * (holdings - 1)
}

func (ch choice) knowing(k *deduce.Knowledge) choice {
	var places [52]uint8
	for s, may := range k.May {
		if s != int(ch.seat) {
			for c := range (may & k.InHands).All() {
				places[c]++
			}
		}
	}
	for c, n := range places {
		ch.distance[c] = distanceAmong[n]
	}
	ch.inHands = k.InHands
	return ch
}

// distances says how far a set was for the chooser, by what they hold.
func (ch *choice) distances(r card.Rank) (far [holdings]uint8) {
	for h := holdings - 2; h >= 0; h-- {
		missing := card.Suit(bits.TrailingZeros(^uint(h)))
		far[h] = min(far[h|1<<missing]+ch.distance[card.New(r, missing)], distances-1)
	}
	return far
}

func (ch *choice) leadsTo(named card.Set) bool {
	return named&^ch.named == 0 || wholeRanks(named) == wholeRanks(ch.named)
}

// stop is the moment at which another player last ended a turn.
type stop struct {
	seat   table.Seat
	known  deduce.Knowledge
	counts [card.King + 1]*[holdings]float64
}

// splits counts those that the player then had to choose among, by their holding.
func (s *stop) splits(r card.Rank) *[holdings]float64 {
	if s.counts[r] == nil {
		s.counts[r] = new([holdings]float64)
		for _, split := range prior(&s.known, r) {
			s.counts[r][split.of(s.seat)]++
		}
	}
	return s.counts[r]
}
