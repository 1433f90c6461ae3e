package strategy

import (
	"math"
	"math/bits"

	"diplomat/card"
	"diplomat/internal/deduce"
	"diplomat/table"
)

// Players give their hands away in two ways: they seldom name a card that they
// hold, and they go for the set that is nearest. How far each player keeps to
// these habits is judged afresh from their play in this game.

// choice is a moment at which another player chose a rank to go for.
type choice struct {
	seat  table.Seat
	named card.Set
	kind  table.Kind
	// inHands and distance are as that player could know them then.
	inHands  card.Set
	distance [52]uint8
}

// A distance is about three times the logarithm of the number of guesses.
const distances = 12

var distanceAmong = [table.MaxPlayers + 1]uint8{0, 0, 2, 3, 4, 5, 5, 6, 6}

// overheard is what the table has heard, and what others chose on hearing it.
type overheard struct {
	// public is known to all who listen, and laid even to those who ignore
	// questions.
	public, laid deduce.Knowledge
	// asks is set for players who have asked a question, and so surely listen.
	asks    [table.MaxPlayers + 1]bool
	named   [table.Lay + 1]deduce.Hands
	choices []choice
}

func overhear(v table.View) (o *overheard, ok bool) {
	const mostChoices, mostNamed = 60, 6
	o = new(overheard)
	events := v.Events()
	named := make([]card.Set, len(events))
	for i := range events {
		e := &events[i]
		o.asks[e.Seat] = o.asks[e.Seat] || e.Kind == table.Ask
		if e.Kind == table.Lay {
			named[i] = card.SetOf(e.Card)
		} else if e.Kind == table.Ask && e.Question.About().Len() <= mostNamed {
			named[i] = e.Question.About()
		}
		for c := range named[i].All() {
			// To name a whole rank says nothing about any one card.
			if card.OfRank(c.Rank())&^named[i] != 0 {
				o.named[e.Kind][e.Seat] |= card.SetOf(c)
			}
		}
	}
	chosen := chosenCards(events, named, v.Seat(), mostChoices)
	watch := func(listeners bool) func(int, *deduce.Knowledge) {
		return func(i int, k *deduce.Knowledge) {
			if chosen[i].named != 0 && o.asks[events[i].Seat] == listeners && k.SettleLightly() {
				o.choices = append(o.choices, newChoice(events[i].Seat, chosen[i].named, chosen[i].kind, k))
			}
		}
	}
	o.public = deduce.GatherPublic(v, deduce.All, watch(true))
	o.laid = deduce.GatherPublic(v, func(i int) bool { return events[i].Kind == table.Lay }, watch(false))
	return o, o.public.SettleLightly() && o.laid.SettleLightly()
}

// chosenCards marks the latest events at which others turned to a new rank. A
// run of questions that narrows down counts once, as a choice of its last cards.
func chosenCards(events []table.Event, named []card.Set, self table.Seat, most int) []pointer {
	chosen := make([]pointer, len(events))
	for i := len(events) - 1; i >= 0 && most > 0; i-- {
		if named[i] == 0 || events[i].Seat == self {
			continue
		}
		last, kind := named[i], events[i].Kind
		for i > 0 && events[i-1].Yes && named[i-1] != 0 && (named[i]&^named[i-1] == 0 || wholeRanks(named[i-1]) == wholeRanks(last)) {
			i--
		}
		chosen[i], most = pointer{last, kind}, most-1
	}
	return chosen
}

func wholeRanks(cards card.Set) card.Set {
	return (cards | cards>>1 | cards>>2 | cards>>3) & card.OfSuit(card.Clubs) * (holdings - 1)
}

func newChoice(seat table.Seat, named card.Set, kind table.Kind, k *deduce.Knowledge) choice {
	ch := choice{kind: kind, seat: seat, named: named, inHands: k.InHands}
	var places [52]uint8
	for s, may := range k.May {
		if s != int(seat) {
			for c := range (may & k.InHands).All() {
				places[c]++
			}
		}
	}
	for c, n := range places {
		ch.distance[c] = distanceAmong[n]
	}
	return ch
}

// distances says how far the set was for the chooser, by what they hold.
func (ch *choice) distances(r card.Rank) (far [holdings]uint8) {
	for h := holdings - 2; h >= 0; h-- {
		suit := bits.TrailingZeros(^uint(h))
		far[h] = min(far[h|1<<suit]+ch.distance[int(card.New(r, card.Clubs))+suit], distances-1)
	}
	return far
}

