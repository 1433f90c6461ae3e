package strategy

import (
	"math"
	"math/bits"

	"diplomat/card"
	"diplomat/table"
)

// race is the contest for one rank, as news of one player's holding would
// change it. However the rank lies, each player has some chance of guessing it,
// and the better guessers tend to get it.
type race struct {
	mine   distribution
	rivals []table.Seat
	target table.Seat
	// The holdings that the target may have, in public and in this seat's eyes.
	publicly, privately uint16
	// By the target's holding:
	chance [holdings]float64
	census [holdings]census
}

// census counts the public splits by rival and that rival's holding. Four counts
// share a word, so that a census adds quickly.
type census [table.MaxPlayers - 1][holdings / 4]uint64

func (c *census) add(rival int, h holding)          { c[rival][h/4] += 1 << (h % 4 * 16) }
func (c *census) count(rival int, h holding) uint16 { return uint16(c[rival][h/4] >> (h % 4 * 16)) }

func (t *thinker) newRace(r card.Rank) *race {
	rc := &race{mine: t.posterior[r]}
	for s := table.Seat(1); s <= t.known.Players(); s++ {
		if s != t.view.Seat() {
			rc.rivals = append(rc.rivals, s)
		}
	}
	return rc
}

func (rc *race) start(public distribution, target table.Seat) {
	*rc = race{mine: rc.mine, rivals: rc.rivals, target: target, chance: rc.mine.by(target)}
	for _, s := range public {
		held := s.of(target)
		rc.publicly |= 1 << held
		for i, rival := range rc.rivals {
			rc.census[held].add(i, s.of(rival))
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
}

// after prices the news that the target has one of the given holdings.
func (rc *race) after(news uint16) (o outcome) {
	var remaining census
	for rest := news & rc.publicly; rest != 0; rest &= rest - 1 {
		held := bits.TrailingZeros16(rest)
		o.chance += rc.chance[held]
		for i := range rc.rivals {
			for word, counts := range rc.census[held][i] {
				remaining[i][word] += counts
			}
		}
	}
	for _, s := range rc.mine {
		if news>>s.of(rc.target)&1 == 0 || s.chance == 0 {
			continue
		}
		left, guess := 1.0, s.chance/o.chance
		for i, rival := range rc.rivals {
			left *= 1 - threat[min(int(remaining.count(i, s.of(rival))), len(threat)-1)]
		}
		o.worth, o.guess = o.worth+guess*prospect(guess, left), max(o.guess, guess)
	}
	return o
}

// threat is the chance that a rival takes a set on their next turn, by how many
// splits they must choose among.
var threat = func() (chances [256]float64) {
	for splits := range chances {
		guess := 1 / float64(max(splits, 1))
		chances[splits] = 0.4*guess*guess + 0.5*guess + 0.1*math.Sqrt(guess)
	}
	return chances
}()

// prospect is the chance of getting a set in the end, given one's own chance of
// guessing it and the chance that the rivals leave it for a round. Each later
// round is like the first, but counts for a little less.
func prospect(guess, left float64) float64 {
	const later = 0.9
	next := 0.1*guess*guess + 0.6*guess + 0.3*math.Sqrt(guess)
	return left * next / (1 - later*left*(1-next))
}
