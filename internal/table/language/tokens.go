package language

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"diplomat/card"
	"diplomat/internal/table/language/chart"
)

// token is a word of the grammar, and the bytes that it was typed as.
type token struct {
	chart.Token
	typed      string
	start, end int
}

func (t token) is(words ...string) bool {
	return slices.ContainsFunc(t.Senses, func(sense string) bool { return slices.Contains(words, sense) })
}

// sentence lets a rule look at neighbours without minding the ends.
type sentence []token

func (s sentence) at(i int) token {
	if i < 0 || i >= len(s) {
		return token{}
	}
	return s[i]
}

func (s sentence) has(i int, phrase ...string) bool {
	for j, word := range phrase {
		if !s.at(i + j).is(word) {
			return false
		}
	}
	return true
}

func (s sentence) says(words ...string) bool {
	return slices.ContainsFunc(s, func(t token) bool { return t.is(words...) })
}

func (s sentence) words() []chart.Token {
	words := make([]chart.Token, len(s))
	for i, t := range s {
		words[i] = t.Token
	}
	return words
}

func tokenize(text string) sentence {
	s := make(sentence, 0, len(text)/4)
	for start, end := range pieces(text) {
		word := plainWord(text[start:end])
		last := len(s) - 1
		if s.at(last).is("-") && s[last].end == start {
			last--
		}
		if word == "s" && isRankLetter(s.at(last).typed) && !s[last].is("a") {
			// "7 s" and "7-s" are "7s".
			word, start, s = strings.ToLower(s[last].typed)+word, s[last].start, s[:last]
		}
		if word == "" {
			continue
		}
		if word == "!" && lengthOf(text[end:], isWordy) > 0 && (start == 0 || text[start-1] == ' ') {
			word = "¬" // a programmer's "not", which must not pass for a pause
		}
		for _, senses := range sensesOf(word) {
			s = append(s, token{chart.Token{Senses: senses}, text[start:end], start, end})
		}
	}
	s = s.withNumbers().withDashes(text).withoutAsides()
	s.settleLetters(text)
	s.markAdjectives()
	s.markFresh()
	return s
}

// fresh leads a second sense of "them" and "other" where no cards come before
// them. Only there can they be about the whole hand, or add nothing.
const fresh = "∅"

func (s sentence) markFresh() {
	for i, t := range s {
		if t.namesCards() {
			return
		}
		if t.is("them", "they", "other", "more") {
			s[i].Senses = append(t.Senses, fresh+t.Senses[0])
		}
	}
}

// sensesOf gives the tokens for one typed word, each as its list of senses.
// A word that is not known gives one token with none.
func sensesOf(word string) [][]string {
	if respelled, ok := respellings[word]; ok {
		var tokens [][]string
		for one := range strings.FieldsSeq(respelled) {
			tokens = append(tokens, []string{one})
		}
		return tokens
	}
	if senses := cardSenses(word); senses != nil {
		return [][]string{senses}
	}
	if word == "then" {
		return [][]string{{"then", "than"}}
	}
	if known(word) || word == "-" || word == "–" {
		return [][]string{{word}}
	}
	if digits := lengthOf(word, unicode.IsDigit); digits > 0 && (len(word)-digits >= 3 || word[digits:] == "x") && known(word[digits:]) {
		return append([][]string{{word[:digits]}}, sensesOf(word[digits:])...)
	}
	if stem, ok := strings.CutPrefix(word, "non"); ok && len(stem) >= 3 && known(stem) {
		return append([][]string{{"non"}}, sensesOf(stem)...)
	}
	if stem, ok := strings.CutSuffix(word, "less"); ok && len(stem) >= 3 && known(stem) {
		return append(sensesOf(stem), []string{"free"})
	}
	if stem, ok := strings.CutSuffix(word, "'s"); ok && known(stem+"s") {
		return sensesOf(stem + "s")
	}
	var senses []string
	for _, meant := range corrections(word) {
		if tokens := sensesOf(meant); len(tokens) == 1 {
			senses = append(senses, tokens[0]...)
		}
	}
	return [][]string{senses}
}

// cardSenses reads suit symbols, card codes and plurals such as 9s and K's.
func cardSenses(word string) []string {
	if first, size := utf8.DecodeRuneInString(word); strings.ContainsRune(suitSigns, first) {
		suit, _ := card.ParseSuit(word[:size])
		rest := word[size:]
		if rest == "" {
			return []string{suit.Name(), strings.TrimSuffix(suit.Name(), "s")}
		}
		word = rest + string(first)
	}
	if stem, ok := strings.CutSuffix(word, "'s"); ok {
		if rank, err := card.ParseRank(stem); err == nil {
			return []string{pluralRankNames[rank]}
		}
		if stem == "six" {
			return []string{"sixes"}
		}
	}
	if _, suit := utf8.DecodeLastRuneInString(word); !isRankLetter(word[:len(word)-suit]) {
		return nil
	}
	c, err := card.Parse(word)
	switch {
	case err != nil:
		return nil
	case word == "as":
		return []string{c.String(), "aces", "as"}
	case strings.HasSuffix(word, "s"):
		return []string{c.String(), pluralRankNames[c.Rank()]}
	}
	return []string{c.String()}
}

// withNumbers turns number words into digits, "a hundred and twenty-one" too.
func (s sentence) withNumbers() sentence {
	value := func(i int) int {
		if senses := s.at(i).Senses; len(senses) == 1 {
			return numberWords[senses[0]]
		}
		return 0
	}
	out := make(sentence, 0, len(s))
	for i := 0; i < len(s); i++ {
		t := s[i]
		n := value(i)
		if value(i+1) == 100 && (t.is("a") || n > 0 && n < 10) {
			i, n = i+1, max(n, 1)*100
		}
		// Each further word fills the zeros that the number ends with.
		for room := 100; room >= 10; room /= 10 {
			next := i + 1
			if s.at(next).is("-") || room == 100 && s.at(next).is("and") {
				next++
			}
			if more := value(next); n >= 20 && n%room == 0 && more > 0 && more < room {
				i, n = next, n+more
			}
		}
		t.Senses, t.end = slices.Clone(t.Senses), s[i].end
		for j, sense := range t.Senses {
			if alone, ok := numberWords[sense]; ok {
				t.Senses[j] = strconv.Itoa(alone)
			}
		}
		if n > 0 {
			t.Senses = []string{strconv.Itoa(n)}
		}
		out = append(out, t)
	}
	return out
}

// withDashes reads a dash as a range (2-6), a pause, or a hyphen (one-eyed).
func (s sentence) withDashes(text string) sentence {
	ranked := func(t token) bool {
		return t.is("a") || slices.ContainsFunc(t.Senses, func(sense string) bool {
			return readNumber(sense) != nil || readRank(sense) != nil || readPluralRank(sense) != nil || readCode(sense) != nil
		})
	}
	out := make(sentence, 0, len(s))
	for i, t := range s {
		if t.is("-", "–") {
			before, after := s.at(i-1), s.at(i+1)
			hyphen := i > 0 && before.end == t.start && after.start == t.end
			switch {
			case ranked(before) && ranked(after) && (!hyphen || !before.is("a") || !s.at(i-2).is("-")):
				t.Senses = []string{"to"}
			case hyphen:
				continue
			case after.start == t.end && unicode.IsDigit(rune(text[after.start])):
				t.Senses = nil // no count is negative
			default:
				t.Senses = []string{","}
			}
		}
		out = append(out, t)
	}
	return out
}
