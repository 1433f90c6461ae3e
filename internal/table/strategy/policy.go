package strategy

import (
	"math"

	"diplomat/card"
	"diplomat/internal/table/posterior"
	"diplomat/table"
)

// The policy's first inputs. A league starts from these, and varies them to make players of other styles.
const (
	// InputIndex is what an attempt gains for each chance that it takes of losing the turn, like a Gittins index.
	InputIndex = iota
	InputRequest
	InputInverted
	InputDecoy
	InputBluff
	InputOneCard
	// InputGuess is the chance of guessing the attempt's set.
	InputGuess = 18
	// InputBestGuess is that of guessing the nearest set.
	InputBestGuess = 19
	// AttemptInputs is how many there are in all.
	AttemptInputs = 32
)

// describe fills in an attempt's inputs, given the best chance of guessing any set.
func (p *Position) describe(a *Attempt, bestGuess float64) {
	yes, no, now := a.ifYes, a.ifNo, a.now
	ifNo := no.chance * (no.worth - now.worth)
	// After a yes one may stop there, or press on and guess the rest.
	stop := (ifNo + yes.chance*(yes.worth-now.worth)) / (no.chance + 0.15)
	press := (ifNo + yes.chance*(yes.pressed()-now.worth)) / (1.03 - yes.chance*yes.guess)
	me, held := &p.heard.Players[p.view.Seat()], posterior.HoldingOf(p.view.Hand(), a.rank)
	players := table.Seat(p.view.Options().Players)
	inputs := [AttemptInputs]float64{
		4 * math.Tanh(max(stop, press)), flag(a.kind == table.Lay), flag(a.inverted), flag(a.decoy != 0), flag(a.bluff), flag(a.suits.Len() == 1),
		flag(a.suits.Len() == 4), flag(a.least > 1), flag(a.suits&held != 0), 1,
		4 * math.Tanh(stop), 4 * math.Tanh(press), 3 * no.chance, 10 * ifNo, 10 * yes.chance * (yes.worth - now.worth),
		3 * yes.chance * yes.guess, 2 * yes.guess, 2 * no.guess, 3 * now.guess, 3 * bestGuess,
		3 * now.worth, 2 * now.danger, 5 * no.chance * (no.danger - now.danger), 5 * (yes.danger - now.danger),
		flag(me.Latest.Has(a.rank)), flag(me.Mentioned.Has(a.rank)), float64(held.Len()) / 2, float64(questionsLeft(p.view)) / 3,
		flag(a.target == p.view.Seat()%players+1), float64(p.Unclaimed().Len()) / float64(card.King) * 2, float64(players-4) / 2,
		flag(p.view.Options().Return),
	}
	for i, x := range inputs {
		a.Inputs[i] = float32(x)
	}
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

// Attempts returns those that the player would consider, each with its chance
// of being picked. Picking at random among good ones is what makes it hard to read.
func (p *Position) Attempts() []Attempt {
	all := p.attempts()
	if p.player.Narrow != nil {
		all = p.player.Narrow(p.view, all)
	}
	best, total := math.Inf(-1), 0.0
	for i := range all {
		all[i].Chance = (1 - p.player.Careless) * p.player.Policy.Output(new(p.player.Policy.Weigh(all[i].Inputs[:])))
		best = max(best, all[i].Chance)
	}
	for i := range all {
		all[i].Chance = math.Exp(all[i].Chance - best)
		total += all[i].Chance
	}
	for i := range all {
		all[i].Chance /= total
	}
	return all
}

// Draw picks an attempt by its chance, and returns its index.
func (p *Position) Draw(all []Attempt) int {
	left := p.dice.Float64()
	for i := range all {
		if left -= all[i].Chance; left < 0 {
			return i
		}
	}
	return len(all) - 1
}

// Favourite returns the attempt that is likeliest to be picked.
func Favourite(all []Attempt) *Attempt {
	best := &all[0]
	for i := range all {
		if all[i].Chance > best.Chance {
			best = &all[i]
		}
	}
	return best
}
