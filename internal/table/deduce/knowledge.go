// Package deduce works out what a view implies about the other hands.
//
// Cards leave a hand only in public, so every answer is a fact about a dealt
// hand. What a seat knows is the set of deals that fit all those facts.
package deduce

import (
	"math/bits"
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// Hands is a set of cards for each seat. Index 0 is not used.
type Hands [table.MaxPlayers + 1]card.Set

// Knowledge is what is known about the deal.
type Knowledge struct {
	// Has and May are the cards that each seat was surely, and possibly, dealt.
	Has, May Hands
	// Facts are the answers that say more than Has and May do.
	Facts []*Fact
	// InHands are the cards that are now in someone's hand.
	InHands card.Set

	players        table.Seat
	handSize       int
	dealt, claimed card.Set
	returns        bool
}

// Gather collects what a view's seat has heard. Call [Knowledge.Settle] next.
func Gather(v table.View) Knowledge { return GatherSome(v, All) }

// GatherSome is [Gather] with only the answers whose event index is heeded.
// Where the claimed cards and those on the table came from is always known.
func GatherSome(v table.View, heed func(event int) bool) Knowledge {
	k, events := AtTheDeal(v), v.Events()
	gone := v.Table() | v.Claimed().Cards()
	for i := range events {
		e := &events[i]
		k.Hear(i, e, heed(i) || e.Kind == table.Lay && e.Yes && gone.Has(e.Card))
	}
	return k.Holding(v.Seat(), v.Dealt())
}

// AtTheDeal returns what everyone knew before the first event of a view.
func AtTheDeal(v table.View) Knowledge {
	o := v.Options()
	k := Knowledge{players: table.Seat(o.Players), dealt: o.Ranks.Cards() &^ v.Leftover(), returns: o.Return}
	k.handSize, k.InHands = k.dealt.Len()/o.Players, k.dealt
	for s := table.Seat(1); s <= k.players; s++ {
		k.May[s] = k.dealt
	}
	return k
}

// Hear follows the next event, which has the given index. Its answer counts
// only if it is heeded.
func (k *Knowledge) Hear(index int, e *table.Event, heed bool) {
	switch named := card.SetOf(e.Card); {
	case e.Kind == table.Claim:
		k.Has[e.Seat] |= card.OfRank(e.Rank) & k.InHands
		k.claimed |= card.OfRank(e.Rank)
		k.InHands &^= k.claimed
	case e.Kind == table.Lay && e.Yes:
		if heed {
			k.Has[e.Target] |= named
		}
		k.InHands &^= named
	case e.Kind == table.Lay && heed:
		k.May[e.Target] &^= named & k.InHands
	case e.Kind == table.Ask && heed:
		k.learn(Fact{Seat: e.Target, Event: index, within: k.InHands}, formula.Open(e.Question), e.Yes)
	}
	if e.EndsTurn() && k.returns {
		k.InHands = k.dealt &^ k.claimed
	}
}

// Holding returns the knowledge as a seat has it who was dealt that hand.
func (k Knowledge) Holding(s table.Seat, dealt card.Set) Knowledge {
	if k.Facts = slices.Clip(k.Facts); s != table.Spectator {
		k.Has[s] |= dealt
		k.May[s] &= dealt
	}
	return k
}

// All heeds every event.
func All(int) bool { return true }

// Suppose returns the knowledge with one more answer about a present hand.
func (k Knowledge) Suppose(s table.Seat, question formula.Formula, yes bool) Knowledge {
	k.Facts = append([]*Fact(nil), k.Facts...)
	k.learn(Fact{Seat: s, Event: -1, within: k.InHands}, question, yes)
	return k
}

// learn splits an answer into the smallest parts that each must hold.
func (k *Knowledge) learn(source Fact, f formula.Formula, yes bool) {
	switch {
	case f.Op == formula.Not:
		k.learn(source, f.Parts[0], !yes)
	case f.Op == formula.And && yes, f.Op == formula.Or && !yes:
		for _, part := range f.Parts {
			k.learn(source, part, yes)
		}
	case meansNone(f, yes):
		k.May[source.Seat] &^= f.Left.Cards & source.within
	default:
		fact := source
		fact.formula, fact.yes, fact.size, fact.About = f, yes, size(&f), f.About()&source.within
		k.Facts = append(k.Facts, &fact)
	}
}

// meansNone spots the commonest answer, which needs no Fact.
func meansNone(f formula.Formula, yes bool) bool {
	return f.Left.Measure == formula.Count && f.Right.Measure == formula.Number &&
		(f.Op == formula.Equal && f.Right.N == 0 && yes || f.Op == formula.AtLeast && f.Right.N == 1 && !yes)
}

// Players returns the number of seats.
func (k *Knowledge) Players() table.Seat { return k.players }

// Room returns how many of a seat's cards are not yet located.
func (k *Knowledge) Room(s table.Seat) int { return k.handSize - k.Has[s].Len() }

// Unlocated returns the cards whose owner is not known.
func (k *Knowledge) Unlocated() card.Set {
	cards := k.dealt
	for _, has := range k.Has {
		cards &^= has
	}
	return cards
}

// Doubtful returns the cards that a seat may or may not have.
func (k *Knowledge) Doubtful(s table.Seat) card.Set { return k.May[s] &^ k.Has[s] }

func lowest(cards card.Set) card.Card  { return card.Card(bits.TrailingZeros64(uint64(cards))) }
func highest(cards card.Set) card.Card { return card.Card(bits.Len64(uint64(cards)) - 1) }

// Fits reports whether hands that keep to Has and May have the right sizes, and
// would have given the answers.
func (k *Knowledge) Fits(hands *Hands) bool {
	for _, hand := range hands[1 : k.players+1] {
		if hand.Len() != k.handSize {
			return false
		}
	}
	return !slices.ContainsFunc(k.Facts, func(f *Fact) bool { return !f.Fits(hands[f.Seat]) })
}
