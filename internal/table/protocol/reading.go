package protocol

import "diplomat/internal/message"

// ReadQuery is the body of POST /api/read, which answers with a Reading.
type ReadQuery struct {
	Text string `json:"text"`
	// The language that it is typed in, such as "es". The default is English.
	Lang string `json:"lang,omitempty"`
	// The game's ranks, such as "2468T", for the warning.
	Ranks string `json:"ranks,omitempty"`
	// The players by seat, so that the text may name one.
	Names []string `json:"names,omitempty"`
}

// Reading says how typed text was understood.
type Reading struct {
	// The text that was read.
	Text string `json:"text"`
	// One if it was understood, two or more if it is ambiguous, none if it was refused.
	Meanings []Meaning `json:"meanings"`
	// Why it cannot be asked as it stands, in English and as a message.
	Problem      string          `json:"problem,omitempty"`
	ProblemWords message.Message `json:"problemWords,omitzero"`
	// The word at fault.
	Mark *Span `json:"mark,omitempty"`
	// A whole question to offer in its place, in English and with its meaning.
	Suggestion string   `json:"suggestion,omitempty"`
	Suggested  *Meaning `json:"suggested,omitempty"`
	// Whole texts that carry on from this one, in its language.
	Completions []string `json:"completions"`
	// The seat whose player the text names, which may be your own.
	To int `json:"to,omitempty"`
	// The text without the name, or with "the other jacks" spelled out. Send this one to ask it.
	Question string `json:"question,omitempty"`
	// It depends on your hand, as "the other jacks" does.
	Personal bool `json:"personal,omitempty"`
	// It is worded as a request for its one card, so it is meant as a lay-out.
	LayOut bool `json:"layOut,omitempty"`
	// It names cards that were never in this game's deck, or shows what you hold. It can still be asked.
	Warning      string          `json:"warning,omitempty"`
	WarningWords message.Message `json:"warningWords,omitzero"`
}

// Meaning is one way to read a question. To ask it, send its formula in braces, or its reading as English text.
type Meaning struct {
	// The question in English, and as a message.
	Reading string          `json:"reading"`
	Words   message.Message `json:"words"`
	// Where the reading names single cards.
	Cards   []CardSpan `json:"cards,omitempty"`
	Formula string     `json:"formula"`
	// The cards that it is about, in a full deck.
	About []string `json:"about"`
	// It asks just whether the hand has any of those cards.
	Any bool `json:"any,omitempty"`
	// Set if tapping those cards could build the same question.
	Shape Shape `json:"shape,omitempty"`
	// The shape's number, if it takes one.
	Amount int `json:"amount,omitempty"`
}

// Shape is a kind of question about some chosen cards.
type Shape string

// The shapes.
const (
	AnyShape     Shape = "any"
	NoneShape    Shape = "none"
	AtLeastShape Shape = "atLeast"
	ExactlyShape Shape = "exactly"
	AtMostShape  Shape = "atMost"
	OddShape     Shape = "odd"
	EvenShape    Shape = "even"
	TotalShape   Shape = "total"
	KindShape    Shape = "kind"
	SuitShape    Shape = "suit"
	RunShape     Shape = "run"
)

// Span is a part of a text in UTF-16 units, as String.slice takes them.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}
