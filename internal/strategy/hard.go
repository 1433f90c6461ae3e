package strategy

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"diplomat/card"
	"diplomat/internal/deduce"
	"diplomat/table"
)

// Plan is an action with the thought behind it.
type Plan struct {
	table.Action
	// Rank is the set that the action is for.
	Rank card.Rank
	// Sure is set when it is proved where that set's cards are.
	Sure bool
	// Yes estimates the chance of keeping the turn.
	Yes float64
}

// Hard plays to win.
func Hard(v table.View, m Means) table.Action { return HardPlan(v, m).Action }

// HardPlan returns the plan behind [Hard]'s action.
func HardPlan(v table.View, m Means) Plan { return hardStyle.act(v, m, nil) }

func surely(a table.Action) Plan {
	if a.Kind == table.Claim {
		return Plan{a, a.Rank, true, 1}
	}
	return Plan{a, a.Card.Rank(), true, 1}
}

// blindly is for a view that no deal fits, which only a lying host can send.
func blindly(v table.View, m Means) Plan {
	a := Random(v, m)
	return Plan{Action: a, Rank: a.Card.Rank()}
}

func (s *style) act(v table.View, m Means, more func(*thinker)) Plan {
	if a, ok := claim(v); ok {
		return surely(a)
	}
	k := deduce.Gather(v)
	if !k.Settle() {
		return blindly(v, m)
	}
	if a, ok := collect(v, &k); ok {
		return surely(a)
	}
	heard, ok := overhear(v)
	t := thinker{style: s, view: v, known: &k, heard: heard, seats: holders(v), dice: m.dice(len(v.Events()))}
	if !ok || !t.imagine(m.nodes()) {
		return blindly(v, m)
	}
	if more != nil {
		more(&t)
	}
	return t.choose()
}

type thinker struct {
	*style
	view    table.View
	known   *deduce.Knowledge
	heard   *overheard
	seats   []table.Seat
	dice    *rand.Rand
	picture picture
}

func (t *thinker) imagine(nodes int) bool {
	k := t.known
	var odds *deduce.Odds
	if spansRanks(k) {
		odds = k.Glance(nodes)
	} else if k.Unlocated().Len() <= int(t.Small) {
		odds = k.Count(nodes)
	}
	for _, r := range t.view.Options().Ranks.List() {
		if t.picture[r] = sketch(k, r); odds != nil {
			t.picture[r] = t.picture[r].match(odds, r, k.Players())
		}
		if len(t.picture[r]) == 0 {
			return false
		}
	}
	if odds == nil {
		t.picture.balance(k, t.seats)
	}
	if t.Read > 0 {
		t.readNames()
		t.readChoices()
		t.picture.balance(k, t.seats)
	}
	return true
}

type option struct {
	rank   card.Rank
	target table.Seat
	probe  probe
	yes    float64
}

func (t *thinker) choose() Plan {
	v := t.view
	ranks := (v.Options().Ranks &^ v.Claimed()).List()
	var guess [card.King + 1]float64
	for _, r := range ranks {
		if len(t.picture[r]) == 1 {
			for _, s := range t.seats {
				for c := range (t.picture[r][0].of(s).cards(r) & t.known.InHands).All() {
					return surely(lay(s, c))
				}
			}
		}
		guess[r] = t.picture[r].likeliest().chance * (1 + 1e-6*t.dice.Float64())
	}
	slices.SortFunc(ranks, func(a, b card.Rank) int { return cmp.Compare(guess[b], guess[a]) })
	best := highest[option]{dice: t.dice}
	q := new(questioning)
	for _, r := range ranks[:min(len(ranks), int(t.Ranks))] {
		race, noise := t.race(r), math.Exp(t.Noise*t.dice.NormFloat64())
		for _, target := range t.seats {
			q.start(race, target)
			t.weigh(q, noise, &best)
		}
	}
	o := best.choice
	switch {
	case best.score < 0 && (v.Asked() > 0 || v.IdleTurns() < 2*v.Options().Players):
		return Plan{}
	case o.probe.isRequest():
		return Plan{lay(o.target, o.probe.suits.cards(o.rank).Cards()[0]), o.rank, false, o.yes}
	}
	return Plan{ask(o.target, o.probe.formula(o.rank)), o.rank, false, o.yes}
}

func (t *thinker) weigh(q *questioning, noise float64, best *highest[option]) {
	now, mayAsk := q.after(math.MaxUint16), questionsLeft(t.view) > 0
	inHands := holdingOf(t.known.InHands, q.rank)
	var store [64]uint16
	tried := store[:0]
	for _, p := range probes {
		yes := p.yes & q.publicly
		if p.suits&^inHands != 0 || yes&q.privately == 0 || q.privately&^yes == 0 || !mayAsk && !p.isRequest() || slices.Contains(tried, yes) {
			continue
		}
		tried = append(tried, yes)
		ifYes, ifNo := q.after(yes), q.after(^yes)
		cost := t.Cost
		if p.isRequest() {
			cost = 0.01
		}
		lost := ifNo.chance*ifNo.worth - now.worth
		stop := (lost + ifYes.chance*ifYes.worth) / (ifNo.chance + cost)
		press := (lost + ifYes.chance*(ifYes.guess+(1-ifYes.guess)*t.Fail*ifYes.worth)) / (1 - ifYes.chance*ifYes.guess + cost)
		best.offer(option{q.rank, q.target, p, ifYes.chance}, max(stop, press)*noise*(1+t.Jitter*t.dice.Float64())*t.discretion(p, q.rank))
	}
}

func (t *thinker) discretion(p probe, r card.Rank) float64 {
	doubt := holdingOf(t.heard.public.Unlocated(), r)
	if doubt&^p.suits == 0 {
		return 1
	}
	if p.suits&doubt&holdingOf(t.view.Dealt(), r) == 0 {
		return 1 - t.Bare
	}
	return 1 - t.Partial
}
