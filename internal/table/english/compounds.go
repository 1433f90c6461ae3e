package english

import (
	"slices"
	"strconv"
	"strings"

	"diplomat/internal/table/formula"
)

// shortForms are wordings that may read back as the formula, the plainest first.
func shortForms(f formula.Formula) (forms []string) {
	for _, c := range shortClauses(f) {
		forms = append(forms, c.asked())
	}
	if f.Op != formula.And && f.Op != formula.Or {
		return forms
	}
	// "Is your total more than 50, and do you have a king?"
	questions := make([]string, len(f.Parts))
	for i, part := range f.Parts {
		questions[i] = plainest(part).inverted()
	}
	return append(forms, asQuestion(strings.Join(questions, ", "+conjunctions[f.Op]+" ")))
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
	case f.Op == formula.Not && first.Op == formula.Odd:
		return nil
	case f.Op == formula.Not && first.Op == formula.Or:
		return append(forms, neitherNor{first.Parts[0], formula.Join(formula.Or, first.Parts[1:]...)}.wordings()...)
	case f.Op == formula.Not:
		if what, ok := nounPhrase(first); ok {
			forms = append(forms, clause{"it", "is", "false that you have " + what})
		}
		return forms
	case f.Op == formula.Or && first.Left.Measure == formula.Run && len(f.Parts) == len(eachSuit):
		forms = append(forms, youHave("a run of at least "+strconv.Itoa(first.Right.N)+" cards in the same suit"))
	case len(f.Parts) == 2 && last.Op == formula.Not && len(last.Parts[0].Parts) == 2:
		if either, ok := nounList(formula.Formula{Op: formula.Or, Parts: last.Parts[0].Parts}, false); ok {
			forms = append(forms, youHave(either+" but not both"))
		}
	}
	forms = append(forms, rangeForms(f)...)
	if what, ok := nounList(f, true); ok {
		forms = append(forms, youHave(what))
	}
	if what, ok := nounList(f, false); ok && (len(forms) == 0 || what != forms[len(forms)-1].rest) {
		forms = append(forms, youHave(what))
	}
	return forms
}

var sameColour = clause{"all your cards", "are", "of the same colour"}

// rangeForms word two tests of one number: "between 1 and 3", "exactly 0 or 2".
func rangeForms(f formula.Formula) (forms []clause) {
	a, b := f.Parts[0], f.Parts[1]
	if len(f.Parts) != 2 || a.Left != b.Left || a.Right.Measure != formula.Number || b.Right.Measure != formula.Number {
		return nil
	}
	low, high, limits := strconv.Itoa(a.Right.N), strconv.Itoa(b.Right.N), ""
	switch ops := [...]formula.Op{a.Op, f.Op, b.Op}; ops {
	case [...]formula.Op{formula.AtLeast, formula.And, formula.AtMost}:
		limits = "between " + low + " and " + high
	case [...]formula.Op{formula.Equal, formula.Or, formula.Equal}:
		limits = "either " + low + " or " + high
	default:
		return nil
	}
	if a.Left.Measure == formula.Count {
		forms = append(forms, youHave(limits+" "+counting(a.Left.Cards, false)))
	}
	return append(forms, clause{termName(a.Left), "is", limits})
}

// nounPhrase words a formula to follow "do you have".
func nounPhrase(f formula.Formula) (string, bool) {
	if isNone(f) && f.Left.Cards.Len() == 1 && f.Origin == nil {
		return "not the " + lowest(f.Left.Cards).Name(), true
	}
	c := plainest(f)
	return c.rest, c.verb == "have"
}

// nounList joins the parts of an "and" or an "or" after one "do you have". Where
// a part is a list too, a comma shows which is the outer one, or else brackets do.
func nounList(f formula.Formula, conversational bool) (string, bool) {
	names := make([]string, len(f.Parts))
	nested := false
	for i, part := range f.Parts {
		what, ok := nounPhrase(part)
		if !ok {
			return "", false
		}
		if slices.ContainsFunc([]string{" or ", " and ", " but ", " nor "}, func(word string) bool { return strings.Contains(what, word) }) {
			if nested = true; !conversational {
				return "", false
			}
		}
		names[i] = what
	}
	conjunction, last := conjunctions[f.Op], len(names)-1
	if conversational && f.Op == formula.And && isNone(f.Parts[last]) && !isNone(f.Parts[last-1]) {
		conjunction = "but"
	}
	if nested && (conjunction != "but" || last > 1 || strings.Contains(names[0], " or ")) {
		return strings.Join(names, ", "+conjunction+" "), true
	}
	if conjunction == "but" {
		return joinNames(names[:last], "and") + " but " + names[last], true
	}
	return joinNames(names, conjunction), true
}

// comparisonForms word one comparison where no idiom is sure to read back.
func comparisonForms(f formula.Formula) []clause {
	a, b := f.Left, f.Right
	switch {
	case isNone(f) && a.Cards.Len() > 2 && len(cover(a.Cards)) == 2 && !allPlural(cover(a.Cards)):
		both := cover(a.Cards)
		return []clause{youHave("neither " + oneOf(both[0].cards) + " nor " + oneOf(both[1].cards))}
	case a.Measure == formula.Count && b.Measure == formula.Count && (!plainNoun(a.Cards) || !plainNoun(b.Cards)):
		words := comparisonNames[f.Op]
		return []clause{youHave(words[0] + " " + counting(a.Cards, false) + " " + words[1] + " " + counting(b.Cards, false))}
	case f.Op == formula.More && a.Measure == b.Measure && a.Cards == b.Cards && b.N == a.N+1 && a.Measure != formula.Number:
		return []clause{youHave("exactly " + strconv.Itoa(a.N) + " " + counting(a.Cards, a.N == 1) + " of some " + axisOf(a).name())}
	}
	return nil
}
