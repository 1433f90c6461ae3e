package strategy

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// A bot need only rank its own attempts. A review must put a price on any
// action: the sets that it gains, with the rest of the turn played well.

// pricer prices the actions of one position, under one posterior.
type pricer struct {
	*thinker
	races [card.King + 1]*race
	now   [card.King + 1]outcome
	// agenda is how the turn is best spent: the sure sets, then a try at each near one.
	agenda []item
}

type item struct {
	action     table.Action
	rank       card.Rank
	gain, keep float64
}

// Price is what an action is expected to bring.
type Price struct {
	// Sets is the gain over passing.
	Sets float64
	// Yes is the chance of keeping the turn. It is 0 or 1 only when that is proved.
	Yes float64
	// Rank is the set that it does most for, or 0 if it does nothing for any.
	Rank card.Rank
	// Exposure is how much a "no" adds to the chance that a rival takes that set within a round.
	Exposure float64
}

// prepare starts the races. Hints need none.
func (p *pricer) prepare() {
	for _, r := range p.unclaimed().List() {
		if p.races[r] == nil {
			p.races[r] = p.newRace(r)
			p.races[r].aim(p.races[r].rivals[0])
			p.now[r] = p.races[r].after(&noNews, &noNews, 0)
		}
	}
}

// worth discounts a set that is still to be claimed, for the part of a later turn that it will use up.
func worth(o outcome) float64 { return 0.8 * o.worth }

// plan fills in the agenda.
func (p *pricer) plan() {
	p.prepare()
	sure := p.sure().List()
	slices.SortStableFunc(sure, func(a, b card.Rank) int { return int(1000 * (p.now[a].worth - p.now[b].worth)) })
	for _, r := range sure {
		p.agenda = append(p.agenda, item{p.take(r), r, 1 - worth(p.now[r]), 1})
	}
	const nearest = 4
	for _, a := range p.attempts(nearest) {
		ifNo := a.ifNo.chance*worth(a.ifNo) - worth(a.now)
		stop := item{a.action(), a.rank, ifNo + a.ifYes.chance*worth(a.ifYes), a.ifYes.chance}
		press := item{stop.action, a.rank, ifNo + a.ifYes.chance*a.ifYes.pressed(), a.ifYes.chance * a.ifYes.guess}
		if press.gain*(1-stop.keep) > stop.gain*(1-press.keep) {
			stop = press
		}
		p.agenda = append(p.agenda, stop)
	}
}

// turnWorth is the gain from working through the agenda, without one rank.
func (p *pricer) turnWorth(without card.Rank) (sets float64) {
	for _, it := range slices.Backward(p.agenda) {
		if it.rank != without {
			sets = max(sets, it.gain+it.keep*sets)
		}
	}
	return sets
}

// change is what an answer does to the race for one rank.
type change struct {
	rank        card.Rank
	ifYes, ifNo outcome
}

func (p *pricer) price(a table.Action) Price {
	switch a.Kind {
	case table.Pass:
		return Price{}
	case table.Claim:
		return Price{Sets: p.turnWorth(0), Yes: 1, Rank: a.Rank}
	}
	changes, yes := p.changes(a)
	var gainIfYes, harmIfYes, gainIfNo float64
	for _, c := range changes {
		now := worth(p.now[c.rank])
		gainIfYes, harmIfYes, gainIfNo = gainIfYes+worth(c.ifYes)-now, harmIfYes+min(0, worth(c.ifYes)-now), gainIfNo+worth(c.ifNo)-now
	}
	// After a yes one may start on the agenda, or go on from what was learnt.
	price, ifYes, mostGuessed := Price{Yes: yes}, harmIfYes+p.turnWorth(0), 0.0
	for _, c := range changes {
		rest := p.turnWorth(c.rank)
		ifYes = max(ifYes, gainIfYes+rest, gainIfYes-worth(c.ifYes)+c.ifYes.pressed()+c.ifYes.guess*rest)
		guess := max(c.ifYes.guess, c.ifNo.guess)
		if learnt := guess > 1.3*p.now[c.rank].guess; (learnt || len(changes) == 1) && guess > mostGuessed {
			price.Rank, price.Exposure, mostGuessed = c.rank, c.ifNo.danger-p.now[c.rank].danger, guess
		}
	}
	price.Sets = yes*ifYes + (1-yes)*gainIfNo
	return price
}

// changes follows both answers to a question or request through every rank that it names.
func (p *pricer) changes(a table.Action) (all []change, yes float64) {
	f := Asks(a)
	ranks := slices.DeleteFunc(p.unclaimed().List(), func(r card.Rank) bool { return f.About()&p.known.InHands&card.OfRank(r) == 0 })
	var mine, public []distribution
	for _, r := range ranks {
		mine, public = append(mine, p.races[r].mine), append(public, p.races[r].public)
	}
	myHands, publicHands := p.hands(a.Target, ranks, mine), p.hands(a.Target, ranks, public)
	// Independent ranks know nothing of hand sizes, so the hands prove nothing.
	yes, certain := proved(&p.known, a.Target, f)
	if !certain {
		yes = min(max(myHands.chance(f, 0, 0, p.known.InHands), 0.01), 0.99)
	}
	_, commonKnowledge := proved(&p.heard.public, a.Target, f)
	for _, r := range ranks {
		rc := p.races[r]
		rc.aim(a.Target)
		privateYes, privateNo := myHands.likelihoods(f, r, rc.privately, p.known.InHands)
		publicYes, publicNo := publicHands.likelihoods(f, r, rc.publicly, p.known.InHands)
		if certain {
			privateYes, privateNo = noNews, noNews
		}
		if commonKnowledge {
			publicYes, publicNo = noNews, noNews
		}
		shows := tell(a, r, p.view.Dealt())
		c := change{r, rc.after(&privateYes, &publicYes, shows), rc.after(&privateNo, &publicNo, shows)}
		if c.ifYes.chance == 0 || yes == 0 {
			c.ifYes = p.now[r]
		}
		if c.ifNo.chance == 0 || yes == 1 {
			c.ifNo = p.now[r]
		}
		all = append(all, c)
	}
	return all, yes
}

// proved returns the chance of a yes if that is plainly 0 or 1.
func proved(k *deduce.Knowledge, target table.Seat, f formula.Formula) (yes float64, ok bool) {
	if supposed := k.Suppose(target, f, false); !supposed.Settle() {
		return 1, true
	}
	supposed := k.Suppose(target, f, true)
	return 0, !supposed.Settle()
}

// Asks returns what a question or a request asks of its target.
func Asks(a table.Action) formula.Formula {
	if a.Kind == table.Lay {
		return formula.Any(card.SetOf(a.Card))
	}
	return formula.Open(a.Question)
}
