package deduce

import (
	"diplomat/card"
	"diplomat/table"
)

// search splits the deals into cases until no fact is open, as DPLL does. It is
// the way to count when few deals fit, and to prove that none does.
type search struct {
	budget *budget
	// visit takes each case, and reports whether to go on.
	visit    func(*Knowledge) bool
	failures map[*Fact]int
	mentions [table.MaxPlayers + 1][52]int
}

// cases visits every case of settled knowledge. It reports false if visit or
// the budget stopped it.
func (k *Knowledge) cases(b *budget, visit func(*Knowledge) bool) bool {
	s := search{budget: b, visit: visit, failures: map[*Fact]int{}}
	for _, f := range k.Facts {
		s.mention(k, f)
	}
	return s.split(k)
}

// mention makes a fact's cards likelier to be split on.
func (s *search) mention(k *Knowledge, f *Fact) {
	doubt := f.About & k.Doubtful(f.Seat)
	for c := range doubt.All() {
		s.mentions[f.Seat][c] += 1000 / doubt.Len()
	}
}

func (s *search) split(k *Knowledge) bool {
	const probed = 6
	if !s.budget.spend(10 + len(k.Facts)) {
		return false
	}
	if len(k.Facts) == 0 {
		return s.visit(k)
	}
	seat, c := s.choose(k)
	for _, held := range [2]bool{true, false} {
		next := *k
		if held {
			next.Has[seat] |= c
		} else {
			next.May[seat] &^= c
		}
		if culprit := next.settle(k, probed, s.budget); culprit != nil {
			s.failures[culprit]++
		} else if !s.split(&next) {
			return false
		}
	}
	return true
}

// choose takes the fact that is nearest to decided and has failed most often
// (like dom/wdeg), and the card in it that other facts mention most.
func (s *search) choose(k *Knowledge) (table.Seat, card.Set) {
	var tightest *Fact
	var best float64
	for _, f := range k.Facts {
		doubt := (f.About & k.Doubtful(f.Seat)).Len()
		if score := float64(s.failures[f]+8) / float64(doubt*doubt*doubt); score > best {
			tightest, best = f, score
		}
	}
	doubt, mentions := tightest.About&k.Doubtful(tightest.Seat), &s.mentions[tightest.Seat]
	chosen := lowest(doubt)
	for c := range doubt.All() {
		if mentions[c] >= mentions[chosen] {
			chosen = c
		}
	}
	return tightest.Seat, card.SetOf(chosen)
}

// countByCases is [Knowledge.count] for when few deals fit.
func (k *Knowledge) countByCases(b *budget) (*tally, bool) {
	t := new(tally)
	return t, k.cases(b, func(k *Knowledge) bool { return k.count(t, b) })
}

// Impossible reports whether it can prove, within a number of nodes, that no
// deal fits.
func (k Knowledge) Impossible(nodes int) bool {
	b := &budget{left: nodes}
	if k.settle(nil, card.Deck.Len(), b.part(nodes/2)) != nil {
		return true
	}
	if _, result := k.findDeal(b.part(nodes / 2)); result != open {
		return result == fails
	}
	var t tally
	return k.count(&t, b) && t.deals == 0
}

// findDeal says whether some deal fits settled knowledge, and gives one.
func (k *Knowledge) findDeal(b *budget) (hands Hands, result verdict) {
	if k.cases(b, func(k *Knowledge) bool {
		var found bool
		if hands, found = k.deal(k.Unlocated().Cards()); found {
			result = holds
		}
		return b.spend(50) && !found
	}) {
		result = fails
	}
	return hands, result
}

// ruleOut tries to prove impossible each place where the sample never saw a
// card, and takes those that it proves out of May.
func (k *Knowledge) ruleOut(seen Hands, b *budget) bool {
	for s := table.Seat(1); s <= k.players; s++ {
		for c := range k.Doubtful(s).All() {
			if seen[s].Has(c) || !k.Doubtful(s).Has(c) || b.left < 0 {
				continue
			}
			trial, share, result := *k, b.part(b.left/4), fails
			var hands Hands
			if trial.Has[s] |= card.SetOf(c); trial.settle(k, card.Deck.Len(), share) == nil {
				hands, result = trial.findDeal(share)
			}
			switch before := *k; result {
			case holds:
				for s := range seen {
					seen[s] |= hands[s]
				}
			case fails:
				if k.May[s] &^= card.SetOf(c); k.settle(&before, card.Deck.Len(), b) != nil {
					return false
				}
			}
		}
	}
	return true
}
