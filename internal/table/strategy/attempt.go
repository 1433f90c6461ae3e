package strategy

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/posterior"
	"diplomat/table"
)

// Attempt is a question or request that a strong bot weighs: a probe of one player about one rank.
type Attempt struct {
	wording
	target table.Seat
	// bluff is set if the asker knows that the answer is yes.
	bluff            bool
	now, ifYes, ifNo outcome
	// Inputs describe it to the policy, and Chance is how often that picks it.
	Inputs [AttemptInputs]float32
	Chance float64
}

// wording is all of an attempt but whom it asks.
type wording struct {
	probe
	rank card.Rank
	kind table.Kind
	// inverted asks whether they lack the cards.
	inverted bool
	// decoy is a card of the asker's own, or none, to name beside those it wants.
	// The asker knows which of them an answer is about, and the table may not.
	decoy card.Set
}

func (w *wording) formula() formula.Formula {
	cards := w.suits.Cards(w.rank) | w.decoy
	switch {
	case w.inverted && w.least == 1:
		return formula.None(cards)
	case w.inverted:
		return formula.Compare(formula.CountOf(cards), formula.Less, formula.Num(w.least))
	}
	return formula.Compare(formula.CountOf(cards), formula.AtLeast, formula.Num(w.least))
}

// Action returns the attempt as it is played.
func (a *Attempt) Action() table.Action {
	if a.kind == table.Lay {
		return lay(a.target, a.suits.Cards(a.rank).Cards()[0])
	}
	return ask(a.target, a.formula())
}

// attempts lists the tries at the nearest sets, and a bluff about one more.
func (p *Position) attempts() []Attempt {
	// A set that is this much harder to guess than the nearest is not worth a look.
	const nearest, outOfReach = 3, 0.35
	ranks, guess := p.nearestFirst()
	near := 0
	for near < min(nearest, len(ranks)) && guess[ranks[near]] >= outOfReach*guess[ranks[0]] {
		near++
	}
	all := make([]Attempt, 0, 48*near)
	for _, r := range ranks[:near] {
		all = p.race(r).tries(all, p.hiddenCard(ranks[min(near, len(ranks)-1):], r))
	}
	for _, among := range [][]card.Rank{ranks[:near], ranks[near:]} {
		if own := p.hiddenCard(among, 0); own != 0 && questionsLeft(p.view) > 0 {
			all = p.race(own.Cards()[0].Rank()).bluff(all, own)
		}
	}
	for i := range all {
		p.describe(&all[i], guess[ranks[0]])
	}
	return all
}

// hiddenCard draws a card of this seat's that the table has not located, of some ranks but one.
func (p *Position) hiddenCard(among []card.Rank, except card.Rank) card.Set {
	cards := p.view.Hand() & p.heard.Public.Unlocated() & table.RanksOf(among...).Cards()
	if except != 0 {
		cards &^= card.OfRank(except)
	}
	if cards == 0 {
		return 0
	}
	return card.SetOf(pick(p.dice, cards.Cards()))
}

// tries appends the attempts whose answer this seat does not know.
func (rc *race) tries(all []Attempt, decoy card.Set) []Attempt {
	// A long shot is better turned round, and a foregone conclusion only lengthens the game.
	const longShot, foregone = 0.25, 0.95
	inHands, targets := posterior.HoldingOf(rc.Known.InHands, rc.rank), rc.likeliestTargets()
	var tried [table.MaxPlayers + 1][]uint16
	for _, pr := range probes {
		set := pr.has(inHands)
		var asked []*target
		for _, t := range targets {
			// Probes that differ only where the table knows better are the same question.
			possible, same := support(&t.chances), set&support(&rc.public.Seats[t.seat])
			if set&possible != 0 && possible&^set != 0 && !slices.Contains(tried[t.seat], same) {
				asked, tried[t.seat] = append(asked, t), append(tried[t.seat], same)
			}
		}
		for _, w := range rc.wordings(pr, decoy, len(asked)) {
			f, yes := w.formula(), set
			if w.inverted {
				yes = ^set
			}
			var shown *posterior.Weights
			for _, t := range asked {
				if chance := t.chance(yes); w.kind == table.Ask && (chance < longShot || chance > foregone) || w.decoy&^rc.heard.Public.May[t.seat] != 0 {
					continue
				}
				if shown == nil {
					shown = new(rc.shown(w.kind, &f))
				}
				all = append(all, t.attempt(w, set, shown))
			}
		}
	}
	return all
}

