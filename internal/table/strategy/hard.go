package strategy

import "diplomat/table"

// hardLooksAt is how many of its nearest sets hard weighs. More win no more games.
const hardLooksAt = 2

// Hard plays to win. It reads the others' hands from their choices, and knows
// that its own choices can be read too, so it names a card that it holds beside
// each one that it wants.
func Hard(v table.View, params Params) table.Action {
	t, obvious := consider(v, params)
	if t == nil {
		return obvious
	}
	t.read()
	return t.bestAttempt(hardLooksAt)
}

// Sharp prices questions as [Hard] does, but asks openly, and only about its
// nearest set. It reads less too: which cards the others have named, and a
// little from the last set that anyone went for.
func Sharp(v table.View, params Params) table.Action {
	// This sets its strength: it is chosen to lie between medium and hard.
	const trust = 0.15
	t, obvious := consider(v, params)
	if t == nil {
		return obvious
	}
	t.candid = true
	t.readNames()
	if n := len(t.heard.choices); n > 0 {
		t.posterior.readChoice(&t.heard.choices[n-1], trust)
	}
	t.posterior.balance(&t.known, t.holders)
	return t.bestAttempt(1)
}
