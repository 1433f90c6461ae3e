package locales

import _ "embed" // for the files below

var (
	//go:embed en/table-question.json
	questions []byte
	//go:embed en/shared-cards.json
	cards []byte
	//go:embed en/shared-phrases.json
	phrases []byte
)

// EnglishQuestions returns the few files that word questions in English, which the table's engine carries without the rest.
func EnglishQuestions() [][]byte { return [][]byte{questions, cards, phrases} }
