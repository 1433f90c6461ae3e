package strategy

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// particles stand for what one player may hold of some ranks: every
// combination while they are few, and otherwise a sample.
type particles []particle

type particle struct {
	hand   card.Set
	weight float64
}

// hands combines a seat's holdings, given the distribution of each rank.
func (t *thinker) hands(s table.Seat, ranks []card.Rank, dists []distribution) particles {
	const most = 96
	all := particles{{0, 1}}
	for i, r := range ranks {
		var next particles
		for h, chance := range dists[i].by(s) {
			for j := 0; chance > 0 && j < len(all); j++ {
				next = append(next, particle{all[j].hand | holding(h).cards(r), all[j].weight * chance})
			}
		}
		if all = next; len(all) > most {
			t.dice.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
			all = all.resampled(most)
		}
	}
	return all
}

// resampled is systematic resampling to n equal weights.
func (ps particles) resampled(n int) (kept particles) {
	step := 1 / float64(n)
	sum := step / 2
	for _, p := range ps {
		for sum += p.weight; sum >= step; sum -= step {
			kept = append(kept, particle{p.hand, step})
		}
	}
	return kept
}

// chance is that of a yes, when some cards are replaced in every hand.
func (ps particles) chance(f formula.Formula, without, with, inHands card.Set) float64 {
	var yes, no float64
	for _, p := range ps {
		if f.Eval((p.hand&^without | with) & inHands) {
			yes += p.weight
		} else {
			no += p.weight
		}
	}
	return yes / max(yes+no, 1e-12)
}

// likelihoods are those of each answer, for the possible holdings of one rank.
func (ps particles) likelihoods(f formula.Formula, r card.Rank, possible uint16, inHands card.Set) (yes, no likelihood) {
	for h := range holding(holdings) {
		if possible>>h&1 != 0 {
			yes[h] = ps.chance(f, card.OfRank(r), h.cards(r), inHands)
			no[h] = 1 - yes[h]
		}
	}
	return yes, no
}
