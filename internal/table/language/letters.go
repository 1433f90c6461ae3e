package language

import (
	"slices"
	"strings"
)

// settleLetters decides from their neighbours what "9s", "a" and "too" stand for.
// Where it leaves two senses and both fit the grammar, there are two readings.
func (s sentence) settleLetters(text string) {
	shouted := text == strings.ToUpper(text)
	typed := slices.Clone(s)
	for i, t := range typed {
		switch {
		case t.is("a") && typed.meansAce(i, shouted):
			s[i].Senses = []string{"a", "ace"}
		case t.is("too") && typed.at(i-1).is("red", "black"):
			s[i].Senses = []string{"too", "2"}
		case t.spadeOrPlural():
			spade, plural := typed.meansSpade(i, shouted)
			s[i].Senses = slices.DeleteFunc(slices.Clone(t.Senses), func(sense string) bool {
				return !spade && readCode(sense) != nil || !plural && readPluralRank(sense) != nil
			})
			if spade && plural && typed.at(i-1).is("the") && !typed.at(i-2).is("counting") {
				// Of the two readings of "the 9s?", one is "any 9s?".
				s[i-1].Senses = []string{"the", "any"}
			}
		}
	}
}

func (t token) code() bool {
	return slices.ContainsFunc(t.Senses, func(sense string) bool { return readCode(sense) != nil })
}

func (t token) spadeOrPlural() bool {
	return t.code() && len(t.Senses) > 1 && readPluralRank(t.Senses[1]) != nil
}

var cardWords = strings.Fields(`club clubs diamond diamonds heart hearts spade spades red reds black blacks even evens odd odds
face faces court courts picture pictures royal royals pair pairs`)

// namesCards reports whether a later "them" could look back to this word.
func (t token) namesCards() bool {
	return t.code() || t.is(cardWords...) || slices.ContainsFunc(t.Senses, func(sense string) bool {
		return readPluralRank(sense) != nil || readRank(sense) != nil
	})
}

func (t token) number() bool { return len(t.Senses) > 0 && readNumber(t.Senses[0]) != nil }

func (s sentence) meansAce(i int, shouted bool) bool {
	before, after := s.at(i-1), s.at(i+1)
	if after.is("of", "or", "and", ",", "to", "through") || before.is("an", "the", "red", "black") {
		return true
	}
	// At the end it may be an article whose noun is still to be typed.
	lettered := slices.ContainsFunc(s, func(t token) bool { return len(t.typed) == 1 && t.is("jack", "queen", "king") })
	return i == len(s)-1 && (lettered || s[i].typed == "A" && !shouted)
}

func (s sentence) meansSpade(i int, shouted bool) (spade, plural bool) {
	before, typed := s.at(i-1), s[i].typed
	amongCodes, first := s.listAround(i)
	capital, digit := !shouted && strings.HasSuffix(typed, "S"), typed[0] <= '9'
	switch {
	case s.at(first).is("the") && s.at(first-1).is("all", "up", "add", "sum", "count", "counting", "of", "over") && !amongCodes:
		return capital || s.at(first-1).is("counting"), !capital
	case before.is("the"):
		return true, !amongCodes && !capital
	case before.is("a", "an"):
		return true, false
	case before.is("red", "black", "even", "odd", "your", "more", "fewer", "many") || before.number():
		return false, true
	case amongCodes:
		return true, before.is("any") && s.at(i+2).is("the")
	case len(s) == 1:
		return true, true
	case i == 0 && s.at(1).is(",") && s.at(2).is("any", "got", "do", "have"):
		return capital, !capital
	case s.at(first-1).is("any", "no", "some", "of", "all", "only", "than", "as") || first < i && s.at(first-1).number():
		return false, true
	}
	// With nothing else to go by, capitals hint at a code: KS, but Ks and 9s.
	if digit {
		return capital, true
	}
	return typed[0] >= 'a' || strings.HasSuffix(typed, "S"), !capital
}

// listAround reports whether token i is listed with something that can only be
// a card's code, and where that list starts.
func (s sentence) listAround(i int) (amongCodes bool, first int) {
	listed := func(t token) bool {
		return t.code() || t.is(pluralRankNames...) || t.is(",", "or", "and", "nor", "the", "but", "not", "to", "+")
	}
	for first = i; listed(s.at(first - 1)); {
		first--
	}
	for j := first; listed(s.at(j)); j++ {
		amongCodes = amongCodes || j != i && s[j].code() && !s[j].spadeOrPlural()
	}
	return amongCodes, first
}
