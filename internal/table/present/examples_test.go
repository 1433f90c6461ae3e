package present_test

import (
	"regexp"
	"strings"
	"testing"

	"diplomat/internal/message"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

func onlyMeaning(t *testing.T, text, language string) protocol.Meaning {
	t.Helper()
	r := present.Reading(text, language, 0, nil, nil)
	if len(r.Meanings) != 1 {
		t.Errorf("%s: %q has %d meanings. %s", language, text, len(r.Meanings), r.Problem)
		return protocol.Meaning{}
	}
	return r.Meanings[0]
}

// A lesson goes on only when the page is sent a meaning with this shape and these cards.
func TestTheLessonsQuestionsReadInEveryLanguage(t *testing.T) {
	for kind, want := range map[string]string{
		"tableLesson.question.redJacks":      "any JD JH",
		"tableLesson.question.redJacksShort": "any JD JH",
		"tableLesson.question.hasJack":       "any JS",
		"tableLesson.question.lacksJack":     "none JS",
	} {
		for _, language := range message.Languages {
			m := onlyMeaning(t, message.New(kind).In(language), language)
			if got := string(m.Shape) + " " + strings.Join(m.About, " "); got != want || m.Any != (m.Shape == protocol.AnyShape) {
				t.Errorf("%s in %s reads as %+v", kind, language, m)
			}
		}
	}
}

func TestTheRulesExamplesCanBeTyped(t *testing.T) {
	quoted := regexp.MustCompile(`<q>(.*?)</q>`)
	for kind, languages := range map[string][]string{
		"tableRules.cards.examples":  message.Languages,
		"tableRules.counts.examples": message.Languages,
		"tableRules.logic.examples":  message.Languages,
		// The other languages say that these are tapped.
		"tableRules.totals.examples":   {message.English},
		"tableRules.patterns.examples": {message.English},
	} {
		for _, language := range languages {
			examples := quoted.FindAllStringSubmatch(message.New(kind).In(language), -1)
			for _, example := range examples {
				onlyMeaning(t, example[1], language)
			}
			if len(examples) == 0 {
				t.Errorf("%s has none in %s", kind, language)
			}
		}
	}
}
