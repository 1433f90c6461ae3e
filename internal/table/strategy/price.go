package strategy

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// A bot need only choose among its own attempts. Advice must put a price on any
// action: the sets that it gains, with the rest of the turn played well.

// Pricer prices the actions of a position.
type Pricer struct {
	*Position
	// Best is what [Hard] is likeliest to do, of the attempts whose yes brings a set nearer. It is a pass only if no deal fits.
	Best table.Action
	// agenda is how the turn is best spent: the sure sets, then a try at each near one.
	agenda []plan
}

// plan is a try at one set: what it gains, and the chance that the turn goes on after it.
type plan struct {
	rank       card.Rank
	gain, keep float64
}

// Price is what an action is expected to bring.
type Price struct {
	// Sets is the gain over passing.
	Sets float64
	// Yes is the chance of keeping the turn. It is 0 or 1 only when that is proved.
	Yes float64
	// Advances says that some answer brings the set of Rank clearly nearer.
	Advances bool
	// Effect is on the set that it does most for. Its Rank is 0 if it names no card of any that is left.
	Effect
}

// Effect is what an action would do to the race for one rank.
type Effect struct {
	Rank             card.Rank
	Now, IfYes, IfNo Outlook
}

// Outlook is how the race for a rank stands.
type Outlook struct {
	// Guess is the seat's chance of guessing how the whole set lies, and
	// RivalGuess that of the best-placed rival.
	Guess, RivalGuess float64
	// Mine and Public are what the seat believes, and what the table does.
	Mine, Public *posterior.Rank

	outcome outcome
}

// Exposure is what the action adds to the best-placed rival's guess, over both answers.
func (p Price) Exposure() float64 {
	return p.Yes*p.IfYes.RivalGuess + (1-p.Yes)*p.IfNo.RivalGuess - p.Now.RivalGuess
}

// worth discounts a set that is still to be claimed, for the part of a later turn that it will use up.
func worth(o outcome) float64 { return 0.8 * o.worth }

// Pricer plans the turn of the seat, which must be the one to play.
func (p *Position) Pricer() *Pricer {
	pr := &Pricer{Position: p}
	for _, r := range p.Sure().List() {
		pr.agenda = append(pr.agenda, plan{r, 1 - worth(p.race(r).now), 1})
	}
	// Bluffs and waiting moves are there to be played now and then, which advice cannot say.
	all := p.Attempts()
	if advancing := slices.DeleteFunc(slices.Clone(all), func(a Attempt) bool {
		return a.bluff || a.ifYes.guess < min(1.15*a.now.guess, 0.95)
	}); len(advancing) > 0 {
		all = advancing
	} else {
		all = slices.DeleteFunc(all, func(a Attempt) bool { return a.bluff })
	}
	if len(all) > 0 {
		pr.Best = Favourite(all).Action()
	}
	for len(all) > 0 {
		next := planOf(Favourite(all))
		pr.agenda, all = append(pr.agenda, next), slices.DeleteFunc(all, func(a Attempt) bool { return a.rank == next.rank })
	}
	if a, ok := p.Obvious(); ok {
		pr.Best = a
	}
	return pr
}

// planOf takes the better of stopping after a yes, and pressing on to guess the rest.
func planOf(a *Attempt) plan {
	ifNo := a.ifNo.chance*worth(a.ifNo) - worth(a.now)
	stop := plan{a.rank, ifNo + a.ifYes.chance*worth(a.ifYes), a.ifYes.chance}
	press := plan{a.rank, ifNo + a.ifYes.chance*a.ifYes.pressed(), a.ifYes.chance * a.ifYes.guess}
	if press.gain*(1-stop.keep) > stop.gain*(1-press.keep) {
		return press
	}
	return stop
}

// turnWorth is the gain from working through the agenda, without one rank.
func (pr *Pricer) turnWorth(without card.Rank) (sets float64) {
	for _, next := range slices.Backward(pr.agenda) {
		if next.rank != without {
			sets = max(sets, next.gain+next.keep*sets)
		}
	}
	return sets
}

