package strategy

import (
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// Near the end the ranks are far from independent: one answer may settle them
// all, and the standings decide which risks are worth taking. So hard plays the
// game out on each deal that fits (determinized rollouts).

// deal is one way that the cards may lie, and its weight.
type deal struct {
	hands  deduce.Hands
	weight float64
}

// deals lists the deals that fit, or returns nil if they are too many.
func (t *thinker) deals() (all []deal) {
	const mostCombinations, mostDeals = 2500, 100
	combinations, ranks := 1, t.unclaimed().List()
	for _, r := range ranks {
		if combinations *= len(t.posterior[r]); combinations > mostCombinations {
			return nil
		}
	}
	for n := range combinations {
		d := deal{t.known.Has, 1}
		for _, r := range ranks {
			s := t.posterior[r][n%len(t.posterior[r])]
			d.weight, n = d.weight*s.chance, n/len(t.posterior[r])
			for _, seat := range t.holders {
				d.hands[seat] |= s.of(seat).cards(r)
			}
		}
		if t.known.Fits(&d.hands) {
			all = append(all, d)
		}
	}
	if len(all) > mostDeals {
		return nil
	}
	return all
}

// playOut chooses the request that wins most often, if few enough deals fit.
func (t *thinker) playOut() (Plan, bool) {
	const mostUnlocated, mostFacts, longShot = 8, 8, 0.25
	if t.known.Unlocated().Len() > mostUnlocated {
		return Plan{}, false
	}
	deals, total := t.deals(), 0.0
	for _, d := range deals {
		total += d.weight
	}
	start := playout{public: t.heard.public, live: t.unclaimed()}
	start.public.Facts = start.public.Facts[:min(len(start.public.Facts), mostFacts)]
	for s := range start.sets {
		start.sets[s] = t.view.Sets(table.Seat(s)).Len()
	}
	best := argmax[Plan]{dice: t.dice}
	for _, s := range t.holders {
		for c := range t.known.Doubtful(s).All() {
			var likeliest deal
			yes, worth := 0.0, 0.0
			for _, d := range deals {
				if d.hands[s].Has(c) {
					if yes += d.weight / total; d.weight > likeliest.weight {
						likeliest = d
					}
				}
			}
			if yes < longShot {
				continue
			}
			for i, d := range deals {
				p := start
				p.hands = &deals[i].hands
				worth += d.weight / total * p.run(t.view.Seat(), s, c, &likeliest.hands)
			}
			best.offer(Plan{lay(s, c), Endgame, c.Rank(), yes}, worth+0.001*yes)
		}
	}
	return best.choice, best.ties > 0
}
