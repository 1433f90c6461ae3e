package strategy

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// thinker is a seat's state of mind during one action.
type thinker struct {
	view      table.View
	heard     *Observer
	known     deduce.Knowledge
	posterior posterior
	holders   []table.Seat
	dice      *rand.Rand
	// candid rules out decoys.
	candid bool
}

// newThinker returns nil if no deal fits, which only a host that lies can bring about.
func newThinker(v table.View, heard *Observer, params Params) *thinker {
	heard.public.SettleLightly()
	t := &thinker{view: v, heard: heard, known: heard.Known(), holders: holders(v), dice: params.dice(len(v.Events()))}
	if !t.known.Settle() {
		return nil
	}
	return t
}

// consider forms a posterior from the answers, unless there is an obvious action.
func consider(v table.View, params Params) (*thinker, table.Action) {
	if a, ok := claim(v); ok {
		return nil, a
	}
	t := newThinker(v, Observe(v), params)
	if t == nil {
		return nil, Random(v, params)
	}
	if a, ok := collect(v, &t.known); ok {
		return nil, a
	}
	if !t.formPosterior(params.nodes()) {
		return nil, Random(v, params)
	}
	if sure := t.sure(); sure != 0 {
		return nil, t.take(sure.List()[0])
	}
	return t, table.Action{}
}

// formPosterior goes by the answers alone. It reports false if no deal fits.
func (t *thinker) formPosterior(nodes int) bool {
	// With more cards unlocated, hand sizes hardly tie the ranks together.
	const worthCounting = 24
	var odds *deduce.Odds
	if spansRanks(&t.known) {
		odds = t.known.Glance(nodes)
	} else if t.known.Unlocated().Len() <= worthCounting {
		odds = t.known.Count(nodes)
	}
	for _, r := range t.view.Options().Ranks.List() {
		if t.posterior[r] = prior(&t.known, r); odds != nil {
			t.posterior[r] = t.posterior[r].match(odds, r)
		}
		if len(t.posterior[r]) == 0 {
			return false
		}
	}
	if odds == nil {
		t.posterior.balance(&t.known, t.holders)
	}
	return true
}

func (t *thinker) unclaimed() table.Ranks { return t.view.Options().Ranks &^ t.view.Claimed() }

// sure returns the unclaimed ranks that can lie in only one way.
func (t *thinker) sure() (ranks table.Ranks) {
	for _, r := range t.unclaimed().List() {
		if len(t.posterior[r]) == 1 {
			ranks |= table.RanksOf(r)
		}
	}
	return ranks
}

// take returns the next step in taking a sure set.
func (t *thinker) take(r card.Rank) table.Action {
	for c := range (card.OfRank(r) & elsewhere(t.view)).All() {
		return lay(t.posterior[r][0].owner(c.Suit()), c)
	}
	return table.Action{Kind: table.Claim, Rank: r}
}

// nearestFirst sorts the ranks that are still in doubt by the chance of guessing them.
func (t *thinker) nearestFirst() []card.Rank {
	ranks := (t.unclaimed() &^ t.sure()).List()
	var guess [card.King + 1]float64
	for _, r := range ranks {
		guess[r] = t.posterior[r].likeliest() * (1 + 1e-6*t.dice.Float64())
	}
	slices.SortFunc(ranks, func(a, b card.Rank) int { return cmp.Compare(guess[b], guess[a]) })
	return ranks
}
