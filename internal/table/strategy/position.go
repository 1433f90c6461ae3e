package strategy

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// Position is a game as one seat sizes it up. It holds until its observer hears more.
type Position struct {
	// Known is what the seat can prove.
	Known deduce.Knowledge
	// Mine is what it believes, having read the others' tells.
	Mine *posterior.Deal

	player Player
	view   table.View
	heard  *tells.Observer
	dice   *rand.Rand
	odds   *deduce.Odds
	table  *Audience
	races  [card.King + 1]*race
}

// Consider sizes up a view whose events the observer has heard. It returns nil
// if no deal fits, which only a host that lies can bring about.
func (pl Player) Consider(v table.View, heard *tells.Observer, params Params) *Position {
	// With more cards unlocated, a count of the deals seldom proves what settling has not.
	const worthCounting = 12
	p := &Position{player: pl, view: v, heard: heard, Known: heard.Public.Holding(v.Seat(), v.Dealt()), dice: params.dice(len(v.Events()))}
	if !p.Known.Settle() {
		return nil
	}
	if posterior.HasWideFacts(&p.Known) {
		p.odds = p.Known.Glance(params.nodes())
	} else if n := p.Known.Unlocated().Len(); n > 0 && n <= worthCounting {
		p.ruleOut(p.Known.Count(params.nodes()))
	}
	p.Mine = p.believe(p.readTells)
	for _, r := range p.Unclaimed().List() {
		if b := &p.Mine.Ranks[r]; !(b.Without()[b.Dealt] > 0) {
			return nil
		}
	}
	return p
}

func (p *Position) ruleOut(exact *deduce.Odds) {
	if exact == nil {
		return
	}
	for c := range p.Known.Unlocated().All() {
		for s := range p.Known.May {
			if exact.Chance[c][s] == 0 {
				p.Known.May[s] &^= card.SetOf(c)
			}
		}
	}
	p.Known.SettleLightly()
}

// ByAnswers returns what the seat would believe if it read no tells.
func (p *Position) ByAnswers() *posterior.Deal { return p.believe(func(*posterior.Deal) {}) }

func (p *Position) believe(read func(*posterior.Deal)) *posterior.Deal {
	d := posterior.New(&p.Known, p.view.Options().Ranks)
	if p.odds == nil {
		read(d)
		d.Propagate(&p.Known)
	} else {
		// The odds allow for hand sizes and for every fact, but matching them would undo a reading.
		d.Match(p.odds)
		read(d)
	}
	return d
}

func (p *Position) readTells(d *posterior.Deal) {
	for s := table.Seat(1); s <= p.Known.Players(); s++ {
		reading := p.heard.Read(p.player.Reader, &p.Known, s)
		for _, r := range d.Open {
			if p.Known.Doubtful(s)&card.OfRank(r) == 0 {
				continue
			}
			weights := &d.Ranks[r].Seats[s]
			impression := reading.Of(r, weights)
			scores := impression.Scores(nil)
			for h := range scores {
				scores[h] *= 1 - p.player.Doubt
			}
			if p.player.Reread != nil {
				p.player.Reread(&p.Known, s, r, weights, &scores)
			}
			*weights = tells.Weigh(weights, scores)
		}
	}
}

// Unclaimed returns the ranks that are still to be won.
func (p *Position) Unclaimed() table.Ranks { return p.view.Options().Ranks &^ p.view.Claimed() }

// Sure returns the unclaimed ranks that can lie in only one way.
func (p *Position) Sure() (ranks table.Ranks) {
	for _, r := range p.Unclaimed().List() {
		if card.OfRank(r)&p.Known.Unlocated() == 0 || p.Mine.Ranks[r].Count() == 1 {
			ranks |= table.RanksOf(r)
		}
	}
	return ranks
}

// Obvious returns the next step in taking a sure set, if there is one. A set
// that is partly on the table comes first.
func (p *Position) Obvious() (table.Action, bool) {
	if a, ok := claim(p.view); ok {
		return a, true
	}
	sure := p.Sure().List()
	if len(sure) == 0 {
		return table.Action{}, false
	}
	laidOut := func(r card.Rank) int { return (card.OfRank(r) & p.view.Table()).Len() }
	return p.take(slices.MaxFunc(sure, func(a, b card.Rank) int { return laidOut(a) - laidOut(b) })), true
}

// take returns the next step in taking a sure set.
func (p *Position) take(r card.Rank) table.Action {
	for c := range (card.OfRank(r) & elsewhere(p.view)).All() {
		return lay(p.Mine.Ranks[r].Places(c.Suit())[0], c)
	}
	return table.Action{Kind: table.Claim, Rank: r}
}

// nearestFirst sorts the ranks that are still in doubt by the chance of guessing them.
func (p *Position) nearestFirst() (ranks []card.Rank, guess [card.King + 1]float64) {
	ranks = (p.Unclaimed() &^ p.Sure()).List()
	for _, r := range ranks {
		// The dice break ties, which would otherwise give the order of the ranks away.
		guess[r] = p.Mine.Ranks[r].Likeliest() * (1 + 1e-3*p.dice.Float64())
	}
	slices.SortFunc(ranks, func(a, b card.Rank) int { return cmp.Compare(guess[b], guess[a]) })
	return ranks, guess
}

// Audience returns what the seat expects the table to believe.
func (p *Position) Audience() *Audience {
	if p.table == nil {
		p.table = NewAudience(p.player.Model, p.view, p.heard)
	}
	return p.table
}
