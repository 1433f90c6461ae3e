package protocol

// Reading says how typed text was understood.
type Reading struct {
	// The text that was read.
	Text string `json:"text"`
	// One if it was understood, two or more if it is ambiguous, none if it was refused.
	Meanings []Meaning `json:"meanings"`
	// Why it cannot be asked as it stands.
	Problem string `json:"problem,omitempty"`
	// The word at fault.
	Mark *Span `json:"mark,omitempty"`
	// A whole question to offer in its place.
	Suggestion string `json:"suggestion,omitempty"`
	// Whole texts that carry on from this one.
	Completions []string `json:"completions"`
}

// Meaning is one way to read a question. To ask it, send its reading as the text.
type Meaning struct {
	Reading string `json:"reading"`
	Formula string `json:"formula"`
	// The cards that it is about, in a full deck.
	About []string `json:"about"`
	// It asks just whether the hand has any of those cards.
	Any bool `json:"any,omitempty"`
}

// Span is a part of a text in UTF-16 units, as String.slice takes them.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Notebook is what your seat can deduce.
type Notebook struct {
	// The position's step when this was worked out.
	Step int `json:"step"`
	// False when the odds between 0 and 1 are estimates.
	Exact bool `json:"exact"`
	// How many answers were too costly to use.
	Dropped int `json:"dropped,omitempty"`
	// For each card now in a hand, each seat's chance of holding it. 0 and 1 are proved.
	Cards map[string][]float64 `json:"cards"`
}

// Proof shows why a seat certainly holds a card, or certainly does not.
type Proof struct {
	Card  string `json:"card"`
	Seat  int    `json:"seat"`
	Holds bool   `json:"holds"`
	// The steps of the events that prove it, given your hand and the hand sizes.
	Steps []int `json:"steps"`
}
