package strategy

import (
	"cmp"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// attempt is a probe of one player about one rank.
type attempt struct {
	probe
	rank   card.Rank
	target table.Seat
	// inverted asks whether they lack the cards.
	inverted, request bool
	// decoy is a card of this seat's own, or none, to name beside those it wants.
	decoy            card.Set
	now, ifYes, ifNo outcome
}

func (a *attempt) action() table.Action {
	cards := a.suits.cards(a.rank)
	if a.request {
		return lay(a.target, cards.Cards()[0])
	}
	if a.inverted {
		return ask(a.target, formula.None(cards|a.decoy))
	}
	return ask(a.target, formula.Compare(formula.CountOf(cards|a.decoy), formula.AtLeast, formula.Num(a.least)))
}

// bestAttempt passes only if it is shown a view that no deal fits.
func (t *thinker) bestAttempt(nearest int) table.Action {
	if all := t.attempts(nearest); len(all) > 0 {
		return all[0].action()
	}
	return table.Action{}
}

// attempts returns the best try at each of the nearest sets, the best first.
func (t *thinker) attempts(nearest int) (all []attempt) {
	ranks := t.nearestFirst()
	for _, r := range ranks[:min(len(ranks), nearest)] {
		rc, best := t.newRace(r), argmax[attempt]{dice: t.dice}
		for _, target := range t.holders {
			rc.aim(target)
			t.offerAttempts(rc, r, t.decoy(ranks, r, target), &best)
		}
		if best.ties > 0 {
			all = append(all, best.choice)
		}
	}
	slices.SortStableFunc(all, func(a, b attempt) int { return cmp.Compare(b.index(), a.index()) })
	return all
}

func (t *thinker) offerAttempts(rc *race, r card.Rank, decoy card.Set, best *argmax[attempt]) {
	mayAsk, inHands := questionsLeft(t.view) > 0, holdingOf(t.known.InHands, r)
	now := rc.after(&noNews, &noNews, 0)
	var tried []uint16
	for _, p := range probes {
		set := p.has(inHands) & rc.publicly
		if set&rc.privately == 0 || rc.privately&^set == 0 || slices.Contains(tried, set) {
			continue
		}
		tried = append(tried, set)
		has, lacks := likelihoodOf(set, 0), likelihoodOf(^set, 0)
		offer := func(a attempt, hasInPublic *likelihood, tell float64) {
			a.probe, a.rank, a.target, a.now = p, r, rc.target, now
			a.ifYes, a.ifNo = rc.after(&has, hasInPublic, tell), rc.after(&lacks, &lacks, tell)
			if best.offer(a, a.index()); !a.request && p.least == 1 {
				a.inverted, a.ifYes, a.ifNo = true, a.ifNo, a.ifYes
				best.offer(a, a.index())
			}
		}
		if p.suits.len() == 1 {
			offer(attempt{request: true}, &has, requestTells)
		}
		if !mayAsk {
			continue
		}
		offer(attempt{}, &has, questionTells)
		if decoy != 0 && p.least == 1 && !t.candid {
			blurred := likelihoodOf(set, t.seemsToHold(decoy))
			offer(attempt{decoy: decoy}, &blurred, decoyTells)
		}
	}
}

// index is what an attempt gains in sets for each chance that it takes of losing
// the turn, like a Gittins index. It takes the better of two plans: to ask just
// this, or after a yes to press on and guess the rest.
func (a *attempt) index() float64 {
	const (
		// An attempt also shows that the seat has no better set to go for.
		tell = 0.03
		// The table learns a little about a decoy.
		decoyCost = 0.005
	)
	// Questions are rationed, so each counts as a little more risk.
	ration := 0.03
	if a.request {
		ration = 0.01
	}
	ifYes, ifNo := a.ifYes, a.ifNo
	base, miss := ifNo.chance*ifNo.worth-a.now.worth, 1-ifYes.chance*ifYes.guess
	if a.decoy != 0 {
		base -= decoyCost
	}
	stop := base - tell + ifYes.chance*ifYes.worth
	press := base - tell*miss + ifYes.chance*ifYes.pressed()
	return max(stop/(ifNo.chance+ration), press/(miss+ration))
}
