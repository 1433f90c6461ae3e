// Package habit has the ways of playing that a person can spot and use, and the rivals who keep to them.
package habit

import (
	"diplomat/card"
	"diplomat/internal/table/posterior"
	"diplomat/internal/table/tells"
	"diplomat/table"
)

// Habit is a rule that a player keeps to, and that gives their hand away.
type Habit uint8

// The habits.
const (
	None Habit = iota
	// Decoy is naming exactly one card of one's own in a question.
	Decoy
	// Colour is asking about the red or black cards of a rank only when holding one of the two.
	Colour
	// Candid is never naming a card of one's own.
	Candid
	// SuitOrder is going for a rank's missing cards in the order clubs, diamonds, hearts, spades.
	SuitOrder
	// Longest is going for the rank of which one holds most.
	Longest
	// Stubborn is going back to the rank of one's last turn, until it is gone.
	Stubborn
)

// All lists the habits, the easiest to use first.
var All = []Habit{Decoy, Colour, Candid, SuitOrder, Longest, Stubborn}

// Occasion is an action at which a player could have kept to a habit.
type Occasion struct {
	// Step is the event's index.
	Step int
	Kept bool
	// Shows are the cards of the player's that the habit pointed to, if it was kept.
	Shows card.Set
}

// Occasions goes through the actions of a view's seat.
func (h Habit) Occasions(v table.View) (all []Occasion) {
	then, last := choice{hand: v.Dealt(), out: v.Leftover()}, card.Set(0)
	for i, e := range v.Events() {
		if e.Seat == v.Seat() {
			then.event, then.before = e, last&^then.claimed
			if o, ok := h.at(then); ok {
				o.Step = i
				all = append(all, o)
			}
			if e.EndsTurn() {
				last = then.sought()
			}
		}
		switch {
		case e.Kind == table.Claim:
			then.claimed |= card.OfRank(e.Rank)
		case e.Kind == table.Lay && e.Yes:
			then.out |= card.SetOf(e.Card)
		case e.EndsTurn() && v.Options().Return:
			then.out = v.Leftover()
		}
		then.hand = v.Dealt() &^ then.out &^ then.claimed
	}
	return all
}

// choice is an action and its answer, with what its player could see.
type choice struct {
	event table.Event
	// out are the cards that are on the table, or were until they were claimed.
	hand, out, claimed card.Set
	// before has the unclaimed ranks on which the player's last turn ended.
	before card.Set
}

// named returns the cards that the event asks about, if they are few.
func (m choice) named() card.Set {
	const few = 4
	if about := tells.Asks(m.event.Action).About(); about.Len() <= few {
		return about
	}
	return 0
}

// sought returns the whole ranks in which the event names a card that its player lacks.
func (m choice) sought() card.Set { return posterior.RanksOf(m.named() &^ m.hand).Cards() }

func (h Habit) at(m choice) (o Occasion, isOccasion bool) {
	named, sought := m.named(), m.sought()
	own, oneRank := named&m.hand, posterior.RanksOf(named).Len() == 1
	// A request that gets a yes is most often the collecting of a sure set, which everyone does alike.
	if named == 0 || m.event.Kind == table.Lay && m.event.Yes {
		return o, false
	}
	singlesOut := !oneRank || named.Len() < 4
	switch h {
	case Decoy:
		return Occasion{Kept: own.Len() == 1 && named != own && singlesOut, Shows: own}, m.event.Kind == table.Ask
	case Colour:
		red := card.OfSuit(card.Diamonds) | card.OfSuit(card.Hearts)
		return Occasion{Kept: own.Len() == 1, Shows: own}, oneRank && named.Len() == 2 && (named&red).Len() != 1
	case Candid:
		return Occasion{Kept: own == 0}, singlesOut
	case SuitOrder:
		missing := sought &^ m.hand &^ m.out
		return Occasion{Kept: missing&(named-1) == 0, Shows: sought & m.hand & (named - 1)}, named.Len() == 1 && missing.Len() > 1
	case Longest:
		return Occasion{Kept: most(m.hand&sought) == most(m.hand), Shows: m.hand & sought}, m.event.EndsTurn() && most(m.hand) > 1
	case Stubborn:
		return Occasion{Kept: sought&m.before != 0}, m.event.EndsTurn() && m.before != 0
	}
	return o, false
}

// most counts the cards of the longest rank among some.
func most(cards card.Set) (n int) {
	for r := card.Ace; r <= card.King; r++ {
		n = max(n, (cards & card.OfRank(r)).Len())
	}
	return n
}

// Tally counts occasions.
type Tally struct{ Kept, Of int }

// Add counts some more.
func (t *Tally) Add(occasions []Occasion) {
	for _, o := range occasions {
		if t.Of++; o.Kept {
			t.Kept++
		}
	}
}

// Share is that of the occasions on which the habit was kept.
func (t Tally) Share() float64 { return float64(t.Kept) / float64(max(t.Of, 1)) }
