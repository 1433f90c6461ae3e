package table

import (
	"errors"
	"fmt"
	"slices"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
)

// Check says why the view's seat may not take an action now, if that is so.
func (v View) Check(a Action) error {
	if err := v.checkPublic(v.seat, a); err != nil {
		return err
	}
	return v.checkClaim(a, v.Hand())
}

// After returns the view after one more event. It refuses an event that is
// illegal, or that is false by the cards which this seat sees.
func (v View) After(e Event) (View, error) {
	if err := v.checkHeard(e); err != nil {
		return v, err
	}
	v.events = slices.Clip(v.events)
	v.add(e)
	return v, nil
}

// checkPublic applies the rules that need no sight of any hand.
func (v *View) checkPublic(s Seat, a Action) error {
	switch {
	case v.Over():
		return message.New("rule.over")
	case s != v.turn:
		return message.New("rule.turn", "seat", int(v.turn))
	case a.Kind > Claim:
		return errors.New("a player can ask, lay, claim or pass")
	case a.isAnswered() && a.Target == s:
		return message.New("rule.askSelf")
	case a.isAnswered() && !v.options.seated(a.Target):
		return v.options.noSeat(a.Target)
	case a.Kind == Ask && v.options.Questions > 0 && v.asked >= v.options.Questions:
		return message.New("rule.questionLimit", "n", v.options.Questions)
	case a.Kind == Lay && !v.options.Ranks.Cards().Has(a.Card):
		return notInDeck(a.Card)
	case a.Kind == Lay && v.Table().Has(a.Card):
		return message.New("rule.onTable", "card", cardwords.The(a.Card))
	case a.Kind == Lay && v.options.SetsUp && v.claimed.Has(a.Card.Rank()):
		return alreadyClaimed(a.Card.Rank())
	case a.Kind == Claim && !v.options.Ranks.Has(a.Rank):
		return message.New("rule.rankNotInDeck", "ranks", cardwords.TheRank(a.Rank))
	case a.Kind == Claim && v.options.SetsUp && v.claimed.Has(a.Rank):
		return alreadyClaimed(a.Rank)
	}
	return nil
}

func alreadyClaimed(r card.Rank) error {
	return message.New("rule.claimed", "ranks", cardwords.TheRank(r))
}

func notInDeck(c card.Card) error { return message.New("rule.notInDeck", "card", cardwords.The(c)) }

// checkClaim words a claim of a face-down set like any other incomplete claim,
// so that a refusal, which is free, cannot stand in for remembering.
func (v *View) checkClaim(a Action, hand card.Set) error {
	if a.Kind != Claim {
		return nil
	}
	missing := card.OfRank(a.Rank) &^ hand &^ v.Table()
	if missing == 0 {
		return nil
	}
	return message.New("rule.incompleteSet", "rank", cardwords.Rank(a.Rank), "cards", message.And(cardwords.Each(missing)...))
}

// checkHeard tests an event as far as this seat can.
func (v *View) checkHeard(e Event) error {
	if err := v.checkPublic(e.Seat, e.Action); err != nil {
		return err
	}
	hidden := v.options.Ranks.Cards() &^ v.claimed.Cards() &^ v.dealt
	switch {
	case !e.isAnswered() && e.Yes:
		return fmt.Errorf("a %s has no answer", e.Kind)
	case e.isAnswered() && e.Target == v.seat:
		return checkAnswer(e, v.Hand())
	case e.Kind == Lay && e.Yes && (!hidden.Has(e.Card) || v.sizes[e.Target] == 0):
		return message.New("record.cannotHold", "seat", int(e.Target), "card", cardwords.The(e.Card))
	case e.Kind == Claim && e.Seat == v.seat:
		return v.checkClaim(e.Action, v.Hand())
	case e.Kind == Claim && (card.OfRank(e.Rank)&^v.Table()).Len() > v.sizes[e.Seat]:
		return message.New("record.cannotClaim", "seat", int(e.Seat), "ranks", cardwords.TheRank(e.Rank))
	}
	return v.checkClaim(e.Action, hidden)
}

func answer(a Action, hand card.Set) bool {
	return a.Kind == Ask && a.Question.Answer(hand) || a.Kind == Lay && hand.Has(a.Card)
}

func checkAnswer(e Event, hand card.Set) error {
	if truth := answer(e.Action, hand); truth != e.Yes {
		return message.New("record.falseAnswer", "seat", int(e.Target), "yes", truth)
	}
	return nil
}

func (v *View) add(e Event) {
	v.events = append(v.events, e)
	v.advance(e)
}

// advance applies an event that has been checked.
func (v *View) advance(e Event) {
	switch {
	case e.EndsTurn():
		v.endTurn()
	case e.Kind == Ask:
		v.asked++
	case e.Kind == Lay:
		v.laidOut[e.Target] |= card.SetOf(e.Card)
		v.sizes[e.Target]--
	case e.Kind == Claim:
		v.sizes[e.Seat] -= (card.OfRank(e.Rank) &^ v.Table()).Len()
		for s := range v.laidOut {
			v.laidOut[s] &^= card.OfRank(e.Rank)
		}
		v.sets[e.Seat] |= RanksOf(e.Rank)
		v.claimed |= RanksOf(e.Rank)
		v.idle = 0
		if v.claimed == v.options.Ranks {
			v.turn = 0
		}
	}
}

func (v *View) endTurn() {
	if v.options.Return {
		for s, laid := range v.laidOut {
			v.sizes[s] += laid.Len()
			v.laidOut[s] = 0
		}
	}
	v.turn, v.asked = v.options.leftOf(v.turn), 0
	if v.idle++; v.idle >= StalemateRounds*v.options.Players {
		v.turn = 0
	}
}
