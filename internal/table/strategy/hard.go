package strategy

import (
	"math/rand/v2"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/table"
)

// Plan is an action with the thought behind it.
type Plan struct {
	table.Action
	Motive Motive
	// Rank is the set that the action is about.
	Rank card.Rank
	// Yes estimates the chance of keeping the turn.
	Yes float64
}

// Motive is why an action was chosen.
type Motive uint8

// The motives.
const (
	// Attempt is a try for a set that is within reach.
	Attempt Motive = iota
	// Certainty takes a set whose cards are proved to be where they are.
	Certainty
	// Cover is a safe question, drawn without regard to the hand.
	Cover
	// Endgame is the request that won most often when the game was played out.
	Endgame
)

// Hard plays to win. It reads the others' hands from their choices, and knows
// that its own choices can be read too: so it goes for a set only when that is
// worth showing its hand, and meanwhile asks questions that show nothing.
func Hard(v table.View, params Params) table.Action { return HardPlan(v, params).Action }

// HardPlan returns the plan behind [Hard]'s action.
func HardPlan(v table.View, params Params) Plan {
	t, obvious := consider(v, params)
	if t == nil {
		return obvious
	}
	return t.choose()
}

// thinker is hard's state of mind during one action.
type thinker struct {
	view    table.View
	known   *deduce.Knowledge
	heard   *overheard
	posterior posterior
	holders []table.Seat
	dice    *rand.Rand
}

// consider forms a posterior of the hands, unless there is an obvious plan.
func consider(v table.View, params Params) (*thinker, Plan) {
	if a, ok := claim(v); ok {
		return nil, Plan{a, Certainty, a.Rank, 1}
	}
	k := deduce.Gather(v)
	consistent := k.Settle()
	if a, ok := collect(v, &k); ok && consistent {
		return nil, Plan{a, Certainty, a.Card.Rank(), 1}
	}
	t := &thinker{view: v, known: &k, heard: overhear(v), holders: holders(v), dice: params.dice(len(v.Events()))}
	if !consistent || !t.formPosterior(params.nodes()) {
		// Only a host that lies can bring this about.
		a := Random(v, params)
		return nil, Plan{Action: a, Rank: a.Card.Rank()}
	}
	for c := range elsewhere(v).All() {
		if only := t.posterior[c.Rank()]; len(only) == 1 {
			return nil, Plan{lay(only[0].owner(c.Suit()), c), Certainty, c.Rank(), 1}
		}
	}
	t.readNames()
	t.readChoices()
	t.posterior.balance(t.known, t.holders)
	return t, Plan{}
}

// formPosterior fills in the posterior from the facts alone.
func (t *thinker) formPosterior(nodes int) bool {
	// With more cards unlocated, hand sizes hardly tie the ranks together.
	const worthCounting = 24
	var odds *deduce.Odds
	if spansRanks(t.known) {
		odds = t.known.Glance(nodes)
	} else if t.known.Unlocated().Len() <= worthCounting {
		odds = t.known.Count(nodes)
	}
	for _, r := range t.view.Options().Ranks.List() {
		if t.posterior[r] = prior(t.known, r); odds != nil {
			t.posterior[r] = t.posterior[r].match(odds, r)
		}
		if len(t.posterior[r]) == 0 {
			return false
		}
	}
	if odds == nil {
		t.posterior.balance(t.known, t.holders)
	}
	return true
}

func (t *thinker) choose() Plan {
	if plan, ok := t.playOut(); ok {
		return plan
	}
	attempt, gain := t.bestAttempt()
	if gain > 0 {
		return attempt
	}
	if plan, ok := t.cover(); ok {
		return plan
	}
	// Every turn brings some news, so that games end by claims.
	if t.view.Asked() == 0 {
		return attempt
	}
	return Plan{}
}

func (t *thinker) unclaimed() table.Ranks { return t.view.Options().Ranks &^ t.view.Claimed() }

// cover draws a question that everyone would expect to get a yes. Its answer
// may bring a set within reach while it is still this seat's turn.
func (t *thinker) cover() (Plan, bool) {
	const draws, leastRisk, mostRisk, leastYes = 12, 0.04, 0.25, 0.5
	// The rest of a turn's questions are kept for attempts.
	const mostCover = 8
	for draw := 0; draw < draws && questionsLeft(t.view) > 0 && t.view.Asked() < mostCover; draw++ {
		r, target := pick(t.dice, t.unclaimed().List()), pick(t.dice, t.holders)
		public, mine := prior(&t.heard.public, r).by(target), t.posterior[r].by(target)
		var safe []probe
		for _, p := range probes {
			p = p.among(holdingOf(t.known.InHands, r))
			risk := 1 - p.chance(&public)
			if risk > leastRisk && risk <= mostRisk {
				safe = append(safe, p)
			}
		}
		if len(safe) == 0 {
			continue
		}
		if p := pick(t.dice, safe); p.chance(&mine) >= leastYes {
			return Plan{ask(target, p.formula(r)), Cover, r, p.chance(&mine)}, true
		}
	}
	return Plan{}, false
}
