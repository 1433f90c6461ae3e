package language

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"diplomat/card"
)

var ligatures = strings.NewReplacer("œ", "oe", "ß", "ss")

func unaccented(text string) string {
	return ligatures.Replace(strings.Map(func(r rune) rune {
		if isAccent(r) {
			return -1
		}
		return r
	}, norm.NFD.String(text)))
}

// fold spells a word so that case and accents make no difference.
func fold(word string) string { return unaccented(strings.ToLower(word)) }

// German writes ö as oe where it cannot be typed.
var digraphs = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u")

// pieces parts words at their apostrophes too, as in "l'as", and keeps "D♥" whole.
func (p *plain) pieces(text string) (s sentence) {
	for start, end := range pieces(text) {
		if last := s.at(len(s) - 1); last.end == start && p.courtLetters[strings.ToLower(last.typed)] != nil && strings.Contains(suitSigns, text[start:end]) {
			s, start = s[:len(s)-1], last.start
		}
		if i := strings.IndexAny(text[start:end], apostrophes); i > 0 {
			_, size := utf8.DecodeRuneInString(text[start+i:])
			if head := text[start : start+i]; !isRankLetter(head) || text[start+i+size:end] != "s" {
				s, start = append(s, token{typed: head, start: start, end: start + i}), start+i+size
			}
		}
		s = append(s, token{typed: text[start:end], start: start, end: end})
	}
	return s
}

// tokenize marks a token that a hyphen is left hanging from, as in "Herz- oder Pik-Dame".
func (p *plain) tokenize(text string) (s sentence) {
	typed := p.pieces(text)
	for i, t := range typed {
		word, before, after := plainWord(t.typed), typed.at(i-1), typed.at(i+1)
		switch touches := i > 0 && before.end == t.start; {
		case word == "" || word == "¡" || word == "." && p.lists("abbreviations", fold(before.typed)):
			continue
		case word == "!" && !touches && after.start == t.end && lengthOf(after.typed, isWordy) > 0:
			word = "¬" // a programmer's "not", which must not pass for a pause
		case !strings.Contains("-–‐", word):
		case isDigits(before.typed) && isDigits(after.typed):
			word = "–"
		case touches && len(s) > 0:
			s[len(s)-1].Marked = after.start != t.end
			continue
		case after.start != t.end:
			word = ","
		case !isDigits(after.typed):
			continue
		}
		for _, senses := range p.sensesOf(word, t.typed) {
			if t.Senses = senses; !t.is(",") || len(s) > 0 && !s[len(s)-1].is(",") {
				s = append(s, t)
			}
		}
	}
	return p.withoutAsides(s)
}

func isDigits(word string) bool { return word != "" && lengthOf(word, unicode.IsDigit) == len(word) }

// withoutAsides drops words such as "por favor", and the commas that then set nothing off.
func (p *plain) withoutAsides(s sentence) (kept sentence) {
	words := s.words()
	for i := 0; i < len(s); i++ {
		if length := p.grammar.Longest("Aside", words, i); length > 0 {
			if i += length - 1; kept.at(len(kept)-1).is(",") && s.at(i+1).is(",") {
				kept, i = kept[:len(kept)-1], i+1
			}
		} else if len(kept) > 0 || !s[i].is(",") {
			kept = append(kept, s[i])
		}
	}
	for kept.at(len(kept) - 1).is(",") {
		kept = kept[:len(kept)-1]
	}
	return kept
}

// sensesOf gives the tokens for one typed word, each as its list of senses. A word that is not known gives one token with none.
func (p *plain) sensesOf(word, typed string) [][]string {
	if sign := respellings[word]; sign != "" && !strings.ContainsFunc(sign, unicode.IsLetter) {
		return [][]string{{sign}}
	}
	if word = fold(word); word == "" {
		return nil
	}
	for _, spelling := range []string{word, digraphs.Replace(word)} {
		if tokens := p.known(spelling); tokens != nil {
			return tokens
		}
	}
	if senses := p.codeSenses(word, typed); senses != nil {
		return [][]string{senses}
	}
	// Words run together: "herzdame", "2reyes".
	for _, first := range append(strings.Fields(p.settings["prefixes"]), word[:lengthOf(word, unicode.IsDigit)]) {
		if rest, ok := strings.CutPrefix(word, first); ok && first != "" && (len(rest) > 1 || isDigits(rest)) {
			if a, b := p.known(first), p.known(digraphs.Replace(rest)); a != nil && b != nil {
				return append(a, b...)
			}
		}
	}
	var meant []string
	for candidate := range strings.FieldsSeq(p.settings["slips"]) {
		if len(word) > 3 && slipFor(word, candidate) && !p.lists("other words", word) {
			meant = append(meant, candidate)
		}
	}
	return [][]string{meant}
}

func (p *plain) known(word string) (tokens [][]string) {
	respelled := strings.Fields(p.spellings[word])
	switch {
	case len(respelled) > 1:
		for _, one := range respelled {
			tokens = append(tokens, []string{one})
		}
		return tokens
	case p.words[word] || isDigits(word) && readNumber(word) != nil:
		return [][]string{append(respelled, word)}
	case len(respelled) == 1:
		return [][]string{respelled}
	}
	return nil
}

// codeSenses reads "♡", "7♥", "7p", "KS" and the plural "7s". Two letters are a card only in capitals.
func (p *plain) codeSenses(word, typed string) (senses []string) {
	if first, size := utf8.DecodeRuneInString(word); strings.ContainsRune(suitSigns, first) {
		if suit, _ := card.ParseSuit(word[:size]); size == len(word) {
			return []string{suitSymbols[suit]}
		}
		word = word[size:] + word[:size]
	}
	_, size := utf8.DecodeLastRuneInString(word)
	letter, sign := strings.TrimSuffix(word[:len(word)-size], "'"), word[len(word)-size:]
	rank, err := card.ParseRank(append(slices.Clone(p.courtLetters[letter]), letter)[0])
	if err != nil {
		return nil
	}
	suits, capitals := p.suitLetters[sign], typed == strings.ToUpper(typed)
	switch {
	case strings.Contains(suitSigns, sign):
		suits = []string{sign}
	case sign == "s" && letter != "t":
		if senses = []string{pluralRankNames[rank]}; !capitals {
			return senses
		}
	case !capitals && !isDigits(letter):
		return nil
	}
	for _, name := range suits {
		suit, _ := card.ParseSuit(name)
		senses = append(senses, card.New(rank, suit).String())
	}
	return senses
}
