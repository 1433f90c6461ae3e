package protocol

import "diplomat/internal/message"

// Hint is what a strong bot would do in your seat. Its fields are those of the request to send.
type Hint struct {
	Step int       `json:"step"`
	Kind EventKind `json:"kind"`
	Seat int       `json:"seat,omitempty"`
	Text string    `json:"text,omitempty"`
	Card string    `json:"card,omitempty"`
	Rank string    `json:"rank,omitempty"`
	// ask: the question as a formula, and as a message.
	Formula  string          `json:"formula,omitempty"`
	Question message.Message `json:"question,omitzero"`
	// What it expects and why, in a few sentences.
	Words message.Message `json:"words"`
	// The words in English.
	Reason string `json:"reason"`
	// Where the reason names cards.
	Cards []CardSpan `json:"cards,omitempty"`
}
