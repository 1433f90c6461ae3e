package strategy

import (
	"math/bits"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// overheard is what the table has heard, and what the others chose to do.
type overheard struct {
	public deduce.Knowledge
	// asked and requested are the cards that each seat has singled out.
	asked, requested deduce.Hands
	choices          []choice
}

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

func overhear(v table.View) *overheard {
	const mostNamed = 6
	o, events := new(overheard), v.Events()
	named := make([]card.Set, len(events))
	var asks [table.MaxPlayers + 1]bool
	for i := range events {
		if e := &events[i]; e.Kind == table.Lay {
			named[i] = card.SetOf(e.Card)
			o.requested[e.Seat] |= named[i]
		} else if e.Kind == table.Ask {
			if asks[e.Seat] = true; e.Question.About().Len() <= mostNamed {
				named[i] = e.Question.About()
				// To name a whole rank singles out none of its cards.
				o.asked[e.Seat] |= named[i] & wholeRanks(^named[i])
			}
		}
	}
	choices := latestChoices(events, named, v.Seat())
	watch := func(listeners bool) func(int, *deduce.Knowledge) {
		return func(i int, k *deduce.Knowledge) {
			if ch := choices[i]; ch != nil && asks[ch.seat] == listeners && k.SettleLightly() {
				o.choices = append(o.choices, ch.knowing(k))
			}
		}
	}
	o.public = deduce.GatherPublic(v, deduce.All, watch(true))
	o.public.SettleLightly()
	// Someone who never asks a question is taken not to listen to them either.
	deduce.GatherPublic(v, func(i int) bool { return events[i].Kind == table.Lay }, watch(false))
	return o
}

// latestChoices finds the events at which others last turned to a rank. A run
// of questions that narrows down, or stays on one rank, counts once.
func latestChoices(events []table.Event, named []card.Set, self table.Seat) []*choice {
	choices, wanted := make([]*choice, len(events)), 60
	for i := len(events) - 1; i >= 0 && wanted > 0; i-- {
		if named[i] == 0 || events[i].Seat == self {
			continue
		}
		ch := &choice{seat: events[i].Seat, named: named[i], request: events[i].Kind == table.Lay}
		for i > 0 && events[i-1].Yes && (named[i]&^named[i-1] == 0 || wholeRanks(named[i-1]) == wholeRanks(ch.named)) {
			i--
		}
		choices[i], wanted = ch, wanted-1
	}
	return choices
}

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
