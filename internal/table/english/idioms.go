package english

import (
	"slices"
	"strconv"
	"strings"

	"diplomat/card"
	"diplomat/internal/table/formula"
)

// idiom gives the everyday wording of a comparison, where it has one.
func idiom(f formula.Formula) (clause, bool) {
	t, n := f.Left, f.Right.N
	switch {
	case t.Measure == formula.Count && f.Right.Measure == formula.Count && plainNoun(t.Cards) && plainNoun(f.Right.Cards):
		words := comparisonNames[f.Op]
		return youHave(words[0] + " " + counting(t.Cards, false) + " " + words[1] + " " + counting(f.Right.Cards, false)), true
	case f.Right.Measure != formula.Number || f.Op == formula.Unequal:
		return clause{}, false
	case isAny(f):
		return youHave(aCard(t.Cards)), true
	case isNone(f):
		return noneOf(t.Cards), true
	}
	amount := quantityNames[f.Op] + " " + strconv.Itoa(n) + " "
	plural := "s"
	if n == 1 {
		plural = ""
	}
	what := ""
	switch one := f.Op == formula.AtLeast && n == 1; {
	case t.Measure == formula.Count && f.Op == formula.Equal && n == t.Cards.Len() && n == 2 && plainNoun(t.Cards):
		what = "both " + counting(t.Cards, false)
	case t.Measure == formula.Count && f.Op == formula.Equal && n == t.Cards.Len() && n > 2 && plainNoun(t.Cards):
		what = "all " + strconv.Itoa(n) + " " + counting(t.Cards, false)
	case t.Measure == formula.Count:
		what = amount + counting(t.Cards, n == 1)
	case t.Measure == formula.Run && f.Op == formula.AtLeast && plainNoun(t.Cards) && n > 1 && !oneRank(t.Cards) && t.Cards != numbers:
		what = "a run of " + amount + counting(t.Cards, false)
	case t.Cards != card.Deck || t.Measure != formula.Ranks && t.Measure != formula.Suits:
	case t.Measure == formula.Suits && t.N == 1 && f.Op == formula.AtMost && n == 1:
		return clause{"all your cards", "are", "of the same suit"}, true
	case t.Measure == formula.Suits && t.N == 1 && f.Op == formula.Equal && n == 4:
		what = "all 4 suits"
	case t.Measure == formula.Suits && t.N > 1 && f.Op == formula.Equal && n == 0:
		what = "at most " + strconv.Itoa(t.N-1) + " " + counting(card.Deck, t.N == 2) + " of every suit"
	case t.Measure == formula.Ranks && t.N > 2 && f.Op == formula.Equal && n == 0:
		what = "no " + strconv.Itoa(t.N) + " of a kind"
	case t.N == 1 && n > 1:
		what = amount + "different " + axisName(t) + plural
	case t.Measure == formula.Ranks && t.N == 2 && one:
		what = "a pair"
	case t.Measure == formula.Ranks && t.N == 2 && f.Op == formula.Equal && n == 0:
		what = "no pair"
	case t.Measure == formula.Ranks && t.N == 2:
		what = amount + "pair" + plural
	case t.Measure == formula.Ranks && t.N > 2 && one:
		what = "at least " + strconv.Itoa(t.N) + " of a kind"
	case t.Measure == formula.Suits && t.N > 1 && one:
		what = "at least " + strconv.Itoa(t.N) + " cards of the same suit"
	case t.Measure == formula.Suits && t.N > 1 && f.Op == formula.Equal && n == 4:
		what = "at least " + strconv.Itoa(t.N) + " cards of every suit"
	}
	return youHave(what), what != ""
}

func noneOf(cards card.Set) clause {
	rest, covering := card.Deck&^cards, cover(cards)
	switch others := cover(rest); {
	case cards.Len() == 1:
		return clause{"you", "are", "missing the " + lowest(cards).Name()}
	case len(others) == 1 && cards.Len() >= rest.Len() && rest.Len() > 1:
		what := strings.TrimPrefix(others[0].plural, "cards ")
		if rest == red || rest == black {
			what = strings.TrimSuffix(what, " cards")
		}
		return clause{"all your cards", "are", what}
	case len(others) > 0 && len(others) < len(covering):
		return clause{"each of your cards", "is", oneOf(rest)}
	case len(covering) == 2:
		return youHave("neither " + strings.Replace(oneOf(cards), " or ", " nor ", 1))
	}
	return youHave("no " + counting(cards, false))
}

