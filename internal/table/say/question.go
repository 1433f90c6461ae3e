package say

import (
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

// Mentioned finds the single cards in a question's reading.
func Mentioned(reading string) Text {
	t := Text{Words: reading}
	for c, at := range language.Mentions(reading) {
		t.Cards = append(t.Cards, Mention{c, at[0], at[1]})
	}
	return t
}

// Numbered writes "clue 2" or "clues 2 and 5", from indexes that start at 0.
func Numbered(noun string, indexes []int) Text {
	numbers := make([]Text, len(indexes))
	for i, index := range indexes {
		numbers[i] = Phrase("%v", index+1)
	}
	if len(indexes) > 1 {
		noun += "s"
	}
	return Phrase("%v %v", noun, List("and", numbers...))
}
