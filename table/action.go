package table

import (
	"diplomat/card"
	"diplomat/table/question"
)

// Kind is a kind of action.
type Kind uint8

// The four things that a player can do.
const (
	Pass Kind = iota
	Ask
	Lay
	Claim
)

// String returns the kind's word in a record: pass, ask, lay or claim.
func (k Kind) String() string {
	if k > Claim {
		return "?"
	}
	return [...]string{"pass", "ask", "lay", "claim"}[k]
}

// Action is what a player does. The zero value is a pass.
type Action struct {
	Kind Kind
	// Target is who is asked, in an Ask or a Lay.
	Target Seat
	// Card is the card requested in a Lay.
	Card card.Card
	// Rank is the rank taken in a Claim.
	Rank card.Rank
	// Question decides the answer to an Ask.
	Question question.Formula
	// Text is how an Ask was worded. It may be empty.
	Text string
}

// Event is an action that was taken, with its answer. Everyone sees all of it.
type Event struct {
	Seat Seat
	Action
	// Yes is the answer to an Ask or a Lay.
	Yes bool
}

// EndsTurn reports whether the event is a pass or a "no".
func (e Event) EndsTurn() bool { return e.Kind != Claim && !e.Yes }

func (a Action) isAnswered() bool { return a.Kind == Ask || a.Kind == Lay }
