package advice

import (
	"math"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// Tell is a choice of another player's that hints at their hand.
type Tell struct {
	Kind TellKind
	Seat table.Seat
	// Card is of the rank in question, and in a [Named] tell the one that they named.
	Card card.Card
}

// TellKind is what a player did.
type TellKind uint8

// The kinds of tell. The zero value is many small signs, of which none stands out.
const (
	// Named is asking for the card, which suggests that they lack it.
	Named TellKind = iota + 1
	// Pursued is asking about its rank, which suggests that they hold some.
	Pursued
	// Ignored is going for other sets, which suggests that they hold few of this one.
	Ignored
)

// chance returns that of a seat having been dealt at least so many of some
// cards of one rank: by the answers alone, and with the tells read.
func (p *position) chance(s table.Seat, cards card.Set, least int) (plain, read float64) {
	r := cards.Cards()[0].Rank()
	suits := posterior.HoldingOf(cards, r)
	return p.byAnswers().Ranks[r].Holds(s, suits, least), p.Mine.Ranks[r].Holds(s, suits, least)
}

// tell returns the choice that does most to explain why reading the others changes such a chance.
func (p *position) tell(target table.Seat, cards card.Set, least int) (best Tell) {
	plain, read := p.chance(target, cards, least)
	strongest := 0.05
	for s := table.Seat(1); s <= p.Known.Players(); s++ {
		for c := range cards.All() {
			before, after := p.chance(s, card.SetOf(c), 1)
			seen, rose := &p.heard.Players[s], after > before
			// What one player gains in likelihood, the rest lose.
			if (s == target) != (rose == (read > plain)) {
				continue
			}
			found, strength := Tell{Seat: s, Card: c}, math.Abs(after-before)
			switch {
			case !rose && seen.Named.Has(c):
				found.Kind, strength = Named, 2*strength
			case rose && seen.Mentioned.Has(c.Rank()):
				found.Kind = Pursued
			case !rose && seen.Mentioned != 0 && !seen.Mentioned.Has(c.Rank()):
				found.Kind = Ignored
			}
			if found.Kind != 0 && strength > strongest {
				best, strongest = found, strength
			}
		}
	}
	return best
}

// Say words the tell as a sentence.
func (t Tell) Say(who say.Roster) message.Message {
	switch t.Kind {
	case Named:
		return message.New("advice.tellNamed", "who", who.Name(t.Seat), "card", cardwords.The(t.Card))
	case Pursued:
		return message.New("advice.tellPursued", "who", who.Name(t.Seat), "rank", cardwords.TheRank(t.Card.Rank()))
	case Ignored:
		return message.New("advice.tellIgnored", "who", who.Name(t.Seat), "rank", cardwords.Rank(t.Card.Rank()))
	}
	return message.New("advice.tellVague")
}
