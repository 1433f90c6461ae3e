package strategy

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/posterior"
)

// particles stand for what one player may hold of some ranks: every
// combination while they are few, and otherwise a sample.
type particles []particle

type particle struct {
	hand   card.Set
	weight float64
}

// hands combines a seat's holdings, given their chances in each rank.
func hands(ranks []card.Rank, chances []posterior.Weights) particles {
	const most = 96
	// Its own dice give an action the same price, whatever was priced before it.
	all, dice := particles{{0, 1}}, Params{}.dice(0)
	for i, r := range ranks {
		var next particles
		for h, chance := range chances[i] {
			for j := 0; chance > 0 && j < len(all); j++ {
				next = append(next, particle{all[j].hand | posterior.Holding(h).Cards(r), all[j].weight * chance})
			}
		}
		if all = next; len(all) > most {
			dice.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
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
func (ps particles) likelihoods(f formula.Formula, r card.Rank, possible *posterior.Weights, inHands card.Set) (yes, no posterior.Weights) {
	for h := range posterior.Holding(posterior.Holdings) {
		if possible[h] > 0 {
			yes[h] = ps.chance(f, card.OfRank(r), h.Cards(r), inHands)
			no[h] = 1 - yes[h]
		}
	}
	return yes, no
}
