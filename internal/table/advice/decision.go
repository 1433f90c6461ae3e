package advice

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/strategy"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// Fault is why an action was worse than another.
type Fault uint8

// The faults, the plainest first.
const (
	// LeftSet is risking or ending the turn while a set could be taken for certain.
	LeftSet Fault = iota + 1
	// KnownNo is asking what could only get a no.
	KnownNo
	// Passed is giving up a turn that had something to gain.
	Passed
	// Aimless is a question whose answers bring no set nearer.
	Aimless
	// MissedTell is counting on a yes that the others' choices made unlikely.
	MissedTell
	// WrongPlayer is requesting a card that another player was likelier to have.
	WrongPlayer
	// FarSet is going for a set that was harder to find than another.
	FarSet
	// ShowedHand is helping the others to a set.
	ShowedHand
	// LongShot is taking more risk with the turn than was needed.
	LongShot
	// LearntLittle is any other way of gaining less than was there to gain.
	LearntLittle
	faults
)

// decision is one of the seat's actions, as it looked before its answer.
type decision struct {
	step int
	turn Turn
	// winning is the chance of winning as the turn began.
	winning float64
	played  strategy.Price
	// unfound counts the cards that were left to find in the set that it was for.
	unfound int

	// cost is how many sets the better action is expected to gain over it. The rest is set only if that is above 0.
	cost   float64
	better Hint
	fault  Fault
	// likelier is the seat that a WrongPlayer request should have gone to, and tell what a MissedTell missed.
	likelier table.Seat
	tell     Tell
}

// clearly is the difference between two chances that a remark may rest on.
const clearly = 0.15

func (p *position) judge(played table.Action) decision {
	d := decision{played: p.Price(played)}
	if d.played.Advances {
		d.unfound = p.unfound(d.played.Rank).Len()
	}
	if d.cost = max(0, p.Price(p.Best).Sets-d.played.Sets); d.cost == 0 {
		return d
	}
	d.better = p.hint()
	if played.Kind == table.Lay {
		d.likelier = p.likelierOwner(played.Card, d.played.Yes)
	}
	d.tell = p.missedTell(played, d.played.Yes)
	d.fault = d.findFault(played)
	return d
}

// findFault names only a respect in which the better action is better.
func (d *decision) findFault(a table.Action) Fault {
	const twoRanks = 8
	played, better := &d.played, &d.better.Price
	namesBetterSet := tells.Asks(a).About()&card.OfRank(better.Rank) != 0
	safer := better.Yes >= played.Yes+clearly
	switch {
	case d.better.Unfound == 0 && played.Yes < 1:
		return LeftSet
	case a.Kind == table.Pass:
		return Passed
	case played.Yes == 0:
		return KnownNo
	case played.Yes == 1:
		return ShowedHand
	case !played.Advances || a.Question.About().Len() > twoRanks:
		return Aimless
	case safer && d.tell.Kind != 0:
		return MissedTell
	case safer && d.likelier != 0 && played.Rank == better.Rank:
		return WrongPlayer
	case !namesBetterSet && better.Now.Guess >= 1.5*played.Now.Guess && better.Now.Guess >= played.Now.Guess+0.1:
		return FarSet
	case played.IfNo.RivalGuess >= better.IfNo.RivalGuess+0.1 && played.Exposure() >= max(better.Exposure(), 0)+0.05:
		return ShowedHand
	case safer:
		return LongShot
	}
	return LearntLittle
}

// likelierOwner returns a seat that is clearly likelier than a given chance to have a card, or 0.
func (p *position) likelierOwner(c card.Card, than float64) (seat table.Seat) {
	best := than + clearly
	for _, s := range p.places(c) {
		if _, chance := p.chance(s, card.SetOf(c), 1); chance > best {
			seat, best = s, chance
		}
	}
	return seat
}

// missedTell returns what made a yes clearly less likely than the answers alone would have it, if anything.
func (p *position) missedTell(a table.Action, yes float64) Tell {
	asked := tells.Asks(a)
	wanted := asked.About() & p.Known.InHands &^ p.view.Dealt()
	anyOrNone := asked.Same(formula.Any(asked.About())) || asked.Same(formula.None(asked.About()))
	if !anyOrNone || posterior.RanksOf(wanted).Len() != 1 {
		return Tell{}
	}
	plain, _ := p.chance(a.Target, wanted, 1)
	if asked.Op != formula.AtLeast {
		plain = 1 - plain
	}
	if plain < yes+clearly {
		return Tell{}
	}
	return p.tell(a.Target, wanted, 1)
}

// weight is the cost in winning chances rather than sets: a set matters most in a close game.
func (d *decision) weight() float64 { return d.cost * (0.1 + d.winning*(1-d.winning)) }
