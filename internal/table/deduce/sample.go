package deduce

import (
	"math"

	"diplomat/card"
	"diplomat/table"
)

const (
	// Walks start apart, so their disagreement measures the error.
	walkCount = 16
	// goodError is the standard error at which sampling stops. It is the
	// largest of many noisy estimates, so the true error is smaller: about a
	// quarter of 0.02.
	goodError = 0.0065
	// fairError is accepted when the budget runs out.
	fairError = 0.008
)

// sample estimates the odds where they cannot be counted.
type sample struct {
	k     *Knowledge
	walks []*walk
	spent int
}

// newSample spends about that many nodes on a first look. It reports false if
// the cards cannot be dealt at all.
func (k *Knowledge) newSample(walks, nodes int, b *budget) (*sample, bool) {
	var facts [table.MaxPlayers + 1][]check
	for _, f := range k.Facts {
		facts[f.Seat] = append(facts[f.Seat], f.check())
	}
	s := &sample{k: k}
	for i := range walks {
		w, ok := newWalk(k, &facts, uint64(i+1))
		if !ok {
			return nil, false
		}
		w.warm(nodes / 3 / walks)
		s.walks = append(s.walks, w)
	}
	b.spend(nodes / 3)
	s.run(nodes-nodes/3, b)
	return s, true
}

func (s *sample) run(nodes int, b *budget) {
	for _, w := range s.walks {
		w.run(nodes / len(s.walks))
	}
	s.spent += nodes
	b.spend(nodes)
}

// needs estimates how many more nodes would bring the error down to goal.
func (s *sample) needs(goal float64) float64 {
	worst := 0.0
	for c := range s.k.Unlocated().All() {
		for seat := table.Seat(1); seat <= s.k.players; seat++ {
			var sum, squares float64
			for _, w := range s.walks {
				if w.clock == 0 {
					return math.Inf(1)
				}
				share := float64(w.held(c, seat)) / float64(w.clock)
				sum, squares = sum+share, squares+share*share
			}
			n := float64(len(s.walks))
			worst = max(worst, (squares-sum*sum/n)/(n-1)/n)
		}
	}
	return float64(s.spent) * (worst/(goal*goal) - 1)
}

// promising reports whether the budget might make the sample fair. A first
// look tends to overstate the need.
func (s *sample) promising(b *budget) bool { return s.needs(fairError) <= 1.5*float64(max(b.left, 0)) }

// refine samples until the odds are good, and reports whether they are at least
// fair. It gives up early only if there are facts to drop instead.
func (s *sample) refine(b *budget) bool {
	for b.left > 0 && s.needs(goodError) > 0 && (len(s.k.Facts) == 0 || s.promising(b)) {
		s.run(min(s.spent/2, b.left)+walkCount, b)
	}
	return s.needs(fairError) <= 0
}

// tally gives each walk that found a deal an equal say.
func (s *sample) tally() *tally {
	t := new(tally)
	for _, w := range s.walks {
		if w.clock == 0 {
			continue
		}
		t.deals++
		for c := range s.k.dealt.All() {
			for seat := table.Seat(1); seat <= s.k.players; seat++ {
				t.with[c][seat] += float64(w.held(c, seat)) / float64(w.clock)
			}
		}
	}
	return t
}

// seen returns the places where some counted deal has each card.
func (t *tally) seen() (seen Hands) {
	for c := range t.with {
		for s, deals := range t.with[c] {
			if deals > 0 {
				seen[s] |= card.SetOf(card.Card(c))
			}
		}
	}
	return seen
}
