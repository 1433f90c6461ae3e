package say

import "diplomat/internal/table/english"

// Question finds the single cards in a question's reading.
func Question(reading string) Text {
	t := Text{Words: reading}
	for c, at := range english.Mentions(reading) {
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
