package strategy

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"diplomat/card"
	"diplomat/internal/deduce"
	"diplomat/internal/formula"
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
	view       table.View
	known      *deduce.Knowledge
	heard      *overheard
	seats      []table.Seat
	dice       *rand.Rand
	picture    picture
	best       highest[option]
	races      [card.King + 1]*race
	q, exposed questioning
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
	if plan, ok := t.playOut(); ok {
		return plan
	}
	t.best = highest[option]{dice: t.dice}
	for _, r := range ranks[:min(len(ranks), int(t.Ranks))] {
		t.weighAttempts(r)
	}
	if questionsLeft(v) > 0 {
		t.weighBlind(ranks)
	}
	best := t.best
	o := best.choice
	switch {
	case best.ties == 0 || best.score < -t.Bold && v.Asked() > 0:
		return Plan{}
	case o.probe.isRequest():
		return Plan{lay(o.target, o.probe.suits.cards(o.rank).Cards()[0]), o.rank, false, o.yes}
	}
	return Plan{ask(o.target, o.probe.formula(o.rank)), o.rank, false, o.yes}
}

func (t *thinker) race(r card.Rank) *race {
	if t.races[r] == nil {
		rc := &race{style: t.style, rank: r, mine: t.picture[r], public: sketch(&t.heard.public, r)}
		for s := table.Seat(1); s <= t.known.Players(); s++ {
			if s != t.view.Seat() {
				rc.rivals = append(rc.rivals, s)
			}
		}
		t.races[r] = rc
	}
	return t.races[r]
}

func (t *thinker) weighAttempts(r card.Rank) {
	race := t.race(r)
	exposed := *race
	exposed.public = slices.DeleteFunc(slices.Clone(race.public), func(s split) bool { return s.of(t.view.Seat()) != holdingOf(t.view.Dealt(), r) })
	mayAsk, inHands := questionsLeft(t.view) > 0, holdingOf(t.known.InHands, r)
	q := &t.q
	for _, target := range t.seats {
		q.start(race, target)
		t.exposed.start(&exposed, target)
		now := q.after(math.MaxUint16)
		after := t.exposed.after
		var store [64]uint16
		tried := store[:0]
		for _, p := range probes {
			yes := p.yes & q.publicly
			if p.suits&^inHands != 0 || yes&q.privately == 0 || q.privately&^yes == 0 || !mayAsk && !p.isRequest() || slices.Contains(tried, yes) {
				continue
			}
			tried = append(tried, yes)
			t.offer(p, now, after(yes), after(^yes), t.Price)
		}
	}
}

func (t *thinker) weighBlind(ranks []card.Rank) {
	q := &t.q
	for drawn, tries := 0, 0; drawn < int(t.Blind) && tries < 12*int(t.Blind); tries++ {
		r := pick(t.dice, ranks)
		race, target := t.race(r), pick(t.dice, t.seats)
		chances, inHands := race.public.by(target), holdingOf(t.known.InHands, r)
		var store [64]probe
		safe := store[:0]
		for _, p := range probes {
			no := 0.0
			for h, chance := range chances {
				no += chance * float64(^p.yes>>h&1)
			}
			if p.suits&^inHands == 0 && no > t.MinNo && no < t.MaxNo && (p.op != formula.Unequal) {
				safe = append(safe, p)
			}
		}
		if len(safe) == 0 {
			continue
		}
		drawn++
		p := pick(t.dice, safe)
		q.start(race, target)
		if t.Fixed > 0 {
			t.best.offer(option{r, target, p, q.after(p.yes).chance}, t.Bar)
			continue
		}
		t.offer(p, q.after(math.MaxUint16), q.after(p.yes), q.after(^p.yes), 0)
	}
}

func (t *thinker) offer(p probe, now, ifYes, ifNo outcome, price float64) {
	cost := t.Cost
	if p.isRequest() {
		cost = 0.01
	}
	lost := ifNo.chance*ifNo.worth - now.worth
	stop := (lost - price + ifYes.chance*ifYes.worth) / (ifNo.chance + cost)
	miss := 1 - ifYes.chance*ifYes.guess
	press := (lost - price*miss + ifYes.chance*(ifYes.guess+(1-ifYes.guess)*t.Fail*ifYes.worth)) / (miss + cost)
	t.best.offer(option{t.q.rank, t.q.target, p, ifYes.chance}, max(stop, press))
}
