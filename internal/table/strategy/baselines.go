package strategy

import (
	"math/rand/v2"

	"diplomat/card"
	"diplomat/table"
)

// The two baselines must never change, so that figures stay comparable.

// Random requests a missing card of a rank that it holds, from anyone.
func Random(v table.View, params Params) table.Action {
	if a, ok := claim(v); ok {
		return a
	}
	var wanted card.Set
	for c := range v.Hand().All() {
		wanted |= card.OfRank(c.Rank()) & elsewhere(v)
	}
	if wanted == 0 {
		wanted = elsewhere(v)
	}
	dice := params.dice(len(v.Events()))
	return lay(pick(dice, holders(v)), pick(dice, wanted.Cards()))
}

// Counter remembers lay-outs, ignores questions, and goes for its likeliest set.
func Counter(v table.View, params Params) table.Action {
	if a, ok := claim(v); ok {
		return a
	}
	var t tally
	for _, e := range v.Events() {
		if e.Kind == table.Lay {
			t.note(e.Target, card.SetOf(e.Card), e.Yes)
		}
	}
	g := t.bestGuess(v, params.dice(len(v.Events())))
	return lay(g.holder, g.card)
}

// tally is what a simple player remembers: who has a card, and who has not.
type tally struct {
	has, lacks [table.MaxPlayers + 1]card.Set
}

func (t *tally) note(s table.Seat, cards card.Set, yes bool) {
	if !yes {
		t.lacks[s] |= cards
		return
	}
	t.has[s] |= cards
	for other := range t.lacks {
		if other != int(s) {
			t.lacks[other] |= cards
		}
	}
}

type guess struct {
	card   card.Card
	holder table.Seat
	chance float64
}

// bestGuess returns the surest missing card of the likeliest rank.
func (t *tally) bestGuess(v table.View, dice *rand.Rand) guess {
	missing, seats := elsewhere(v), holders(v)
	var room [table.MaxPlayers + 1]int
	for _, s := range seats {
		room[s] = v.HandSize(s) - (t.has[s] & missing).Len()
	}
	best := argmax[guess]{dice: dice}
	for _, r := range (v.Options().Ranks &^ v.Claimed()).List() {
		surest, product := argmax[guess]{dice: dice}, 1.0
		for c := range (card.OfRank(r) & missing).All() {
			g := t.likeliest(c, seats, &room, dice)
			surest.offer(g, g.chance)
			product *= g.chance
		}
		best.offer(surest.choice, product)
	}
	return best.choice
}

func (t *tally) likeliest(c card.Card, seats []table.Seat, room *[table.MaxPlayers + 1]int, dice *rand.Rand) guess {
	best, total := argmax[table.Seat]{dice: dice}, 0
	for _, s := range seats {
		if t.has[s].Has(c) {
			return guess{c, s, 1}
		}
		if !t.lacks[s].Has(c) {
			best.offer(s, float64(room[s]))
			total += room[s]
		}
	}
	if total == 0 {
		// Only a host that lies can leave a card with nowhere to be.
		return guess{c, seats[0], 0}
	}
	return guess{c, best.choice, best.score / float64(total)}
}

// argmax keeps the choice with the highest score, and breaks ties evenly by
// reservoir sampling.
type argmax[T any] struct {
	dice   *rand.Rand
	choice T
	score  float64
	ties   int
}

func (h *argmax[T]) offer(choice T, score float64) {
	const rounding = 1e-9
	switch {
	case h.ties == 0 || score > h.score+rounding:
		h.choice, h.score, h.ties = choice, score, 1
	case score > h.score-rounding:
		if h.ties++; h.dice.IntN(h.ties) == 0 {
			h.choice = choice
		}
	}
}