// readNames makes players less likely to hold the cards that they named, unless
// they have been caught at it.
func (t *thinker) readNames() {
	p, o, k, seats := &t.picture, t.heard, t.known, t.seats
	for _, s := range seats {
		for kind, all := range o.named {
			named := all[s]
			if kind == int(table.Ask) {
				named &^= o.named[table.Lay][s]
			}
			caught, checked := (named & k.Has[s]).Len(), (named &^ k.Doubtful(s)).Len()
			factor := min(1, (float64(caught)+[]float64{0, t.AskName, t.NamePrior}[kind]*0.3)/(float64(checked)/float64(k.Players())+0.3))
			for c := range (named & k.Doubtful(s)).All() {
				var factors [holdings]float64
				for h := range factors {
					if factors[h] = 1; h>>c.Suit()&1 != 0 {
						factors[h] = factor
					}
				}
				p[c.Rank()].weigh(s, &factors)
				p[c.Rank()].normalise()
			}
		}
	}
}

// readChoices weighs the splits by how well they explain the others' choices.
func (t *thinker) readChoices() {
	choices := t.heard.choices
	// Each player either mostly takes the nearest set, or mostly does not.
	steady, erratic := t.Steady, 0.1
	var doubts [table.MaxPlayers + 1][table.Lay + 1]float64
	for s := range doubts {
		doubts[s][table.Ask] = t.AskDoubt
	}
	for i := range choices {
		ch := &choices[i]
		isSteady := 1 / (1 + math.Exp(doubts[ch.seat][ch.kind]-t.TrustPrior))
		fit := t.readChoice(ch, isSteady*steady+(1-isSteady)*erratic)
		doubts[ch.seat][ch.kind] += math.Log((erratic*fit + 1 - erratic) / (steady*fit + 1 - steady))
	}
}

// passedOver is how likely a set is to be left for one that is nearer by lead.
func passedOver(lead int) float64 {
	switch {
	case lead > 0:
		return 1
	case lead == 0:
		return 0.6
	case lead == -1:
		return 0.15
	}
	return 0.02
}

// readChoice takes a choice to be of the nearest set with the chance trust, and
// otherwise blind. It returns how many times better the first explains it.
func (t *thinker) readChoice(ch *choice, trust float64) (fit float64) {
	p := &t.picture
	type rival struct {
		rank   card.Rank
		far    [holdings]uint8
		chance [distances]float64 // of being at each distance
		beaten [distances]float64 // by a set at each distance
	}
	var store [card.King]rival
	rivals, named := store[:0], 0.0
	var allBeaten, chosenAt [distances]float64
	for d := range allBeaten {
		allBeaten[d] = 1
	}
	for r := card.Ace; r <= card.King; r++ {
		if card.OfRank(r)&ch.inHands == 0 {
			continue
		}
		rivals = append(rivals, rival{rank: r, far: ch.distances(r)})
		rv := &rivals[len(rivals)-1]
		for _, s := range p[r] {
			rv.chance[rv.far[s.of(ch.seat)]] += s.chance
		}
		for own, chance := range rv.chance {
			for d := 0; chance > 0 && d < distances; d++ {
				rv.beaten[d] += chance * passedOver(own-d)
			}
		}
		for d, beaten := range rv.beaten {
			allBeaten[d] *= beaten
		}
	}
	share := func(rv *rival, d int) float64 {
		if card.OfRank(rv.rank)&ch.named == 0 {
			return 0
		}
		return allBeaten[d] / rv.beaten[d]
	}
	for i := range rivals {
		if rv := &rivals[i]; card.OfRank(rv.rank)&ch.named != 0 {
			named++
			for d, chance := range rv.chance {
				chosenAt[d] += chance * share(rv, d)
				fit += chance * share(rv, d)
			}
		}
	}
	if named == 0 {
		return 1
	}
	blind := named / float64(len(rivals))
	for i := range rivals {
		rv := &rivals[i]
		if len(p[rv.rank]) == 1 {
			continue
		}
		var otherAt, likelihood [distances]float64
		for d := range otherAt {
			otherAt[d] = max(0, chosenAt[d]-rv.chance[d]*share(rv, d)) / rv.beaten[d]
		}
		for own, chance := range rv.chance {
			if chance > 0 {
				likelihood[own] = share(rv, own)
				for d, other := range otherAt {
					likelihood[own] += other * passedOver(own-d)
				}
			}
		}
		var factors [holdings]float64
		for h, own := range rv.far {
			factors[h] = trust*likelihood[own] + (1-trust)*blind
		}
		p[rv.rank].weigh(ch.seat, &factors)
		p[rv.rank].normalise()
	}
	return fit / blind
}

type pointer struct {
	named card.Set
	kind  table.Kind
}