// wordings are the ways to put a probe.
func (rc *race) wordings(pr probe, decoy card.Set, targets int) (all []wording) {
	if targets == 0 {
		return nil
	}
	if pr.suits.Len() == 1 {
		all = append(all, wording{probe: pr, rank: rc.rank, kind: table.Lay})
	}
	for _, inverted := range []bool{false, true} {
		if w := (wording{probe: pr, rank: rc.rank, kind: table.Ask, inverted: inverted}); questionsLeft(rc.view) > 0 {
			if all = append(all, w); decoy != 0 && pr.suits.Len() == 1 {
				w.decoy = decoy
				all = append(all, w)
			}
		}
	}
	return all
}

// likeliestTargets returns the three players who are likeliest to have the cards in doubt.
func (rc *race) likeliestTargets() (targets []*target) {
	const most = 3
	doubt := posterior.HoldingOf(rc.Known.Unlocated(), rc.rank)
	var expected [table.MaxPlayers + 1]float64
	seats := holders(rc.view)
	for _, s := range seats {
		expected[s] = rc.mine.Holds(s, doubt, 1) * (1 + 0.05*rc.dice.Float64())
	}
	slices.SortFunc(seats, func(a, b table.Seat) int { return int(1e9 * (expected[b] - expected[a])) })
	for _, s := range seats[:min(most, len(seats))] {
		targets = append(targets, rc.target(s))
	}
	return targets
}

func (t *target) chance(set uint16) (sum float64) {
	for h, chance := range t.chances {
		sum += chance * float64(set>>h&1)
	}
	return sum
}

// bluff appends the question whether someone lacks a card of the asker's own.
func (rc *race) bluff(all []Attempt, own card.Set) []Attempt {
	seats := slices.DeleteFunc(holders(rc.view), func(s table.Seat) bool { return rc.heard.Public.May[s]&own == 0 })
	if len(seats) == 0 {
		return all
	}
	w := wording{probe: probe{posterior.HoldingOf(own, rc.rank), 1}, rank: rc.rank, kind: table.Ask, inverted: true}
	a := rc.target(pick(rc.dice, seats)).attempt(w, w.has(posterior.Holdings-1), new(rc.shown(w.kind, new(w.formula()))))
	a.bluff = true
	return append(all, a)
}

// attempt follows both answers. The target has what is probed for with the holdings in set.
func (t *target) attempt(w wording, set uint16, shown *posterior.Weights) Attempt {
	// The chance, to a table that suspects a decoy, that the target has that card.
	const hasDecoy = 0.15
	has, lacks := likelihoodOf(set, 0), likelihoodOf(^set, 0)
	hasInPublic := has
	if w.decoy != 0 {
		hasInPublic = likelihoodOf(set, hasDecoy)
	}
	asked := asking{target: t}
	asked.see(shown)
	a := Attempt{wording: w, target: t.seat, now: t.now, ifYes: asked.after(&has, &hasInPublic), ifNo: asked.after(&lacks, &lacks)}
	if w.inverted {
		a.ifYes, a.ifNo = a.ifNo, a.ifYes
	}
	return a
}

// Luck is roughly how many sets an answer brings over what was to be expected.
func (a *Attempt) Luck(yes bool) float64 {
	// What it is worth to be on turn for the other sets.
	const turn = 0.35
	return (flag(yes) - a.ifYes.chance) * (a.ifYes.pressed() - a.ifNo.worth + turn)
}