// Price prices any legal action.
func (pr *Pricer) Price(a table.Action) Price {
	switch a.Kind {
	case table.Pass:
		return Price{}
	case table.Claim:
		return Price{Sets: pr.turnWorth(0), Yes: 1}
	}
	effects, yes := pr.effects(a)
	var gainIfYes, harmIfYes, gainIfNo float64
	for _, e := range effects {
		now, ifYes := worth(e.Now.outcome), worth(e.IfYes.outcome)
		gainIfYes, harmIfYes, gainIfNo = gainIfYes+ifYes-now, harmIfYes+min(0, ifYes-now), gainIfNo+worth(e.IfNo.outcome)-now
	}
	// After a yes one may start on the agenda, or go on from what was learnt.
	price, ifYes, furthest := Price{Yes: yes}, harmIfYes+pr.turnWorth(0), 0.0
	for _, e := range effects {
		rest, after := pr.turnWorth(e.Rank), e.IfYes.outcome
		ifYes = max(ifYes, gainIfYes+rest, gainIfYes-worth(after)+after.pressed()+after.guess*rest)
		guess := max(e.IfYes.Guess, e.IfNo.Guess)
		advances := guess > 1.3*e.Now.Guess
		if far := guess + flag(advances); far > furthest {
			price.Effect, price.Advances, furthest = e, advances || len(effects) == 1, far
		}
	}
	price.Sets = yes*ifYes + (1-yes)*gainIfNo
	return price
}

// effects follows both answers to a question or request through every rank that it names.
func (pr *Pricer) effects(a table.Action) (all []Effect, yes float64) {
	f, inHands := tells.Asks(a), pr.Known.InHands
	ranks := (posterior.RanksOf(f.About()&inHands) & pr.Unclaimed()).List()
	var mine, public []posterior.Weights
	for _, r := range ranks {
		mine, public = append(mine, pr.race(r).target(a.Target).chances), append(public, pr.race(r).public.Chances(a.Target))
	}
	myHands, publicHands := hands(ranks, mine), hands(ranks, public)
	// Ranks taken one at a time know little of hand sizes, so the hands prove nothing.
	yes, certain := proved(&pr.Known, a.Target, f)
	if !certain {
		yes = min(max(myHands.chance(f, 0, 0, inHands), 0.01), 0.99)
	}
	_, commonKnowledge := proved(&pr.heard.Public, a.Target, f)
	for i, r := range ranks {
		rc := pr.race(r)
		privateYes, privateNo := myHands.likelihoods(f, r, &mine[i], inHands)
		publicYes, publicNo := publicHands.likelihoods(f, r, &public[i], inHands)
		if certain {
			privateYes, privateNo = noNews, noNews
		}
		if commonKnowledge {
			publicYes, publicNo = noNews, noNews
		}
		t, shown := rc.target(a.Target), rc.public.Seats[rc.me]
		if tells.SinglesOut(f.About() & inHands) {
			// An action is charged for what it shows, but earns nothing for fooling one reader, whom real rivals need not resemble.
			if read := rc.shown(a.Kind, &f); t.seeing(&read).after(&noNews, &noNews).worth < rc.now.worth {
				shown = read
			}
		}
		now := Outlook{rc.now.guess, rc.now.rival, rc.mine, rc.public, rc.now}
		e := Effect{r, now, now, now}
		if yes > 0 {
			e.IfYes = t.outlook(&shown, &privateYes, &publicYes)
		}
		if yes < 1 {
			e.IfNo = t.outlook(&shown, &privateNo, &publicNo)
		}
		all = append(all, e)
	}
	return all, yes
}

func (t *target) outlook(shown, private, public *posterior.Weights) Outlook {
	o, mine, theirs := t.seeing(shown).after(private, public), *t.mine, *t.public
	if o.chance > 0 {
		mine.Seats[t.seat] = mine.Seats[t.seat].Times(private)
		theirs.Seats[t.me], theirs.Seats[t.seat] = *shown, theirs.Seats[t.seat].Times(public)
	}
	return Outlook{o.guess, o.rival, &mine, &theirs, o}
}

// proved returns the chance of a yes if that is plainly 0 or 1.
func proved(k *deduce.Knowledge, target table.Seat, f formula.Formula) (yes float64, ok bool) {
	if supposed := k.Suppose(target, f, false); !supposed.Settle() {
		return 1, true
	}
	supposed := k.Suppose(target, f, true)
	return 0, !supposed.Settle()
}
