package say

import (
	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language"
	"diplomat/table/question"
)

// Question is a whole question, with its capital and its question mark.
func Question(f question.Formula) message.Message { return language.Words(formula.Open(f)) }

// Asked is [Question] in the shape in which it was typed, in any language. A text that does not read as f is ignored.
func Asked(f question.Formula, text string) message.Message {
	return language.Words(language.AsTyped(formula.Open(f), text))
}

// Text is a reading, and the places where it names single cards.
type Text struct {
	Words string
	Cards []Mention
}

// Mention says that the bytes from Start up to End name a card, as "7 of hearts" does.
type Mention struct {
	Card       card.Card
	Start, End int
}
