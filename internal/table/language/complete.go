package language

import (
	"slices"
	"strings"
)

const (
	mostCompletions  = 6
	longestCompleted = 200
)

// openers show what can be asked. Commoner ones come first, as do phrases.
var openers = []string{
	"Do you have any ", "Do you have the ", "Do you have at least ", "Do you have more ", "Are all your cards ",
	"Is your highest card ", "Is your lowest card ", "Is the total of your ", "Do you have a pair", "Do you have a run of ",
	"Do you have exactly ", "Do you have no ", "Do you have an odd number of ",
}

func options(list string) []string { return strings.Split(list, ", ") }

var (
	suitOptions  = options("hearts, spades, diamonds, clubs")
	nounOptions  = options("hearts, spades, diamonds, clubs, red, black, face cards, kings, queens, jacks, aces, number cards, cards, even, odd")
	testOptions  = options("more than, less than, at least, at most, odd, even")
	otherOptions = options("of hearts, of spades, of diamonds, of clubs, or, and, higher than, lower than, more than, fewer than, " +
		"at least, at most, exactly, between, than, except, but no, king, queen, jack, ace, heart, spade, diamond, club, pair, pairs, " +
		"three of a kind, run of, different suits, different ranks, of the same suit, add up to, total, have, any, you, your, only, neither, nor")
)

// likelyAfter lists what people tend to type next, the commonest first. The
// grammar has the last word on each.
func (s sentence) likelyAfter() []string {
	last, before := s.at(len(s)-1), s.at(len(s)-2)
	rank := func(t token) bool { return len(t.Senses) > 0 && readRank(t.Senses[0]) != nil }
	plural := last.is(pluralRankNames...) || last.is(suitOptions...) || last.is("cards")
	switch {
	case last.is("have", "got", "hold"):
		return options("any, the, a, at least, more, no")
	case last.is("the", "a", "an"):
		return options("ace, king, queen, jack, red, black, pair, run of, total of your")
	case last.is("red", "black", "even", "odd"):
		return options("cards, face cards, kings, queens, jacks, aces")
	case last.is("of") && rank(before):
		return suitOptions
	case rank(last) && (before.is("the", "a", "an") || !last.number()):
		return options("of hearts, of spades, of diamonds, of clubs, or, and")
	case last.is("card") && s.says("highest", "lowest"):
		return options("higher than, lower than, a, red, black")
	case (plural || last.is("total", "hand")) && s.says("total", "sum"):
		return testOptions
	case plural && s.says("more", "fewer", "less") && !s.says("than"):
		return options("than")
	case plural && s.says("all") && before.is("your"):
		return options("red, black, higher than, lower than, the same suit")
	case plural:
		return options("or, and, higher than, lower than, but no, except")
	case last.is("than") && before.is("higher", "lower"), last.number() && before.is("than") && s.says("higher", "lower"):
		return nil
	case last.is("any", "no", "more", "fewer", "than", "your", "of", "or", "and", "except", "only") || last.number():
		return nounOptions
	}
	return nil
}

func (englishReader) Complete(text string) []string {
	if len(text) > longestCompleted || strings.ContainsAny(text, "{?") {
		return nil
	}
	lower := strings.ToLower(text)
	var texts []string
	for _, opener := range openers {
		if len(texts) < mostCompletions && len(opener) > len(lower) && strings.HasPrefix(strings.ToLower(opener), lower) {
			texts = append(texts, opener)
		}
	}
	if len(texts) > 1 {
		return texts
	}
	cut := strings.LastIndexAny(text, " (") + 1
	stem, partial := text[:cut], strings.ToLower(text[cut:])
	r := &reader{steps: tryingSteps}
	phrases := tokenize(stem).likelyAfter()
	if partial != "" {
		phrases = slices.Concat(phrases, nounOptions, otherOptions)
	}
	for _, phrase := range phrases {
		next := stem + phrase + " "
		if len(texts) < mostCompletions && r.steps > 0 && phrase != partial && strings.HasPrefix(phrase, partial) && r.promising(next) &&
			!slices.ContainsFunc(texts, func(old string) bool { return strings.EqualFold(old, next) }) {
			texts = append(texts, next)
		}
	}
	return texts
}

// promising reports whether text is a question, or would be with one more word.
func (r *reader) promising(text string) bool {
	s := tokenize(text)
	if s.screen() != nil {
		return false
	}
	if result := r.parse(s); result.Meanings != nil || result.Furthest < len(s) {
		return result.Meanings != nil
	}
	return slices.ContainsFunc([]string{"5", "hearts", "2 hearts", "than spades", "more than 5", "5 and 9", "any hearts", "have hearts"}, func(ending string) bool {
		return r.parse(tokenize(text+ending)).Meanings != nil
	})
}
