package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
)

func (englishReader) namedRanks(text string, f formula.Formula) (ranks card.Set) {
	s := tokenize(text)
	for i := range s {
		if cards := s.rankAt(i); cards&subjectOf(f) != 0 {
			ranks |= cards
		}
	}
	return ranks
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
