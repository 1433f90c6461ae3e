package strategy

import (
	"math"

	"diplomat/card"
	"diplomat/table"
)

// race is the contest for one rank, as news of one player's holding would
// change it. However the rank lies, each player has some chance of guessing it,
// and the better guessers tend to get it.
type race struct {
	mine, public distribution
	me, target   table.Seat
	held         holding
	rivals       []table.Seat
	// shown is the chance that the rivals have already read what this seat holds.
	shown float64
	// The holdings that the target may have, in public and in this seat's eyes.
	publicly, privately uint16
	// The splits that a rival must choose among, if they have not read this
	// seat's holding, and if they have.
	hidden, exposed census
}

// census counts splits by rival, that rival's holding and the target's.
type census [table.MaxPlayers - 1][holdings][holdings]uint16

// likelihood is the chance of an answer, for each holding of the player asked.
type likelihood [holdings]float64

// noNews is the likelihood of an answer that tells nothing.
var noNews = likelihoodOf(math.MaxUint16, 0)

// likelihoodOf is 1 for the holdings whose bits are set, and otherwise rest.
func likelihoodOf(set uint16, rest float64) (l likelihood) {
	for h := range l {
		if l[h] = rest; set>>h&1 != 0 {
			l[h] = 1
		}
	}
	return l
}

func (t *thinker) newRace(r card.Rank) *race {
	rc := &race{mine: t.posterior[r], public: prior(&t.heard.public, r), me: t.view.Seat(), held: holdingOf(t.view.Dealt(), r), shown: t.heard.shown[r]}
	for s := table.Seat(1); s <= t.known.Players(); s++ {
		if s != rc.me {
			rc.rivals = append(rc.rivals, s)
		}
	}
	return rc
}

// aim makes a seat the one that news will be about.
func (rc *race) aim(target table.Seat) {
	rc.target, rc.publicly, rc.privately = target, 0, 0
	clear(rc.hidden[:len(rc.rivals)])
	clear(rc.exposed[:len(rc.rivals)])
	for _, s := range rc.public {
		held, actual := s.of(target), s.of(rc.me) == rc.held
		rc.publicly |= 1 << held
		for i, rival := range rc.rivals {
			if rc.hidden[i][s.of(rival)][held]++; actual {
				rc.exposed[i][s.of(rival)][held]++
			}
		}
	}
	for _, s := range rc.mine {
		rc.privately |= 1 << s.of(target)
	}
}

// outcome is where an answer leaves the race.
type outcome struct {
	chance float64
	// worth is the chance of getting the set if the turn ended there, and guess
	// is the chance of guessing it at once.
	worth, guess float64
	// danger is the chance that a rival takes the set within a round.
	danger float64
}

// pressed is the chance of getting the set for a player who now guesses the rest of it.
func (o outcome) pressed() float64 {
	// What a set is still worth after a wrong guess at it.
	const afterMiss = 0.8
	return o.guess + (1-o.guess)*afterMiss*o.worth
}

// after prices an answer, by what it tells this seat and what it tells the
// table. Asking shows this seat's holding with the chance tell.
func (rc *race) after(private, public *likelihood, tell float64) (o outcome) {
	for _, s := range rc.mine {
		o.chance += s.chance * private[s.of(rc.target)]
	}
	shown := 1 - (1-rc.shown)*(1-tell)
	// Many splits look the same to a rival, so the last result for each of their holdings is kept.
	var memo [table.MaxPlayers - 1][holdings]struct{ hidden, exposed, weight, leaves float64 }
	for _, s := range rc.mine {
		held := s.of(rc.target)
		if s.chance*private[held] == 0 {
			continue
		}
		left, guess := 1.0, s.chance*private[held]/o.chance
		for i, rival := range rc.rivals {
			own := s.of(rival)
			m := &memo[i][own]
			if m.hidden == 0 {
				m.hidden, m.exposed, m.weight = public.total(&rc.hidden[i][own]), public.total(&rc.exposed[i][own]), -1
			}
			if m.weight != public[held] {
				m.weight = public[held]
				m.leaves = 1 - shown*threat(m.weight/m.exposed) - (1-shown)*threat(m.weight/m.hidden)
			}
			left *= m.leaves
		}
		o.worth, o.guess, o.danger = o.worth+guess*prospect(guess, left), max(o.guess, guess), o.danger+guess*(1-left)
	}
	return o
}

// total weighs a count of splits for each holding. It is never 0.
func (l *likelihood) total(splits *[holdings]uint16) float64 {
	sum := 1e-9
	for h, n := range splits {
		sum += l[h] * float64(n)
	}
	return sum
}

// threat is the chance that a rival takes a set on their next turn, given their
// chance of guessing how it lies.
func threat(guess float64) float64 {
	guess = min(guess, 1)
	return 0.4*guess*guess + 0.5*guess + 0.1*math.Sqrt(guess)
}

// prospect is the chance of getting a set in the end, given one's own chance of
// guessing it and the chance that the rivals leave it for a round. Each later
// round is like the first, but counts for a little less.
func prospect(guess, left float64) float64 {
	const later = 0.9
	next := 0.1*guess*guess + 0.6*guess + 0.3*math.Sqrt(guess)
	return left * next / (1 - later*left*(1-next))
}
