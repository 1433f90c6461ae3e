package english

import (
	"slices"
	"strings"
)

const mostCompletions = 6

// openers show what can be asked. Commoner ones come first, as do phrases.
var openers = []string{
	"Do you have any ", "Do you have the ", "Do you have at least ", "Do you have more ", "Are all your cards ",
	"Is your highest card ", "Is your lowest card ", "Is the total of your ", "Do you have a pair", "Do you have a run of ",
	"Do you have exactly ", "Do you have no ", "Do you have an odd number of ",
}

var nextPhrases = strings.Split("hearts,spades,diamonds,clubs,red,black,kings,queens,jacks,aces,face cards,number cards,even,odd,cards,"+
	"of hearts,of spades,of diamonds,of clubs,or,and,higher than,lower than,more than,fewer than,at least,at most,exactly,between,"+
	"than,except,but no,king,queen,jack,ace,heart,spade,diamond,club,pair,pairs,three of a kind,run of,different suits,"+
	"different ranks,of the same suit,add up to,total,highest,lowest,have,any,you,your,only,neither,nor,either,both", ",")

// Complete returns whole texts that carry a partly typed question further.
func Complete(text string) []string {
	const longest = 200
	if len(text) > longest || strings.ContainsAny(text, "{?") {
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
	r := &reader{tryingSteps}
	for _, phrase := range nextPhrases {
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
