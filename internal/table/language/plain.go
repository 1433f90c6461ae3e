package language

import (
	"slices"
	"strconv"
	"strings"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// plain reads plain questions in a language that a file in grammars describes.
type plain struct {
	grammar *chart.Grammar
	// words are those of the grammar. All but the completions are folded.
	words map[string]bool
	// settings are the file's lines of the form "name = values".
	settings map[string]string
	// spellings give a typed word more senses, or several words in its place.
	spellings                 map[string]string
	courtLetters, suitLetters map[string][]string
	// following lists the completions after a word, and phrases all of them.
	following map[string][]string
	phrases   []string
}

func newPlain(file string) *plain {
	p := &plain{grammar: chart.New(), words: map[string]bool{}, settings: map[string]string{}, spellings: map[string]string{}, following: map[string][]string{}}
	for line := range strings.Lines(file) {
		line = strings.TrimSpace(line)
		if name, values, isSetting := strings.Cut(line, " = "); isSetting {
			p.set(name, values)
		} else if head, pattern, _ := strings.Cut(line, ": "); line != "" && line[0] != '#' {
			p.addRule(head, pattern)
		}
	}
	addPlainRules(p.grammar, p.settings["adjectives"] == "after")
	p.grammar.Finish()
	for word := range p.grammar.Words() {
		p.words[word] = true
	}
	return p
}

func (p *plain) set(name, values string) {
	pairs := func(between string) map[string][]string {
		all := map[string][]string{}
		for _, pair := range options(values) {
			typed, meant, _ := strings.Cut(pair, between)
			all[fold(typed)] = append(all[fold(typed)], meant)
		}
		return all
	}
	switch words, isCompletion := strings.CutPrefix(name, "after "); {
	case isCompletion:
		for word := range strings.FieldsSeq(fold(words)) {
			p.following[word] = options(values)
		}
		p.phrases = append(p.phrases, options(values)...)
	case name == "spellings":
		for typed, meant := range pairs(": ") {
			p.spellings[typed] = fold(meant[0])
		}
	case name == "court letters":
		p.courtLetters = pairs(" ")
	case name == "suit letters":
		p.suitLetters = pairs(" ")
	case name == "openers":
		p.settings[name] = values
	default:
		p.settings[name] = fold(values)
	}
}

func (p *plain) lists(setting, word string) bool {
	return slices.Contains(strings.Fields(p.settings[setting]), word)
}

// addRule takes "Symbol" or "Symbol meaning". A number as the meaning goes up by one at each semicolon.
func (p *plain) addRule(head, patterns string) {
	symbol, name, _ := strings.Cut(head, " ")
	meaning, named := plainMeanings()[name]
	n, err := strconv.Atoi(name)
	if !named && name != "" && err != nil {
		panic("a grammar names the unknown meaning " + name)
	}
	for i, pattern := range strings.Split(patterns, ";") {
		if err == nil {
			meaning = n + i
		}
		p.grammar.Rule(symbol, unaccented(pattern), meaning)
	}
}

func (p *plain) read(text string, _ *card.Set) ([]formula.Formula, error) {
	readings, err := p.parse(text, &reader{steps: readingSteps})
	if refusal, ok := err.(*Error); ok { //nolint:errorlint // parse wraps nothing
		if greeting, _, greeted := Greeted(p, text); greeted {
			if readings, err := p.parse(greeting.Strip(text), &reader{steps: readingSteps}); err == nil {
				return readings, nil
			}
		}
		refusal.Suggestion = p.suggest(text, refusal)
	}
	return readings, err
}

func (p *plain) parse(text string, r *reader) ([]formula.Formula, error) {
	if formula.TooLong(text) {
		return nil, formula.ErrTooLong
	}
	s := p.tokenize(text)
	if err := s.screenShape(); err != nil {
		return nil, err
	}
	var result chart.Result
	unknown := s.unknownWord()
	if unknown == nil {
		result = r.parseWith(p.grammar, s)
	}
	switch {
	case result.GaveUp:
		return nil, errTooTangled
	case result.Meanings != nil:
		return distinct(result.Meanings), nil
	case result.Furthest < len(s) && p.grammar.Longest("Open", s.words(), 0) > 0:
		return nil, s[0].refusal("reading.open")
	case unknown != nil:
		return nil, unknown
	}
	return nil, s.explain(text, result)
}

func (p *plain) only(text string, r *reader) *formula.Formula {
	if readings, _ := p.parse(text, r); len(readings) == 1 {
		return &readings[0]
	}
	return nil
}

func (p *plain) Demands(text string) bool {
	return p.grammar.Find("Demand", p.tokenize(text).words(), tryingSteps) != nil
}

func (p *plain) namedRanks(text string, f formula.Formula) (ranks card.Set) {
	for _, cards := range p.namedCards(p.tokenize(text)) {
		if oneRank(cards) && cards&subjectOf(f) != 0 {
			ranks |= ranksOf(cards)
		}
	}
	return ranks
}

// Addressed takes a name only at either end, or after the few words that the grammar lets come before one.
func (p *plain) Addressed(text string, names []string) (Address, bool) {
	const longestLead = 6
	s := typedWords(text)
	s = slices.DeleteFunc(s, func(t token) bool { return t.is("", "¡") })
	var found []Address
	for i := 0; i < len(s); i++ {
		index, length := s.nameAt(i, names)
		if length == 0 || i > longestLead && i+length+longestLead < len(s) {
			continue
		}
		a, end := Address{Index: index, Start: s[i].start, End: s[i+length-1].end}, i+length
		if s.at(i - 1).is("@") {
			a.Start = s[i-1].start
		}
		before, after := p.tokenize(text[:a.Start]), p.tokenize(text[a.End:])
		leads := len(before) == p.grammar.Longest("BeforeName", before.words(), 0)
		switch comma := s.at(end).is(",", "-") && len(after) > 0; {
		case leads && comma && end+1 < len(s):
			a.Start, a.End = 0, s[end].end
		case len(after) == 0 && s.at(i-1).typed == ",":
			a.Start = s[i-1].start
		case !leads && len(after) > 0:
			continue
		}
		if a.Start == 0 {
			a.End = len(text) - len(strings.TrimLeft(text[a.End:], " "))
		}
		// A name that is also a word, such as Rey, must be set off, and in the way.
		r := &reader{steps: tryingSteps}
		cardLike := p.tokenize(text[s[i].start:s[end-1].end]).unknownWord() == nil
		setOff := s.at(end).is(",") && len(after) > 0 || s.at(i-1).is(",", "@")
		if !cardLike || setOff && p.only(text, r) == nil && p.only(a.Strip(text), r) != nil {
			found, i = append(found, a), end-1
		}
	}
	if len(found) != 1 {
		return Address{}, false
	}
	return found[0], true
}
