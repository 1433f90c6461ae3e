package strategy

import (
	"math"
	"math/bits"

	"diplomat/card"
	"diplomat/table"
)

// race is the contest for one rank. However the rank lies, each player has some
// chance of guessing it, and the better guessers tend to get it.
type race struct {
	*style
	rank card.Rank
	mine spread
	// public is what everyone has heard, without anyone's own hand.
	public spread
	rivals []table.Seat
}

// threat is the chance that a rival takes a set on their next turn, given how
// many splits they must choose among.
func (s *style) threat(splits uint16) float64 {
	return s.threats[min(splits, uint16(len(s.threats)-1))]
}

// prospect is the chance of getting a set in the end, given one's own chance of
// guessing it and the chance that the rivals leave it for a round.
func (s *style) prospect(guess, left float64) float64 {
	next := guess*(s.MineLin+(1-s.MineLin-s.MineRoot)*guess) + s.MineRoot*math.Sqrt(guess)
	return left * next / (1 - s.Later*left*(1-next))
}

// census counts public splits by rival and that rival's holding. Four counts
// share a word, so that a census adds quickly.
type census [table.MaxPlayers - 1][holdings / 4]uint64

func (c *census) count(rival int, h holding) uint16 { return uint16(c[rival][h/4%4] >> (h % 4 * 16)) }

// questioning prices the questions about a rank to one player.
type questioning struct {
	*race
	target table.Seat
	// The holdings that the target may have, in public and in my eyes.
	publicly, privately uint16
	// By the target's holding:
	chance [holdings]float64
	census [holdings]census
}

func (q *questioning) start(r *race, target table.Seat) {
	*q = questioning{race: r, target: target, chance: r.mine.by(target)}
	for _, s := range r.public {
		held := s.of(target)
		q.publicly |= 1 << held
		for i, rv := range r.rivals {
			h := s.of(rv)
			q.census[held][i][h/4] += 1 << (h % 4 * 16)
		}
	}
	for _, s := range r.mine {
		q.privately |= 1 << s.of(target)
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
func (q *questioning) after(news uint16) (o outcome) {
	var remaining census
	for rest := news & q.publicly; rest != 0; rest &= rest - 1 {
		held := bits.TrailingZeros16(rest) % holdings
		o.chance += q.chance[held]
		for i := range q.rivals {
			sum, part := &remaining[i], &q.census[held][i]
			sum[0], sum[1], sum[2], sum[3] = sum[0]+part[0], sum[1]+part[1], sum[2]+part[2], sum[3]+part[3]
		}
	}
	if o.chance == 0 {
		return o
	}
	scale := 1 / o.chance
	for _, s := range q.mine {
		if news>>s.of(q.target)&1 == 0 {
			continue
		}
		left, guess := 1.0, s.chance*scale
		for i, rv := range q.rivals {
			left *= 1 - q.threat(remaining.count(i, s.of(rv)))
		}
		o.worth += guess * q.prospect(guess, left)
		if guess > o.guess {
			o.guess = guess
		}
	}
	return o
}
