package deduce

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"diplomat/card"
	"diplomat/table"
)

// walk is a Metropolis chain over deals. It passes cards round between hands,
// and may break facts for a while, which lets it cross between deals that are
// far apart. Only the time that it spends on deals that fit is counted, and
// there it is uniform.
type walk struct {
	k     *Knowledge
	facts *[table.MaxPlayers + 1][]check
	cards []card.Card
	// pools are where the cards of a step come from.
	pools  [poolCount][]card.Card
	random rand.PCG

	hands  Hands
	owner  [52]table.Seat
	broken [table.MaxPlayers + 1][]bool
	faults [table.MaxPlayers + 1]int
	fault  int
	// leniency is the chance of accepting each further broken fact.
	leniency float64
	flips    []flip

	clock int // steps spent on deals that fit
	since [52]int
	time  [52][table.MaxPlayers + 1]int
}

const poolCount = 128

type flip struct {
	seat table.Seat
	fact int
}

// newWalk reports false if the cards cannot be dealt at all.
func newWalk(k *Knowledge, facts *[table.MaxPlayers + 1][]check, seed uint64) (w *walk, ok bool) {
	w = &walk{k: k, facts: facts, cards: k.Unlocated().Cards(), leniency: 0.5}
	w.random.Seed(seed*0x9e3779b97f4a7c15, seed)
	rand.New(&w.random).Shuffle(len(w.cards), func(i, j int) { w.cards[i], w.cards[j] = w.cards[j], w.cards[i] })
	if w.hands, ok = k.deal(w.cards); !ok {
		return nil, false
	}
	w.fillPools()
	for s, hand := range w.hands {
		for c := range hand.All() {
			w.owner[c] = table.Seat(s)
		}
		w.broken[s] = make([]bool, len(facts[s]))
		for i, f := range facts[s] {
			if fits, _ := f.fits(hand); !fits {
				w.broken[s][i] = true
				w.faults[s]++
				w.fault++
			}
		}
	}
	return w, true
}

// fillPools gives up to half of the steps to the cards of small facts. A hand
// that must have a or b seldom changes one for the other by blind luck.
func (w *walk) fillPools() {
	const small, poolsEach = 8, 6
	var groups [][]card.Card
	for _, f := range w.k.Facts {
		if doubt := f.About & w.k.Doubtful(f.Seat); doubt.Len() > 1 && doubt.Len() <= small {
			groups = append(groups, doubt.Cards())
		}
	}
	for i := range w.pools {
		if w.pools[i] = w.cards; i < min(poolsEach*len(groups), poolCount/2) {
			w.pools[i] = groups[i%len(groups)]
		}
	}
}

// warm finds a leniency at which about half of the steps fit, and then starts
// the count afresh.
func (w *walk) warm(nodes int) {
	const rounds, strictest = 32, 0.01
	for round := range rounds {
		before := w.clock
		if steps := w.run(nodes / rounds); 2*(w.clock-before) < steps {
			w.leniency = max(w.leniency*(0.75+0.15*float64(round)/rounds), strictest)
		} else {
			w.leniency = min(w.leniency*1.1, 0.5)
		}
	}
	w.clock, w.since = 0, [52]int{}
	clear(w.time[:])
}

func (w *walk) run(nodes int) (steps int) {
	threshold := uint64(w.leniency * math.MaxUint64)
	for work := 2 * nodes; work > 0; steps++ {
		if work -= w.step(threshold); w.fault == 0 {
			w.clock++
		}
	}
	return steps
}

// step proposes that a ring of cards in different hands each go to the next
// one's owner, and returns the work done in halves of a node. Most rings are swaps, but some deals
// are reached only by longer ones.
func (w *walk) step(threshold uint64) (work int) {
	random := w.random.Uint64()
	length, pool := 2, w.pools[random>>3%poolCount]
	if random%8 == 0 {
		length = min(3+bits.TrailingZeros64(random>>3)/2, int(w.k.players))
		random, pool = w.random.Uint64(), w.cards
	}
	var ring [table.MaxPlayers + 1]card.Card
	var owners uint
	for i := range length {
		var index uint64
		index, random = bits.Mul64(random, uint64(len(pool)))
		ring[i] = pool[index]
		s := w.owner[ring[i]]
		if owners>>s&1 != 0 || i > 0 && !w.k.May[s].Has(ring[i-1]) {
			return 2
		}
		owners |= 1 << s
	}
	if ring[length] = ring[0]; !w.k.May[w.owner[ring[0]]].Has(ring[length-1]) {
		return 2
	}
	ok, work := w.tolerates(ring[:length+1], threshold)
	if ok {
		w.pass(ring[:length+1])
	}
	return work
}

// tolerates draws how many more facts may break, and stops as soon as too many
// have. The ring ends with its first card.
func (w *walk) tolerates(ring []card.Card, threshold uint64) (ok bool, work int) {
	allowed, work := 0, 5
	for len(w.k.Facts) > 0 && w.random.Uint64() < threshold {
		allowed++
	}
	mendable := 0
	for _, c := range ring[1:] {
		mendable += w.faults[w.owner[c]]
	}
	w.flips = w.flips[:0]
	for i, given := range ring[1:] {
		s, moved := w.owner[given], card.SetOf(given, ring[i])
		for j, broken := range w.broken[s] {
			f := &w.facts[s][j]
			if broken {
				mendable--
			}
			if f.about&moved == 0 {
				continue
			}
			fits, effort := f.fits(w.hands[s] ^ moved)
			if work += effort; fits != broken {
				continue
			}
			if w.flips = append(w.flips, flip{s, j}); broken {
				allowed++
			} else if allowed--; allowed+mendable < 0 {
				return false, work
			}
		}
	}
	return allowed >= 0, work
}

func (w *walk) pass(ring []card.Card) {
	first := w.owner[ring[0]]
	for i, c := range ring[:len(ring)-1] {
		from, to := w.owner[c], w.owner[ring[i+1]]
		if i == len(ring)-2 {
			to = first
		}
		w.time[c][from] += w.clock - w.since[c]
		w.owner[c], w.since[c] = to, w.clock
		w.hands[from] ^= card.SetOf(c)
		w.hands[to] ^= card.SetOf(c)
	}
	for _, f := range w.flips {
		change := 1
		if w.broken[f.seat][f.fact] {
			change = -1
		}
		w.broken[f.seat][f.fact] = change > 0
		w.faults[f.seat] += change
		w.fault += change
	}
}

// held returns for how many counted steps a seat has had a card.
func (w *walk) held(c card.Card, s table.Seat) int {
	if w.owner[c] == s {
		return w.time[c][s] + w.clock - w.since[c]
	}
	return w.time[c][s]
}
