package language

import (
	"cmp"
	"slices"
	"strings"

	"diplomat/card"
	"diplomat/internal/table/formula"
)

// Each try at a suggestion is a whole parse, which a long text makes too dear.
const longestMended = 160

// suggest offers a question with one reading, about the cards that the text
// names and no others. It is nil if there is none.
func suggest(text string, e *Error) *formula.Formula {
	if len(text) > longestMended || e.Start == e.End {
		return nil
	}
	r := &reader{steps: tryingSteps}
	s := tokenize(text)
	if heard, differs := s.asHeard(); differs {
		if readings, _ := r.readWords(text, heard); len(readings) == 1 && readings[0].Check() == nil && !idle(readings[0]) {
			return &readings[0]
		}
	}
	named := namedCards(s)
	for _, try := range mends(text, e) {
		readings, _ := r.read(try)
		if len(readings) == 0 || readings[0].Check() != nil || idle(readings[0]) {
			continue
		}
		if about := subjectOf(readings[0]); !slices.ContainsFunc(named, func(cards card.Set) bool { return cards&about == 0 }) {
			return &readings[0]
		}
	}
	return s.plainQuestion(named)
}

// plainQuestion asks for the named cards, joined as the sentence joins them.
func (s sentence) plainQuestion(named []card.Set) *formula.Formula {
	and, or := s.says("and", "but", "both"), s.says("or", "either")
	switch {
	case named == nil:
		return nil
	case len(named) == 2 && named[0]&named[1] == 0 && s.says("than", "as"):
		op := formula.More
		if s.says("fewer", "less") {
			op = formula.Less
		}
		return new(formula.Compare(formula.CountOf(named[0]), op, formula.CountOf(named[1])))
	case len(named) == 1 || and == or || s.says("no", "not", "without", "except", "neither"):
		return new(formula.Any(named[0]))
	case and:
		return new(joinEach(formula.And, named, formula.Any))
	}
	return new(formula.Any(union(named)))
}

// idle reports whether a mend left nothing to ask: "a card?", "more kings than kings?".
func idle(f formula.Formula) bool {
	return f.Same(formula.Any(card.Deck)) || f.Op < formula.Odd && f.Left == f.Right
}

// namedCards finds the phrases that name cards, whatever stands between them.
func namedCards(s sentence) (named []card.Set) {
	s = slices.DeleteFunc(slices.Clone(s), func(t token) bool { return t.is("as") && t.typed == "as" })
	for _, meaning := range grammar().Find("Item", s.words(), tryingSteps) {
		if k := meaning.(kind); k.cards() != card.Deck && !k.vague && (!k.numeral || k.article != noArticle) {
			named = append(named, k.cards())
		}
	}
	return named
}

// mends lists small changes to the marked words, the likeliest first. None adds
// a card that the text does not hint at, or drops an "and" or an "or".
func mends(text string, e *Error) (tries []string) {
	before, word, after := text[:e.Start], strings.ToLower(text[e.Start:e.End]), text[e.End:]
	if rest, ok := strings.CutPrefix(strings.ToLower(text), "how many "); ok {
		counted, _, _ := strings.Cut(strings.TrimRight(rest, "? "), " do ")
		return []string{"Do you have at least 2 " + counted + "?"}
	}
	if e.Reason.Is(errNegative) {
		return []string{before + "do you" + after, before + "do" + after, before + "is" + after}
	}
	if tokenize(word).says("and", "or", "but") {
		return []string{before}
	}
	insteads := []string{""}
	if word == "run" {
		insteads = []string{"run of 3"}
	} else if !known(word) && !strings.Contains(word, " ") {
		insteads = append(lookalikes(word), "")
	}
	for _, instead := range insteads {
		tries = append(tries, before+instead+after)
	}
	return append(tries, before)
}

// lookalikes are the nearest known words, by a looser test than corrections.
func lookalikes(word string) []string {
	if slices.Contains(otherWords, word) {
		return nil
	}
	var near []string
	for _, candidate := range vocabulary() {
		if looksLike(word, candidate) {
			near = append(near, candidate)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distance(word, a), distance(word, b)) })
	return near[:min(len(near), 3)]
}

func looksLike(word, known string) bool {
	return word != "" && known != word && known[0] == word[0] && distance(word, known) <= min(2, len(word)/3)
}