// shortForms are wordings of a compound formula that may read back as it.
func shortForms(f formula.Formula) []clause {
	var forms []clause
	if first := f.Parts[0]; f.Op == formula.Or && first.Left.Measure == formula.Run {
		forms = append(forms, youHave("a run of at least "+strconv.Itoa(first.Right.N)+" cards in the same suit"))
	}
	if f.Same(alike(byColour, card.Deck)) {
		forms = append(forms, clause{"all your cards", "are", "of the same colour"})
	}
	if len(f.Parts) == 2 && f.Parts[0].Left == f.Parts[1].Left && f.Parts[0].Parts == nil {
		t, limits := f.Parts[0].Left, "between "+strconv.Itoa(f.Parts[0].Right.N)+" and "+strconv.Itoa(f.Parts[1].Right.N)
		if t.Measure == formula.Count {
			forms = append(forms, youHave(limits+" "+counting(t.Cards, false)))
		}
		forms = append(forms, clause{termName(t), "is", limits})
	}
	forms = append(forms, extremeForms(f)...)
	if what, ok := asNounPhrase(f); ok {
		forms = append(forms, youHave(what))
	} else if what, ok := asNounPhrase(f.Parts[0]); ok && f.Op == formula.Not {
		forms = append(forms, clause{"it", "is", "false that you have " + what})
	}
	return forms
}

// asNounPhrase puts a whole formula after one "do you have".
func asNounPhrase(f formula.Formula) (string, bool) {
	if f.Op != formula.And && f.Op != formula.Or {
		if isNone(f) && f.Left.Cards.Len() == 1 {
			return "not the " + lowest(f.Left.Cards).Name(), true
		}
		if isNone(f) && len(cover(f.Left.Cards)) == 1 {
			return "no " + counting(f.Left.Cards, false), true
		}
		c := spelledOut(f)
		return c.rest, c.verb == "have"
	}
	parts := make([]string, len(f.Parts))
	for i, part := range f.Parts {
		what, ok := asNounPhrase(part)
		if !ok {
			return "", false
		}
		if strings.Contains(what, " or ") || strings.Contains(what, " and ") {
			what = "(" + what + ")"
		}
		parts[i] = what
	}
	return joinNames(parts, conjunctions[f.Op]), true
}

var endNames = map[bool]string{true: "your highest ", false: "your lowest "}

// contestForms recognises what [extreme.beats] builds.
func contestForms(f formula.Formula) (forms []clause) {
	other := f.Parts[0].Left.Cards
	own := f.About() &^ other
	for i, word := range []string{"higher than ", "lower than "} {
		high := i == 0
		if own != 0 && other != 0 && (extreme{own, high}).beats(extreme{other, high}).Same(f) {
			forms = append(forms, clause{endNames[high] + counting(own, true), "is", word + endNames[high] + counting(other, true)})
		}
	}
	return forms
}

// extremeForms recognises what [extreme.isAmong] builds.
func extremeForms(f formula.Formula) (forms []clause) {
	cases := f.Parts
	if f.Op == formula.And {
		forms = contestForms(f)
		cases = []formula.Formula{f}
	}
	var wanted card.Set
	for _, c := range cases {
		if c.Op == formula.And {
			c = c.Parts[0]
		}
		wanted |= c.Left.Cards
	}
	for _, cards := range slices.Concat([]card.Set{card.Deck, numbers, faces}, eachColour, eachSuit) {
		for _, high := range []bool{true, false} {
			if g, ok := (extreme{cards, high}).isAmong(wanted).(formula.Formula); !ok || !g.Same(f) {
				continue
			}
			end := endNames[high]
			subject := end + counting(cards, true)
			if slices.ContainsFunc(byRank.classes(cards), func(rank card.Set) bool { return rank&wanted != 0 && !within(rank, wanted) }) {
				subject = "one of " + end + counting(cards, false)
			}
			if ranks := ranksOf(wanted); ranks&cards == wanted {
				forms = append(forms, clause{subject, "is", describing(ranks)})
			}
			forms = append(forms, clause{subject, "is", describing(wanted)})
		}
	}
	return forms
}
