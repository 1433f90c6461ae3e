package language

import (
	"iter"
	"slices"
	"strings"

	"diplomat/card"
	"diplomat/internal/table/formula"
)

// Mentions yields each single card that a text from [Write] names, with the
// bytes that name it: "7 of hearts" or "7♥".
func Mentions(reading string) iter.Seq2[card.Card, [2]int] {
	return func(yield func(card.Card, [2]int) bool) {
		for start, end := range pieces(reading) {
			if c, length := cardAt(reading[start:], end-start); length > 0 && !yield(c, [2]int{start, start + length}) {
				return
			}
		}
	}
}

func cardAt(text string, wordLength int) (c card.Card, length int) {
	word := text[:wordLength]
	if strings.ContainsAny(word, suitSigns) {
		c, _ = card.Parse(word)
		return c, len(word)
	}
	if rank, ok := readRank(word).(card.Rank); ok && strings.HasPrefix(text[wordLength:], " of ") {
		for c := range card.OfRank(rank).All() {
			if strings.HasPrefix(text, c.Name()) {
				return c, len(c.Name())
			}
		}
	}
	return 0, 0
}

// Absent lists what a question names that a deck has none of: "sevens or face cards".
func Absent(text string, f formula.Formula, deck card.Set) string {
	var absent card.Set
	for _, named := range namedSets(f) {
		for _, b := range cover(named) {
			if b.cards&deck == 0 {
				absent |= ranksOf(b.cards)
			}
		}
	}
	// "7s, 8s or 9s" is one block, of which the deck may have a part.
	s := tokenize(text)
	for i := range s {
		if cards := s.rankAt(i); cards&subjectOf(f) != 0 {
			absent |= cards &^ deck
		}
	}
	if absent == 0 {
		return ""
	}
	return InEnglish(plurals(absent))
}

// rankAt returns the cards of the rank that token i names, unless it may be a count.
func (s sentence) rankAt(i int) card.Set {
	before, after := s.at(i-1), s.at(i+1)
	listed := (i == 0 || before.is("a", "an", "the", "any", ",", "or")) && (i == len(s)-1 || after.is(",", "or", "of"))
	suited := slices.ContainsFunc(s[i:], func(t token) bool { return t.is("of") })
	for _, sense := range s[i].Senses {
		if c, ok := readCode(sense).(card.Card); ok {
			return card.OfRank(c.Rank())
		}
		if rank, ok := readPluralRank(sense).(card.Rank); ok {
			return card.OfRank(rank)
		}
		articled := slices.ContainsFunc(s[:i], func(t token) bool { return t.is("a", "an") })
		if rank, ok := readRank(sense).(card.Rank); ok && (!s[i].number() || listed && (suited || articled) && !s.at(i+2).is("more", "fewer", "less", "your", "the")) {
			return card.OfRank(rank)
		}
	}
	return 0
}
