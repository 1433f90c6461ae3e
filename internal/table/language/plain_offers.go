package language

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"diplomat/card"
	"diplomat/internal/table/formula"
)

func (p *plain) Complete(text string) []string {
	if len(text) > longestCompleted || strings.ContainsAny(text, "{?") {
		return nil
	}
	bare := func(words string) string { return strings.ReplaceAll(strings.TrimPrefix(fold(words), "¿"), "-", " ") }
	var texts []string
	for _, opener := range options(p.settings["openers"]) {
		if len(texts) < mostCompletions && strings.HasPrefix(bare(opener), bare(text)) {
			texts = append(texts, opener+" ")
		}
	}
	if len(texts) > 1 {
		return texts
	}
	cut := strings.LastIndexAny(text, " (") + 1
	stem, partial := text[:cut], bare(text[cut:])
	r := &reader{steps: tryingSteps}
	var phrases []string
	if before := p.tokenize(stem); len(before) > 0 {
		for _, sense := range before[len(before)-1].Senses {
			if isDigits(sense) || p.grammar.Longest("Spelled", before.words(), len(before)-1) > 0 {
				sense = "#"
			}
			phrases = append(phrases, p.following[sense]...)
		}
	}
	if partial != "" && !slices.ContainsFunc(phrases, func(phrase string) bool { return strings.HasPrefix(bare(phrase), partial) }) {
		phrases = p.phrases
	}
	for _, phrase := range phrases {
		next := stem + phrase + " "
		if len(texts) == mostCompletions || r.steps <= 0 || bare(phrase) == partial || !strings.HasPrefix(bare(phrase), partial) ||
			slices.ContainsFunc(texts, func(old string) bool { return bare(old) == bare(next) }) {
			continue
		}
		if s := p.tokenize(next); s.unknownWord() == nil {
			if result := r.parseWith(p.grammar, s); result.Meanings != nil || result.Furthest == len(s) && result.To < len(s) {
				texts = append(texts, next)
			}
		}
	}
	return texts
}

// suggest mends a word that is nearly known, or else asks for the cards that the text names.
func (p *plain) suggest(text string, e *Error) *formula.Formula {
	if len(text) > longestMended || e.Start == e.End {
		return nil
	}
	s, r := p.tokenize(text), &reader{steps: tryingSteps}
	if word := fold(text[e.Start:e.End]); !p.words[word] && !p.lists("other words", word) {
		near := slices.DeleteFunc(slices.Sorted(maps.Keys(p.words)), func(known string) bool { return !looksLike(word, known) })
		slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distance(word, a), distance(word, b)) })
		for _, instead := range append(near[:min(len(near), 3)], "") {
			if f := p.only(text[:e.Start]+instead+text[e.End:], r); f != nil && f.Check() == nil && !idle(*f) {
				return f
			}
		}
	}
	if named := p.namedCards(s); len(named) == 1 {
		return new(formula.Any(named[0]))
	}
	return nil
}

// namedCards finds the phrases that name cards. A rank alone does not: "as" is also a French verb.
func (p *plain) namedCards(s sentence) (named []card.Set) {
	for _, meaning := range p.grammar.Find("Item", s.words(), tryingSteps) {
		k := meaning.(kind)
		if alone := oneRank(k.cards()) && wholeRanks(k.cards()) && k.article == noArticle && !k.plural; !alone && !k.headless && k.cards() != card.Deck {
			named = append(named, k.cards())
		}
	}
	return named
}
