package protocol

import "diplomat/internal/message"

// Proof shows why a seat certainly holds a card, or certainly does not.
type Proof struct {
	Card  string `json:"card"`
	Seat  int    `json:"seat"`
	Holds bool   `json:"holds"`
	// The steps of the events that prove it, given your hand and the hand sizes.
	Steps []int `json:"steps"`
	// The argument, in order. The last reason shows what was asked.
	Reasons []Reason `json:"reasons"`
}

// Reason is one step of a proof.
type Reason struct {
	// One of ownHand, laidOut, denied, claimed, answered, lastPlace, handSize, taken and cases.
	Kind  string          `json:"kind"`
	Words message.Message `json:"words"`
	// The words in English, and where that names cards.
	Text  string     `json:"text"`
	Cards []CardSpan `json:"cards,omitempty"`
	// What it shows about the hands as they were dealt.
	Marks []Mark `json:"marks"`
	// The steps of the events that it reads.
	Events []int `json:"events"`
	// The earlier reasons that it needs, counted from 1.
	Uses []int `json:"uses"`
}

// Mark says that a seat has a card, or does not.
type Mark struct {
	Card  string `json:"card"`
	Seat  int    `json:"seat"`
	Holds bool   `json:"holds"`
}
