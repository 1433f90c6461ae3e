package strategy

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// Appraisal is how a position looks from one seat, for hints and reviews. It
// looks twice: by the answers alone, and with the others' choices read as well.
type Appraisal struct{ plain, read *pricer }

// Appraise looks at a view whose events the observer has heard. It returns nil
// if no deal fits. The result holds until the observer hears more.
func Appraise(v table.View, heard *Observer, params Params) *Appraisal {
	plain := newThinker(v, heard, params)
	if plain == nil || !plain.formPosterior(params.nodes()) {
		return nil
	}
	read := *plain
	for r, dist := range plain.posterior {
		read.posterior[r] = slices.Clone(dist)
	}
	read.read()
	return &Appraisal{&pricer{thinker: plain}, &pricer{thinker: &read}}
}

// Known returns what the seat can prove.
func (ap *Appraisal) Known() deduce.Knowledge { return ap.plain.known }

// Sure returns the unclaimed sets whose cards are all located.
func (ap *Appraisal) Sure() table.Ranks { return ap.plain.sure() }

// Places returns the seats that may hold a card.
func (ap *Appraisal) Places(c card.Card) (seats []table.Seat) {
	for _, s := range ap.plain.posterior[c.Rank()] {
		seats = append(seats, s.owner(c.Suit()))
	}
	slices.Sort(seats)
	return slices.Compact(seats)
}

// Chance returns that of a seat having been dealt at least so many of some
// cards of one rank: by the answers alone, and with the choices read.
func (ap *Appraisal) Chance(s table.Seat, cards card.Set, least int) (plain, read float64) {
	r := cards.Cards()[0].Rank()
	set := probe{holdingOf(cards, r), least}.has(holdings - 1)
	byAnswers, byChoices := ap.plain.posterior[r].by(s), ap.read.posterior[r].by(s)
	for h := range holdings {
		if set>>h&1 != 0 {
			plain, read = plain+byAnswers[h], read+byChoices[h]
		}
	}
	return plain, read
}

// Best returns what [Hard] would do.
func (ap *Appraisal) Best() table.Action {
	if a, ok := claim(ap.read.view); ok {
		return a
	}
	if sure := ap.Sure(); sure != 0 {
		// A set that is partly on the table comes first.
		return ap.read.take(slices.MaxFunc(sure.List(), func(a, b card.Rank) int {
			return (card.OfRank(a) & ap.read.view.Table()).Len() - (card.OfRank(b) & ap.read.view.Table()).Len()
		}))
	}
	return ap.read.bestAttempt(hardLooksAt)
}

// Verdict compares an action with the best that could be found.
type Verdict struct {
	// Played and Instead are the prices of the action and of Better, by the answers alone.
	Played, Instead Price
	Better          table.Action
	// Cost is how many sets Better is expected to gain over the action. It is
	// the lesser of the two looks, so no one is blamed for reading the others'
	// choices, or for ignoring them.
	Cost float64
}

// Judge prices an action of the seat whose turn it is.
func (ap *Appraisal) Judge(played table.Action) Verdict {
	if ap.plain.agenda == nil {
		ap.plain.plan()
		ap.read.plan()
	}
	v, read := Verdict{Played: ap.plain.price(played)}, ap.read.price(played)
	candidates := slices.Concat(ap.plain.agenda, ap.read.agenda)
	if ap.Sure() != 0 {
		// Nothing beats taking a sure set first.
		candidates = candidates[:1]
	}
	for i, it := range candidates {
		if slices.ContainsFunc(candidates[:i], func(earlier item) bool { return earlier.action.String() == it.action.String() }) {
			continue
		}
		instead := ap.plain.price(it.action)
		cost := min(min(instead.Sets, ap.plain.turnWorth(0))-v.Played.Sets, min(ap.read.price(it.action).Sets, ap.read.turnWorth(0))-read.Sets)
		if cost > v.Cost {
			v.Instead, v.Better, v.Cost = instead, it.action, cost
		}
	}
	return v
}

// WinningChance estimates the seat's chance of winning against its equals. It
// hands out the unclaimed sets at random many times, each by its prospects.
func (ap *Appraisal) WinningChance() float64 {
	const trials = 1000
	v, ranks := ap.read.view, ap.read.unclaimed().List()
	players, me := v.Options().Players, int(v.Seat())-1
	var claimed [table.MaxPlayers]int
	for s := range players {
		claimed[s] = v.Sets(table.Seat(s + 1)).Len()
	}
	ap.read.prepare()
	var shares [card.King + 1]float64
	for _, r := range ranks {
		shares[r] = ap.share(r)
	}
	dice, wins := Params{}.dice(0), 0.0
	for range trials {
		sets := claimed
		for _, r := range ranks {
			if dice.Float64() < shares[r] {
				sets[me]++
			} else {
				sets[(me+1+dice.IntN(players-1))%players]++
			}
		}
		wins += winShare(sets[:players], me)
	}
	return wins / trials
}

// share is the chance that the seat gets a set in the end.
func (ap *Appraisal) share(r card.Rank) float64 {
	v := ap.read.view
	if v.Turn() == v.Seat() && ap.Sure().Has(r) {
		return 1
	}
	// Prospects discount later rounds, of which a large table has many. This
	// lifts the odds so that an average hand starts with an equal chance.
	w, lift := ap.read.now[r].worth, 1+0.15*float64(max(v.Options().Players-5, 0))
	return lift * w / (lift*w + 1 - w)
}

// winShare is a player's part of the win, given everyone's sets.
func winShare(sets []int, player int) float64 {
	most, winners := slices.Max(sets), 0.0
	if sets[player] < most {
		return 0
	}
	for _, n := range sets {
		if n == most {
			winners++
		}
	}
	return 1 / winners
}
