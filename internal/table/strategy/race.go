package strategy

import (
	"math"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// Race says who tends to get a set, given each player's chance of guessing how
// it lies. Each in turn may take it within a round, and otherwise the better
// guessers have the better prospects. The numbers are fitted.
type Race [5]float32

// rates returns the chance that a player takes the set on their next turn, and their weight in later rounds.
func (m *Race) rates(guess float64) (takes, later float64) {
	root := math.Sqrt(guess)
	return guess*(float64(m[0])*guess+float64(m[1])) + float64(m[2])*root, guess + float64(m[3])*root + float64(m[4])
}

// Shares returns each player's chance of the set, given their guesses in the order of play.
func (m *Race) Shares(guesses []float64) (shares [table.MaxPlayers]float64) {
	var later [table.MaxPlayers]float64
	left, total := 1.0, 0.0
	for i, guess := range guesses {
		shares[i], later[i] = m.rates(guess)
		shares[i], left, total = left*shares[i], left*(1-shares[i]), total+later[i]
	}
	for i := range guesses {
		shares[i] += left * later[i] / total
	}
	return shares
}

// race is the contest for one rank, as one seat sees it.
type race struct {
	*Position
	rank         card.Rank
	me           table.Seat
	mine, public *posterior.Rank
	// seems is how the table reads this seat's holding.
	seems  tells.Impression
	splits []posterior.Split
	// sample stands for the splits, if they are too many to price one by one.
	sample  []weighedSplit
	targets [table.MaxPlayers + 1]*target
	now     outcome
}

type weighedSplit struct {
	posterior.Split
	weight float64
}

func (p *Position) race(r card.Rank) *race {
	if p.races[r] == nil {
		me := p.view.Seat()
		rc := &race{Position: p, rank: r, me: me, mine: &p.Mine.Ranks[r], public: p.Audience().Rank(r), seems: p.Audience().impression(me, r)}
		rc.splits = rc.mine.Splits()
		rc.sample = sampleOf(rc.splits)
		anyone := rc.target(me%rc.mine.Players + 1)
		rc.now = anyone.seeing(&rc.public.Seats[me]).after(&noNews, &noNews)
		p.races[r] = rc
	}
	return p.races[r]
}

// sampleOf keeps every likely split, and a systematic sample of the others.
func sampleOf(splits []posterior.Split) []weighedSplit {
	const most = 32
	sample := make([]weighedSplit, 0, min(len(splits), most+1))
	owed := 0.5 / most
	for _, s := range splits {
		if s.Chance >= 1.0/most || len(splits) <= most {
			sample = append(sample, weighedSplit{s, s.Chance})
		} else if owed += s.Chance; owed >= 1.0/most {
			sample, owed = append(sample, weighedSplit{s, 1.0 / most}), owed-1.0/most
		}
	}
	return sample
}

// shown returns how the table would weigh this seat's holdings once it has asked something.
func (rc *race) shown(kind table.Kind, asked *formula.Formula) posterior.Weights {
	mention := rc.heard.Mention(rc.me, rc.rank, kind, asked)
	return tells.Weigh(&rc.Audience().byAnswers.Ranks[rc.rank].Seats[rc.me], rc.seems.Scores(&mention))
}

// target is a race, made ready for news of one player's holding.
type target struct {
	*race
	seat table.Seat
	// chances are those of its holdings, and likeliest that of the likeliest split with each.
	chances, likeliest posterior.Weights
	// bystanders weighs, for each rival, the seats other than that rival, the asker and the target.
	bystanders [table.MaxPlayers + 1]posterior.Weights
}

func (rc *race) target(s table.Seat) *target {
	if rc.targets[s] != nil {
		return rc.targets[s]
	}
	t := &target{race: rc, seat: s}
	for _, split := range rc.splits {
		t.chances[split.Of[s]] += split.Chance
		t.likeliest[split.Of[s]] = max(t.likeliest[split.Of[s]], split.Chance)
	}
	for rival := table.Seat(1); rival <= rc.mine.Players; rival++ {
		if rival != rc.me {
			t.bystanders[rival] = rc.public.Without(rc.me, s, rival)
		}
	}
	rc.targets[s] = t
	return t
}

// asking is a target, once the table has formed a view of the asker.
type asking struct {
	*target
	asker float64
	// others weighs, for each rival, the seats other than that rival and the target.
	others [table.MaxPlayers + 1]posterior.Weights
}

func (t *target) seeing(asker *posterior.Weights) *asking {
	a := &asking{target: t}
	a.see(asker)
	return a
}

func (a *asking) see(asker *posterior.Weights) {
	a.asker = asker[posterior.HoldingOf(a.view.Dealt(), a.rank)]
	for rival := table.Seat(1); rival <= a.mine.Players; rival++ {
		if rival != a.me {
			a.others[rival] = posterior.Join(asker, &a.bystanders[rival])
		}
	}
}

// noNews is the likelihood of an answer that tells nothing.
var noNews = likelihoodOf(math.MaxUint16, 0)

// likelihoodOf is 1 for the holdings whose bits are set, and otherwise rest.
func likelihoodOf(set uint16, rest float64) (l posterior.Weights) {
	for h := range l {
		if l[h] = rest; set>>h&1 != 0 {
			l[h] = 1
		}
	}
	return l
}

// outcome is where an answer leaves a race.
type outcome struct {
	chance float64
	// worth is the chance of getting the set if the turn ended there, and guess
	// is the chance of guessing it at once.
	worth, guess float64
	// danger is the chance that a rival takes the set before the seat's next
	// turn, and rival the best-placed one's chance of guessing it.
	danger, rival float64
}

// pressed is the chance of getting the set for a player who now guesses the rest of it.
func (o outcome) pressed() float64 {
	// What a set is still worth after a wrong guess at it.
	const afterMiss = 0.8
	return o.guess + (1-o.guess)*afterMiss*o.worth
}

// after prices an answer, given its likelihood for each of the target's
// holdings: in the asker's eyes, and in the table's.
func (a *asking) after(private, public *posterior.Weights) (o outcome) {
	for h, chance := range a.chances {
		o.chance += chance * private[h]
		o.guess = max(o.guess, a.likeliest[h]*private[h])
	}
	if o.chance == 0 {
		return outcome{worth: a.now.worth, guess: a.now.guess, danger: a.now.danger, rival: a.now.rival}
	}
	o.guess /= o.chance
	players, seats := a.mine.Players, &a.public.Seats
	answered := seats[a.seat].Times(public)
	// total weighs all the splits in which a rival has each holding.
	var total [table.MaxPlayers + 1]posterior.Weights
	for rival := table.Seat(1); rival <= players; rival++ {
		if rival == a.me {
			continue
		}
		own, rest := &answered, a.others[rival]
		if rival != a.seat {
			own, rest = &seats[rival], posterior.Join(&answered, &rest)
		}
		for h := range posterior.Holding(posterior.Holdings) {
			total[rival][h] = own[h] * rest[a.mine.Dealt&^h]
		}
	}
	model, covered := &a.player.Race, 0.0
	for i := range a.sample {
		s := &a.sample[i]
		likely := private[s.Of[a.seat]]
		if likely == 0 {
			continue
		}
		weight := a.asker * answered[s.Of[a.seat]]
		for rival := table.Seat(1); rival <= players; rival++ {
			if rival != a.me && rival != a.seat {
				weight *= seats[rival][s.Of[rival]]
			}
		}
		left, later, best := 1.0, 0.0, 0.0
		for rival := table.Seat(1); rival <= players; rival++ {
			if rival != a.me {
				guess := weight / (total[rival][s.Of[rival]] + 1e-300)
				takes, prospects := model.rates(guess)
				left, later, best = left*(1-takes), later+prospects, max(best, guess)
			}
		}
		takes, prospects := model.rates(s.Chance * likely / o.chance)
		o.worth += s.weight * likely * left * (takes + (1-takes)*prospects/(prospects+later))
		o.danger += s.weight * likely * (1 - left)
		o.rival += s.weight * likely * best
		covered += s.weight * likely
	}
	if covered == 0 {
		o.worth, o.danger, o.rival, covered = a.now.worth, a.now.danger, a.now.rival, 1
	}
	o.worth, o.danger, o.rival = o.worth/covered, o.danger/covered, o.rival/covered
	return o
}
