// Package tells reads players' hands from what they chose to ask.
//
// An [Observer] notes the signs that each player gives about each rank. A
// network, fitted on games with all hands open, turns those signs and the
// player's style in this game into a weight for each holding.
package tells

import (
	"math"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/posterior"
	"diplomat/table"
)

// Observer follows what is public in a game. Its size is bounded, so the work
// for an event does not grow with the length of the game.
type Observer struct {
	// Public is what the answers prove to everyone.
	Public deduce.Knowledge
	// Players is indexed by seat.
	Players []Player

	heard     int
	unclaimed table.Ranks
	// possible holds each rank's holdings, until an answer makes it stale.
	possible [card.King + 1]struct {
		posterior.Rank
		fresh bool
		far   [table.MaxPlayers + 1]*distances
	}
}

// Player is what one seat has been seen to do.
type Player struct {
	// Named are the cards that it has singled out.
	Named card.Set
	// Mentioned are the ranks that it has asked about. ThisTurn are those of
	// its present turn, and Latest those of that turn's latest action.
	Mentioned, ThisTurn, Latest table.Ranks

	ranks [card.King + 1]signs
	style style
}

// signs are those that one player has given about one rank.
type signs struct {
	// mentions keeps the first and the latest few.
	mentions []Mention
	// rests are the latest two unlike states in which it ended a turn, the latest first.
	rests [2]rest
}

// rest is the state of a rank when a player's turn ended.
type rest struct {
	far *distances
	// attention is 0 if the turn did not mention the rank, 2 if it ended on it, and otherwise 1.
	attention, turns int
}

// distances say how far a set is for a player, by what they hold: about the
// logarithm of the number of ways in which the rest of it could lie.
type distances [posterior.Holdings]uint8

const farthest = 7

// NewObserver starts at the deal of a view.
func NewObserver(v table.View) *Observer {
	return &Observer{Public: deduce.AtTheDeal(v), Players: make([]Player, v.Options().Players+1), unclaimed: v.Options().Ranks}
}

// Follow hears the events of a view that it has not heard yet.
func (o *Observer) Follow(v table.View) *Observer {
	// Older signs would be forgotten anyway.
	const recent = 400
	for events := v.Events(); o.heard < len(events); {
		if e := &events[o.heard]; len(events)-o.heard > recent {
			o.hearAnswer(e)
		} else {
			o.Hear(e)
		}
	}
	return o
}

// Hear follows the next event.
func (o *Observer) Hear(e *table.Event) {
	p, asked := &o.Players[e.Seat], Asks(e.Action)
	if named := asked.About() & o.Public.InHands; SinglesOut(named) && !o.collects(e) {
		o.noteMention(e, &asked, named)
	}
	if e.EndsTurn() {
		o.noteRests(e.Seat)
		p.ThisTurn, p.Latest = 0, 0
		p.style.endTurn(e)
	}
	o.hearAnswer(e)
}

// SinglesOut reports whether the cards that a question names are few enough to be a sign.
func SinglesOut(named card.Set) bool { return named != 0 && named.Len() <= 8 }

// collects reports whether an event requests a card that everyone has located.
func (o *Observer) collects(e *table.Event) bool {
	return e.Kind == table.Lay && o.Public.Has[e.Target].Has(e.Card)
}

func (o *Observer) noteMention(e *table.Event, asked *formula.Formula, named card.Set) {
	const kept = 6
	p, ranks := &o.Players[e.Seat], posterior.RanksOf(named)
	for _, r := range ranks.List() {
		m, s := o.Mention(e.Seat, r, e.Kind, asked), &p.ranks[r]
		if len(s.mentions) == kept {
			s.mentions = append(s.mentions[:1], s.mentions[2:]...)
		}
		s.mentions = append(s.mentions, m)
		if posterior.HoldingOf(named, r).Len() <= 2 {
			p.Named |= named & card.OfRank(r)
		}
	}
	p.style.note(e.Kind, asked, named&o.Public.Doubtful(e.Seat), ranks, p.Latest)
	p.Mentioned, p.ThisTurn, p.Latest = p.Mentioned|ranks, p.ThisTurn|ranks, ranks
}

func (o *Observer) noteRests(s table.Seat) {
	p := &o.Players[s]
	for _, r := range o.unclaimed.List() {
		now, rests := rest{far: o.distances(s, r), turns: 1}, &p.ranks[r].rests
		if p.Latest.Has(r) {
			now.attention = 2
		} else if p.ThisTurn.Has(r) {
			now.attention = 1
		}
		if last := &rests[0]; last.far != nil && *last.far == *now.far && last.attention == now.attention {
			last.turns++
		} else {
			rests[0], rests[1] = now, rests[0]
		}
	}
}

func (o *Observer) hearAnswer(e *table.Event) {
	// Of the facts that stay open, only a game of hundreds of questions has more.
	const mostFacts = 150
	k := &o.Public
	has, may := k.Has, k.May
	k.Hear(o.heard, e, true)
	k.SettleLightly()
	if o.heard++; len(k.Facts) > mostFacts {
		k.Facts = k.Facts[len(k.Facts)-mostFacts:]
	}
	if e.Kind == table.Claim {
		o.unclaimed &^= table.RanksOf(e.Rank)
	}
	changed := Asks(e.Action).About()
	for s := range has {
		changed |= (has[s] ^ k.Has[s]) | (may[s] ^ k.May[s])
	}
	for r := card.Ace; r <= card.King; r++ {
		if changed&card.OfRank(r) != 0 {
			o.possible[r].fresh = false
		}
	}
}

func (o *Observer) distances(s table.Seat, r card.Rank) *distances {
	p := &o.possible[r]
	if !p.fresh {
		p.Rank, p.fresh = posterior.Possible(&o.Public, r), true
		clear(p.far[:])
	}
	if p.far[s] == nil {
		p.far[s] = new(distances)
		for h, ways := range p.Ways(s) {
			p.far[s][h] = distanceOf[int(math.Min(ways, float64(len(distanceOf)-1)))]
		}
	}
	return p.far[s]
}

// distanceOf is indexed by a number of ways.
var distanceOf = [...]uint8{0, 0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, farthest}

// Asks returns what a question or a request asks of its target.
func Asks(a table.Action) formula.Formula {
	if a.Kind == table.Lay {
		return formula.Any(card.SetOf(a.Card))
	}
	return formula.Open(a.Question)
}
