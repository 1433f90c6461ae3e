// Package logictest checks a step of reasoning by brute force. It shares no
// search with package logic.
package logictest

import (
	"diplomat/card"
	"diplomat/internal/table/logic"
	"diplomat/table"
)

// Answer is a question that was answered while the Gone cards were in no hand.
type Answer struct {
	table.Event
	Gone card.Set
}

// Premises are all that a step may rely on.
type Premises struct {
	Players table.Seat
	Deck    card.Set
	Marks   logic.Grid
	Answers []Answer
	// Sizes count the cards of some seats, leaving out those Unheld.
	Sizes  map[table.Seat]int
	Unheld card.Set
}

// Force reports whether some deals fit the premises, and the mark is true of them all.
func (p Premises) Force(m logic.Mark) bool {
	return !p.Allow(m.Opposite()) && p.Allow(m)
}

// Allow reports whether some deal fits the premises and the mark.
func (p Premises) Allow(m logic.Mark) bool {
	cards := card.SetOf(m.Card)
	for _, a := range p.Answers {
		cards |= a.Question.About()
	}
	if len(p.Sizes) > 0 {
		cards = card.Deck
	}
	p.Marks.Add(m)
	// Seats that nothing more is known of are alike, so one of them is enough to try.
	var watched [table.MaxPlayers + 1]bool
	for _, a := range p.Answers {
		watched[a.Target] = true
	}
	for s := range p.Sizes {
		watched[s] = true
	}
	var hands [table.MaxPlayers + 1]card.Set
	var deal func(rest []card.Card) bool
	deal = func(rest []card.Card) bool {
		if len(rest) == 0 {
			return p.fit(hands)
		}
		c, triedOther := card.SetOf(rest[0]), false
		for s := table.Seat(1); s <= p.Players; s++ {
			size, sized := p.Sizes[s]
			if p.ruledOut(s, c) || triedOther && !watched[s] || sized && ((hands[s]|c)&^p.Unheld).Len() > size {
				continue
			}
			triedOther = triedOther || !watched[s]
			hands[s] |= c
			found := deal(rest[1:])
			if hands[s] &^= c; found {
				return true
			}
		}
		return false
	}
	return deal((cards & p.Deck).Cards())
}

func (p Premises) ruledOut(s table.Seat, c card.Set) bool {
	for other, has := range p.Marks.Has {
		if has&c != 0 && table.Seat(other) != s {
			return true
		}
	}
	return p.Marks.Lacks[s]&c != 0
}

func (p Premises) fit(hands [table.MaxPlayers + 1]card.Set) bool {
	for s, size := range p.Sizes {
		if (hands[s] &^ p.Unheld).Len() != size {
			return false
		}
	}
	for _, a := range p.Answers {
		if a.Question.Answer(hands[a.Target]&^a.Gone) != a.Yes {
			return false
		}
	}
	return true
}
