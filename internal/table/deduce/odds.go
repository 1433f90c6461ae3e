package deduce

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"diplomat/card"
	"diplomat/table"
)

// DefaultNodes is the budget for odds that someone is waiting for.
const DefaultNodes = 5_000_000

// ErrNoDeal says that the answers contradict each other.
var ErrNoDeal = errors.New("no deal fits these answers")

// Odds are the chances of each card having been dealt to each seat. A chance
// is 0 or 1 only when that is proved.
type Odds struct {
	Chance [52][table.MaxPlayers + 1]float64
	Exact  bool
	// Dropped lists the events that the chances do not wholly reflect.
	Dropped []int
}

// Odds counts the deals that fit if it can, and samples them if not. If the
// budget allows neither, it leaves out the costliest facts.
func (k Knowledge) Odds(nodes int) (*Odds, error) {
	if !k.Settle() {
		return nil, ErrNoDeal
	}
	if len(k.Facts) == 0 {
		nodes = max(nodes, DefaultNodes)
	}
	b := &budget{left: nodes}
	t, exact := k.weigh(b.part(nodes-nodes/5), true)
	var dropped []int
	if t == nil {
		t, dropped = k.weighCheapest(b.part(b.left - nodes/20))
	}
	if t.deals == 0 || !exact && !k.ruleOut(t.seen(), b) {
		return nil, ErrNoDeal
	}
	odds := k.odds(t, exact, 1e-6)
	odds.Dropped = dropped
	return odds, nil
}

// weigh returns nil if the budget gives neither a count nor a good sample.
func (k *Knowledge) weigh(b *budget, byCases bool) (t *tally, exact bool) {
	// Past these, sampling is quicker, whatever the budget.
	const mostForCount, mostForFewCases = 3_000_000, 50_000
	const alwaysForCount = 40_000
	nodes := b.left
	if t = new(tally); k.count(t, b.part(min(max(nodes/5, alwaysForCount), mostForCount))) {
		return t, true
	}
	if t, ok := k.countByCases(b.part(min(nodes/20, mostForFewCases))); ok {
		return t, true
	}
	if setUp := 200 * len(k.Facts); setUp > max(b.left, 0) {
		return nil, false
	}
	s, ok := k.newSample(walkCount, nodes/20+walkCount*100, b)
	if !ok {
		return new(tally), true
	}
	// Places that the sample has not seen are a sign that few deals fit.
	if few := s.tally().seen() != k.May; few && byCases {
		if t, ok := k.countByCases(b.part(b.left / 2)); ok {
			return t, true
		}
	} else if !few && !s.promising(b) && k.count(t, b.part(min(b.left/2, 3*mostForCount))) {
		return t, true
	}
	// With no fact left to drop, the best sample that the budget buys must do.
	if s.refine(b) || len(k.Facts) == 0 {
		return s.tally(), false
	}
	return nil, false
}

// weighCheapest halves the facts until the rest can be weighed. With none left
// it always succeeds, even if that takes it past the budget.
func (k *Knowledge) weighCheapest(b *budget) (t *tally, dropped []int) {
	facts := slices.Clone(k.Facts)
	slices.SortStableFunc(facts, func(f, g *Fact) int {
		return cmp.Compare(cost(&f.formula, k.Doubtful(f.Seat)), cost(&g.formula, k.Doubtful(g.Seat)))
	})
	// However little is left, there is enough to keep a few plain facts.
	const leastNodes = 50_000
	fewer := *k
	for fewer.Facts = facts; t == nil; {
		share := &budget{max(b.left*2/3, leastNodes), b}
		if fewer.Facts = facts[:len(fewer.Facts)/2]; len(fewer.Facts) == 0 {
			share.left = DefaultNodes
		}
		t, _ = fewer.weigh(share, false)
	}
	for _, f := range facts[len(fewer.Facts):] {
		dropped = append(dropped, f.Event)
	}
	slices.Sort(dropped)
	return t, slices.Compact(dropped)
}

// Count returns exact odds for settled knowledge, or nil if they would take
// more nodes.
func (k *Knowledge) Count(nodes int) *Odds {
	if t := new(tally); k.count(t, &budget{left: nodes}) && t.deals > 0 {
		return k.odds(t, true, 0)
	}
	return nil
}

// Glance returns odds for settled knowledge that are good enough to act on:
// exact if that is cheap, and otherwise from a small sample.
func (k *Knowledge) Glance(nodes int) *Odds {
	if odds := k.Count(nodes / 2); odds != nil {
		return odds
	}
	return k.odds(k.glance(nodes/2), false, 0.01)
}

func (k *Knowledge) glance(nodes int) *tally {
	// A short walk cannot satisfy more facts than this.
	const mostFacts = 100
	latest := *k
	latest.Facts = k.Facts[max(0, len(k.Facts)-mostFacts):]
	if k.Unlocated() != 0 {
		if s, ok := latest.newSample(2, nodes, new(budget)); ok {
			return s.tally()
		}
	}
	return new(tally)
}

// odds turns a tally into chances. A sample proves nothing, so it gives every
// place that is not ruled out at least the chance least.
func (k *Knowledge) odds(t *tally, exact bool, least float64) *Odds {
	odds := &Odds{Exact: exact}
	for rest := k.dealt; rest != 0; rest &= rest - 1 {
		c := lowest(rest)
		chances, total, places := &odds.Chance[c], 0.0, 0
		for s := table.Seat(1); s <= k.players; s++ {
			if exact {
				chances[s] = t.with[c][s]
			} else if k.May[s].Has(c) {
				chances[s] = max(t.with[c][s]/max(t.deals, 1), least)
			}
			if total += chances[s]; chances[s] > 0 {
				places++
			}
		}
		for s := range chances {
			if chances[s] /= total; chances[s] == 1 && places > 1 {
				chances[s] = math.Nextafter(1, 0)
			}
		}
	}
	return odds
}

// Owner returns the seat that is proved to have a card, or 0.
func (o *Odds) Owner(c card.Card) table.Seat {
	return table.Seat(max(slices.Index(o.Chance[c][:], 1), 0))
}
