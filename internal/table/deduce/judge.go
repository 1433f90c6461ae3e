package deduce

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
)

// Judge answers a question about a hand that has the sure cards, and from least
// to most of those in doubt. Only the cards within count. It may fail to decide
// where a closer look would, but not once no card that counts is in doubt.
func Judge(question *formula.Formula, within, sure, doubt card.Set, least, most int) (yes, decided bool) {
	result := judge(question, &partial{sure, doubt, least, most}, within)
	return result == holds, result != open
}
