package strategy

import (
	"math"

	"diplomat/card"
	"diplomat/table"
)

// Opponent modelling, by Bayes' rule.
//
// Players give their hands away in three ways: they seldom name a card that they
// hold, they go for the set that is nearest, and they take a set when they can.
// How far each player keeps to the first two is judged from this game alone,
// for requests and for questions.

// read weighs the posterior by all that the others' choices suggest.
func (t *thinker) read() {
	t.readNames()
	t.readChoices()
	t.readUntaken()
	t.posterior.balance(&t.known, t.holders)
}

// readNames makes players less likely to hold the cards that they have named,
// unless they have been caught at it.
func (t *thinker) readNames() {
	// How often players bluff, against naming cards blindly, before any is seen.
	const inRequests, inQuestions = 0.15, 0.5
	for _, s := range t.holders {
		t.readNamed(s, t.heard.requested[s], inRequests)
		t.readNamed(s, t.heard.asked[s]&^t.heard.requested[s], inQuestions)
	}
}

func (t *thinker) readNamed(s table.Seat, named card.Set, bluffs float64) {
	const priorWeight = 0.3
	caught := float64((named & t.known.Has[s]).Len())
	ifBlind := float64((named &^ t.known.Doubtful(s)).Len()) / float64(t.known.Players())
	bluffs = min(1, (caught+bluffs*priorWeight)/(ifBlind+priorWeight))
	for c := range (named & t.known.Doubtful(s)).All() {
		var factors [holdings]float64
		for h := range factors {
			if factors[h] = 1; h>>c.Suit()&1 != 0 {
				factors[h] = bluffs
			}
		}
		t.posterior[c.Rank()].weigh(s, &factors)
	}
}

// readChoices weighs the splits by how well they explain the others' choices.
func (t *thinker) readChoices() {
	// A player takes the nearest set either this often, or that often.
	const steady, erratic = 0.92, 0.1
	// The log odds of the first, before any choice is seen.
	const inRequests, inQuestions = 1.0, -1.5
	var requests, questions [table.MaxPlayers + 1]float64
	for i := range t.heard.choices {
		ch := &t.heard.choices[i]
		evidence, prior := &questions[ch.seat], inQuestions
		if ch.request {
			evidence, prior = &requests[ch.seat], inRequests
		}
		isSteady := 1 / (1 + math.Exp(-prior-*evidence))
		fit := t.posterior.readChoice(ch, isSteady*steady+(1-isSteady)*erratic)
		*evidence += math.Log((steady*fit + 1 - steady) / (erratic*fit + 1 - erratic))
	}
}

// passedOver is how likely a set is to be left for one that is nearer by lead.
func passedOver(lead int) float64 { return [...]float64{0.02, 0.15, 0.6, 1}[min(max(lead+2, 0), 3)] }

// byDistance has a number for each distance.
type byDistance [distances]float64

// candidate is a set that a player could have chosen.
type candidate struct {
	rank  card.Rank
	named bool
	far   [holdings]uint8
	// The chance that it was at each distance, that it would be passed over for
	// a set at each distance, and, if named, that all the others would be.
	at, beaten, wins byDistance
}

func (p *posterior) candidates(ch *choice) []candidate {
	all := make([]candidate, 0, card.King)
	for r := card.Ace; r <= card.King; r++ {
		if card.OfRank(r)&ch.inHands == 0 {
			continue
		}
		c := candidate{rank: r, named: card.OfRank(r)&ch.named != 0, far: ch.distances(r)}
		for _, s := range p[r] {
			c.at[c.far[s.of(ch.seat)]] += s.chance
		}
		for own, chance := range c.at {
			for d := 0; chance > 0 && d < distances; d++ {
				c.beaten[d] += chance * passedOver(own-d)
			}
		}
		all = append(all, c)
	}
	for i := range all {
		for d := 0; all[i].named && d < distances; d++ {
			all[i].wins[d] = 1 / all[i].beaten[d]
			for j := range all {
				all[i].wins[d] *= all[j].beaten[d]
			}
		}
	}
	return all
}

// readChoice takes a choice to be of the nearest set with the chance trust, and
// otherwise blind. It returns how many times better the first explains it.
func (p *posterior) readChoice(ch *choice, trust float64) (fit float64) {
	all, blind := p.candidates(ch), 0.0
	var chosenAt byDistance
	for i := range all {
		if c := &all[i]; c.named {
			blind += 1 / float64(len(all))
			for d := range distances {
				chosenAt[d] += c.at[d] * c.wins[d]
				fit += c.at[d] * c.wins[d]
			}
		}
	}
	if blind == 0 {
		return 1
	}
	for i := range all {
		if c := &all[i]; len(p[c.rank]) > 1 {
			likelihood := c.likelihood(&chosenAt)
			var factors [holdings]float64
			for h, own := range c.far {
				factors[h] = trust*likelihood[own] + (1-trust)*blind
			}
			p[c.rank].weigh(ch.seat, &factors)
		}
	}
	return fit / blind
}

// likelihood is the chance of the choice for each distance of this set: either
// it won itself, or it was passed over for another that was named.
func (c *candidate) likelihood(chosenAt *byDistance) byDistance {
	likelihood := c.wins
	for d, chosen := range chosenAt {
		other := max(0, chosen-c.at[d]*c.wins[d]) / c.beaten[d]
		for own := 0; other > 0 && own < distances; own++ {
			likelihood[own] += other * passedOver(own-d)
		}
	}
	return likelihood
}

// readUntaken weighs against the splits in which a player could have been sure
// of a set, or nearly, and yet ended a turn without it.
func (t *thinker) readUntaken() {
	// How often a player takes a set that they could be sure of.
	const alert = 0.9
	for _, s := range t.holders {
		then := t.heard.stopped[s]
		for r := card.Ace; then != nil && r <= card.King; r++ {
			if len(t.posterior[r]) < 2 {
				continue
			}
			var factors [holdings]float64
			for h, n := range then.splits(r) {
				factors[h] = 1 - alert/max(n, 1)
			}
			t.posterior[r].weigh(s, &factors)
		}
	}
}
