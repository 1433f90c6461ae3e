package strategy

import (
	"cmp"
	"math"
	"slices"

	"diplomat/card"
	"diplomat/table"
)

// attempt is a probe of one player about one rank.
type attempt struct {
	probe
	rank   card.Rank
	target table.Seat
	chance float64
}

// bestAttempt returns the best try at one of the nearest sets, and what it gains
// in sets for each chance that it takes of losing the turn.
func (t *thinker) bestAttempt() (Plan, float64) {
	const nearest = 2
	ranks := t.unclaimed().List()
	var guess [card.King + 1]float64
	for _, r := range ranks {
		guess[r] = t.posterior[r].likeliest() * (1 + 1e-6*t.dice.Float64())
	}
	slices.SortFunc(ranks, func(a, b card.Rank) int { return cmp.Compare(guess[b], guess[a]) })
	best := argmax[attempt]{dice: t.dice}
	for _, r := range ranks[:min(len(ranks), nearest)] {
		t.offerAttempts(r, &best)
	}
	if best.ties == 0 {
		return Plan{}, 0
	}
	a := best.choice
	if a.isRequest() {
		return Plan{lay(a.target, a.suits.cards(a.rank).Cards()[0]), Attempt, a.rank, a.chance}, best.score
	}
	return Plan{ask(a.target, a.formula(a.rank)), Attempt, a.rank, a.chance}, best.score
}

// offerAttempts assumes the worst: that an attempt shows everyone what this
// seat holds of the rank.
func (t *thinker) offerAttempts(r card.Rank, best *argmax[attempt]) {
	me, public := t.view.Seat(), prior(&t.heard.public, r)
	exposed := slices.DeleteFunc(slices.Clone(public), func(s split) bool { return s.of(me) != holdingOf(t.view.Dealt(), r) })
	mayAsk, inHands := questionsLeft(t.view) > 0, holdingOf(t.known.InHands, r)
	rc := t.newRace(r)
	rc.start(public, t.holders[0])
	now := rc.after(math.MaxUint16)
	for _, target := range t.holders {
		rc.start(exposed, target)
		var tried []uint16
		for _, p := range probes {
			yes := p.among(inHands).yes & rc.publicly
			settled := yes&rc.privately == 0 || rc.privately&^yes == 0
			if settled || !mayAsk && !p.isRequest() || slices.Contains(tried, yes) {
				continue
			}
			tried = append(tried, yes)
			ifYes := rc.after(yes)
			best.offer(attempt{p, r, target, ifYes.chance}, gain(now, ifYes, rc.after(^yes), p.isRequest()))
		}
	}
}

// gain is the better of two plans: to ask just this, or after a yes to press on
// and guess the rest. Like a Gittins index, it is counted per risk to the turn.
func gain(now, ifYes, ifNo outcome, request bool) float64 {
	const (
		// An attempt also shows that the seat has no better set to go for.
		tell = 0.05
		// What a set is still worth after a wrong guess at it.
		afterMiss = 0.8
	)
	// Questions are rationed, so each counts as a little more risk.
	ration := 0.05
	if request {
		ration = 0.01
	}
	base, miss := ifNo.chance*ifNo.worth-now.worth, 1-ifYes.chance*ifYes.guess
	stop := base - tell + ifYes.chance*ifYes.worth
	press := base - tell*miss + ifYes.chance*(ifYes.guess+(1-ifYes.guess)*afterMiss*ifYes.worth)
	return max(stop/(ifNo.chance+ration), press/(miss+ration))
}
