package english

import (
	"strconv"
	"strings"

	"diplomat/card"
	"diplomat/internal/table/formula"
)

// clause is a subject, a verb and the rest, to be asked or stated.
type clause struct{ subject, verb, rest string }

func youHave(what string) clause { return clause{"you", "have", what} }

func (c clause) stated() string { return c.subject + " " + c.verb + " " + c.rest }

func (c clause) inverted() string {
	if c.verb == "have" {
		return "do " + c.stated()
	}
	return c.verb + " " + c.subject + " " + c.rest
}

func (c clause) asked() string { return asQuestion(c.inverted()) }

func asQuestion(words string) string { return strings.ToUpper(words[:1]) + words[1:] + "?" }

const longestShortForm = 300

// Write returns a question that [Read] reads as f and nothing else.
func Write(f formula.Formula) string {
	// A short form can be ambiguous in ways that are easier to try than to foresee.
	r := &reader{steps: wordingSteps}
	for _, short := range shortForms(f) {
		if len(short) > longestShortForm {
			continue
		}
		if reading := r.only(short); reading != nil && reading.Same(f) {
			return short
		}
	}
	if text, ok := scoped(f); ok {
		return text
	}
	return spelledOut(f).asked()
}

// Fits reports whether what [Write] returns is short enough for [Read].
func Fits(f formula.Formula) bool {
	// One comparison names two sets at most, and none takes 1,000 characters.
	return f.Parts == nil || !formula.TooLong(spelledOut(f).asked()) || !formula.TooLong(Write(f))
}

// spelledOut gives each comparison a clause of its own, and brackets all nesting.
func spelledOut(f formula.Formula) clause {
	nested := func(part formula.Formula) string {
		switch c := spelledOut(part); {
		case part.Op == formula.And || part.Op == formula.Or:
			return "(" + strings.TrimPrefix(c.rest, "true that ") + ")"
		case c.subject == "it":
			return "(" + c.stated() + ")"
		default:
			return c.stated()
		}
	}
	switch {
	case f.Op == formula.Not && f.Parts[0].Op == formula.Odd:
		return parity(f.Parts[0].Left, "even")
	case f.Op == formula.Not:
		return clause{"it", "is", "false that " + nested(f.Parts[0])}
	case f.Parts != nil:
		parts := make([]string, len(f.Parts))
		for i, part := range f.Parts {
			parts[i] = nested(part)
		}
		return clause{"it", "is", "true that " + strings.Join(parts, ", "+conjunctions[f.Op]+" ")}
	case f.Op == formula.Odd:
		return parity(f.Left, "odd")
	}
	if c, ok := idiom(f); ok {
		return c
	}
	right := strconv.Itoa(f.Right.N)
	if f.Right.Measure != formula.Number {
		right = termName(f.Right)
	} else if f.Op == formula.Equal {
		return clause{termName(f.Left), "is", "exactly " + right}
	}
	return clause{termName(f.Left), "is", relationNames[f.Op] + " " + right}
}

var (
	conjunctions  = map[formula.Op]string{formula.And: "and", formula.Or: "or"}
	relationNames = [...]string{"equal to", "different from", "less than", "at most", "more than", "at least"}
	quantityNames = [...]string{"exactly", "", "fewer than", "at most", "more than", "at least"}
	// Each takes the two sets of cards.
	comparisonNames = [...][2]string{
		{"exactly as many", "as"}, {"a different number of", "than"}, {"fewer", "than"}, {"at most as many", "as"}, {"more", "than"}, {"at least as many", "as"},
	}
)

func parity(t formula.Term, word string) clause {
	if t.Measure == formula.Count {
		return youHave("an " + word + " number of " + counting(t.Cards, false))
	}
	return clause{termName(t), "is", word}
}

func termName(t formula.Term) string {
	if t.Measure == formula.Number {
		return "the number " + strconv.Itoa(t.N)
	}
	cards := counting(t.Cards, false)
	switch t.Measure {
	case formula.Count:
		return "the number of " + cards + " in your hand"
	case formula.Total:
		if t.Cards == card.Deck {
			return "your total"
		}
		return "the total of your " + cards
	case formula.Run:
		if t.Cards == card.Deck {
			return "your longest run"
		}
		return "your longest run of " + cards
	}
	return "the number of " + axisOf(t).name() + "s in which you have at least " + strconv.Itoa(t.N) + " " + counting(t.Cards, t.N == 1)
}

func axisOf(t formula.Term) axis {
	if t.Measure == formula.Ranks {
		return byRank
	}
	return bySuit
}

// plainNoun reports whether a noun with no words after it names the cards.
func plainNoun(cards card.Set) bool {
	covering := cover(cards)
	return len(covering) == 1 && covering[0].plural != "" && !covering[0].bounded
}
