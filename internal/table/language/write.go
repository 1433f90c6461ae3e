package language

import (
	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
)

// clause is a phrase that can be asked or stated. One that says what you have can
// also be that thing alone, so that several share one "do you have".
type clause struct {
	message.Message
	isHaving bool
	// A negative one cannot share its verb in every language: "no tienes ningún rey".
	negative bool
}

func youHave(what message.Message) clause {
	return clause{message.New("question.have", "what", what), true, false}
}

// youHaveNo takes a phrase such as "no kings".
func youHaveNo(what message.Message) clause {
	return clause{message.New("question.haveNo", "what", what), true, true}
}

func itIs(subject, what message.Message) clause {
	return clause{Message: message.New("question.is", "subject", subject, "what", what)}
}

func allYours(cards card.Set, what message.Message) clause {
	return clause{Message: message.New("question.allAre", "cards", counting(cards, false), "what", what)}
}

func asked(clause message.Message) message.Message {
	return message.New("question.asked", "clause", clause)
}

const longestShortForm = 300

// Words returns the question for f. Its shape is the plainest whose English [Read] reads as f and nothing else.
func Words(f formula.Formula) message.Message {
	// A short form can be ambiguous in ways that are easier to try than to foresee.
	r := &reader{steps: wordingSteps}
	for _, short := range shortForms(f) {
		text := InEnglish(short)
		if len(text) > longestShortForm {
			continue
		}
		if reading := r.only(text); reading != nil && reading.Same(f) {
			return short
		}
	}
	if m, ok := scoped(f); ok {
		return m
	}
	return asked(spelledOut(f).Message)
}

// Write is [Words] in English.
func Write(f formula.Formula) string { return InEnglish(Words(f)) }

// fits reports whether what [Write] returns is short enough for [Read].
func fits(f formula.Formula) bool {
	// One comparison names two sets at most, and none takes 1,000 characters.
	return f.Parts == nil || !formula.TooLong(InEnglish(asked(spelledOut(f).Message))) || !formula.TooLong(Write(f))
}

// spelledOut gives each comparison a clause of its own, and brackets all nesting.
func spelledOut(f formula.Formula) clause {
	switch {
	case isEven(f):
		return parity(f.Parts[0].Left, "even")
	case f.Op == formula.Not:
		return falseThat(nested(f.Parts[0]))
	case f.Parts != nil:
		return clause{Message: message.New("question.trueThat", "clauses", spelledParts(f))}
	case f.Op == formula.Odd:
		return parity(f.Left, "odd")
	}
	if c, ok := idiom(f); ok {
		return c
	}
	if f.Right.Measure == formula.Number {
		return itIs(termName(f.Left), message.New("question.relation", "op", opTokens[f.Op], "n", f.Right.N))
	}
	return itIs(termName(f.Left), message.New("question.relationTo", "op", opTokens[f.Op], "term", termName(f.Right)))
}

func isEven(f formula.Formula) bool { return f.Op == formula.Not && f.Parts[0].Op == formula.Odd }

func falseThat(stated message.Message) clause {
	return clause{Message: message.New("question.falseThat", "clause", stated)}
}

func spelledParts(f formula.Formula) message.Message {
	parts := make([]message.Message, len(f.Parts))
	for i, part := range f.Parts {
		parts[i] = nested(part)
	}
	return chain(pausedJoints[f.Op], parts)
}

func nested(f formula.Formula) message.Message {
	switch {
	case f.Parts == nil || isEven(f):
		return spelledOut(f).Message
	case f.Op == formula.Not:
		return message.New("question.brackets", "clause", spelledOut(f).Message)
	}
	return message.New("question.brackets", "clause", spelledParts(f))
}

var (
	// opTokens are what the catalogue selects a comparison by.
	opTokens     = [...]string{"equal", "unequal", "less", "atMost", "more", "atLeast"}
	pausedJoints = map[formula.Op]string{formula.And: "question.commaAnd", formula.Or: "question.commaOr"}
)

func parity(t formula.Term, quality string) clause {
	if t.Measure == formula.Count {
		return youHave(message.New("question.parity", "quality", quality, "cards", counting(t.Cards, false)))
	}
	return itIs(termName(t), message.New("question.quality", "quality", quality))
}

func termName(t formula.Term) message.Message {
	switch whole := t.Cards == card.Deck; {
	case t.Measure == formula.Number:
		return message.New("question.number", "n", t.N)
	case t.Measure == formula.Count:
		return message.New("question.countOf", "cards", counting(t.Cards, false))
	case t.Measure == formula.Total && whole:
		return message.New("question.total")
	case t.Measure == formula.Total:
		return message.New("question.totalOf", "cards", counting(t.Cards, false))
	case t.Measure == formula.Run && whole:
		return message.New("question.longestRun")
	case t.Measure == formula.Run:
		return message.New("question.longestRunOf", "cards", counting(t.Cards, false))
	}
	return message.New("question.classesWith", "axis", axisOf(t), "cards", soMany(formula.AtLeast, t.N, t.Cards))
}

func axisOf(t formula.Term) axis {
	if t.Measure == formula.Ranks {
		return byRank
	}
	return bySuit
}
