package language

import (
	"slices"
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
)

// shortForms are questions that may read back as the formula, the plainest first.
func shortForms(f formula.Formula) (forms []message.Message) {
	for _, c := range shortClauses(f) {
		forms = append(forms, asked(c.Message))
	}
	if f.Op != formula.And && f.Op != formula.Or {
		return forms
	}
	// "Is your total more than 50, and do you have a king?"
	questions := make([]message.Message, len(f.Parts))
	for i, part := range f.Parts {
		questions[i] = plainest(part).Message
	}
	return append(forms, asked(chain(pausedJoints[f.Op], questions)))
}

func plainest(f formula.Formula) clause {
	if forms := shortClauses(f); forms != nil {
		return forms[0]
	}
	return spelledOut(f)
}

func shortClauses(f formula.Formula) (forms []clause) {
	if o := originOf(f); o != nil {
		forms = o.wordings()
	}
	if f.Parts == nil {
		return append(forms, comparisonForms(f)...)
	}
	first, last := f.Parts[0], f.Parts[len(f.Parts)-1]
	switch {
	case isEven(f):
		return nil
	case f.Op == formula.Not && first.Op == formula.Or:
		return append(forms, neitherNor{first.Parts[0], formula.Join(formula.Or, first.Parts[1:]...)}.wordings()...)
	case f.Op == formula.Not:
		if c := asHaving(first); c.isHaving {
			forms = append(forms, falseThat(youHaveAll(c.Message, c.negative).Message))
		}
		return forms
	case f.Op == formula.Or && first.Left.Measure == formula.Run && len(f.Parts) == len(eachSuit):
		forms = append(forms, youHave(message.New("question.suitedRun", "cards", soMany(formula.AtLeast, first.Right.N, card.Deck))))
	case len(f.Parts) == 2 && last.Op == formula.Not && len(last.Parts[0].Parts) == 2:
		if either, ok := havings(last.Parts[0].Parts); ok && !either.nested {
			c := either.joined(formula.Or, false)
			c.Message = message.New("question.notBoth", "either", c.Message)
			forms = append(forms, c)
		}
	}
	forms = append(forms, rangeForms(f)...)
	if list, ok := havings(f.Parts); ok {
		contrasts := f.Op == formula.And && isNone(last) && !isNone(f.Parts[len(f.Parts)-2])
		if forms = append(forms, list.joined(f.Op, contrasts)); contrasts && !list.nested {
			forms = append(forms, list.joined(f.Op, false))
		}
	}
	return forms
}

// rangeForms word two tests of one number: "between 1 and 3", "either 0 or 2".
func rangeForms(f formula.Formula) (forms []clause) {
	a, b := f.Parts[0], f.Parts[1]
	if len(f.Parts) != 2 || a.Left != b.Left || a.Right.Measure != formula.Number || b.Right.Measure != formula.Number {
		return nil
	}
	var limits message.Message
	switch ops := [...]formula.Op{a.Op, f.Op, b.Op}; ops {
	case [...]formula.Op{formula.AtLeast, formula.And, formula.AtMost}:
		limits = message.New("question.between", "low", a.Right.N, "high", b.Right.N)
	case [...]formula.Op{formula.Equal, formula.Or, formula.Equal}:
		limits = message.New("question.either", "low", a.Right.N, "high", b.Right.N)
	default:
		return nil
	}
	if a.Left.Measure == formula.Count {
		forms = append(forms, youHave(message.New("question.limited", "limits", limits, "cards", counting(a.Left.Cards, false))))
	}
	return append(forms, itIs(termName(a.Left), limits))
}

// asHaving words a formula to follow "do you have", if its plainest wording can.
func asHaving(f formula.Formula) clause {
	if isNone(f) && f.Left.Cards.Len() == 1 && f.Origin == nil {
		c := lacking(lowest(f.Left.Cards))
		c.isHaving = true
		return c
	}
	return plainest(f)
}

// youHaveAll puts clauses after one "do you have", where the language lets them share it.
func youHaveAll(clauses message.Message, negative bool) clause {
	if negative {
		return clause{message.New("question.haveMixed", "clauses", clauses), true, true}
	}
	return youHave(clauses)
}

// havingList is the parts of an "and" or an "or", each worded to follow "do you have".
type havingList struct {
	parts []clause
	// nested is set if a part is a list too, and opensWithOr if the first has an "or".
	nested, opensWithOr bool
}

func havings(parts []formula.Formula) (l havingList, ok bool) {
	for i, part := range parts {
		c := asHaving(part)
		if !c.isHaving {
			return l, false
		}
		text := english(c.Message, "acc")
		l.parts = append(l.parts, c)
		l.nested = l.nested || slices.ContainsFunc([]string{" or ", " and ", " but ", " nor "}, func(word string) bool { return strings.Contains(text, word) })
		l.opensWithOr = l.opensWithOr || i == 0 && strings.Contains(text, " or ")
	}
	return l, true
}

// joined ends with "but" if the last part contrasts. Where a part is a list too, a comma shows which is the outer one.
func (l havingList) joined(op formula.Op, contrasts bool) clause {
	last := len(l.parts) - 1
	names, negative := make([]message.Message, len(l.parts)), false
	for i, c := range l.parts {
		names[i], negative = c.Message, negative || c.negative && (i < last || !contrasts)
	}
	var list message.Message
	switch paused := l.nested && (!contrasts || last > 1 || l.opensWithOr); {
	case paused && contrasts:
		list = chain("question.commaBut", names)
	case paused:
		list = chain(pausedJoints[op], names)
	case contrasts:
		list = message.New("question.but", "head", message.And(names[:last]...), "last", names[last])
	case op == formula.And:
		list = message.And(names...)
	default:
		list = message.Or(names...)
	}
	return youHaveAll(list, negative)
}

func neitherOf(names ...message.Message) clause {
	return youHaveNo(message.New("question.neither", "items", chain("question.nor", names)))
}

// comparisonForms word one comparison where no idiom is sure to read back.
func comparisonForms(f formula.Formula) []clause {
	a, b := f.Left, f.Right
	switch {
	case isNone(f) && a.Cards.Len() > 2 && len(cover(a.Cards)) == 2 && !allPlural(cover(a.Cards)):
		both := cover(a.Cards)
		return []clause{neitherOf(oneOf(both[0].cards), oneOf(both[1].cards))}
	case a.Measure == formula.Count && b.Measure == formula.Count && (!plainNoun(a.Cards) || !plainNoun(b.Cards)):
		return []clause{against(f.Op, a.Cards, counting(b.Cards, false))}
	case f.Op == formula.More && a.Measure == b.Measure && a.Cards == b.Cards && b.N == a.N+1 && a.Measure != formula.Number:
		return []clause{youHave(message.New("question.inSome", "cards", soMany(formula.Equal, a.N, a.Cards), "axis", axisOf(a)))}
	}
	return nil
}
