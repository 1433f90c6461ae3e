package english

import (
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
	case t.Measure == formula.Count && f.Op == formula.Equal && n == t.Cards.Len() && n == 2:
		what = "both " + theCards(t.Cards)
	case t.Measure == formula.Count && f.Op == formula.Equal && n == t.Cards.Len() && n > 2:
		what = "all of these: " + theCards(t.Cards)
	case t.Measure == formula.Count && n == 1 && t.Cards.Len() == 1 && (f.Op == formula.Equal || f.Op == formula.AtMost):
		what = quantityNames[f.Op] + " one " + lowest(t.Cards).Name()
	case t.Measure == formula.Count:
		what = amount + counting(t.Cards, n == 1)
	case t.Measure == formula.Run && f.Op == formula.AtLeast && plainNoun(t.Cards) && n > 1 && !oneRank(t.Cards) && t.Cards != numbers:
		what = "a run of " + amount + counting(t.Cards, false)
	case t.Measure == formula.Run && f.Op == formula.AtLeast && t.Cards == card.Deck:
		what = "a run of " + amount + "card" + plural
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
		what = amount + "different " + axisOf(t).name() + plural
	case t.Measure == formula.Ranks && t.N == 2 && one:
		what = "a pair"
	case t.Measure == formula.Ranks && t.N == 2 && f.Op == formula.Equal && n == 0:
		what = "no pair"
	case t.Measure == formula.Ranks && t.N == 2:
		what = amount + "pair" + plural
	case t.Measure == formula.Ranks && t.N > 2 && one:
		what = "at least " + strconv.Itoa(t.N) + " of a kind"
	case one:
		what = "at least " + strconv.Itoa(t.N) + " " + counting(card.Deck, t.N == 1) + " of the same " + axisOf(t).name()
	case t.Measure == formula.Suits && t.N > 1 && f.Op == formula.Equal && n == 4:
		what = "at least " + strconv.Itoa(t.N) + " cards of every suit"
	}
	return youHave(what), what != ""
}

func noneOf(cards card.Set) clause {
	covering := cover(cards)
	switch {
	case cards.Len() == 1:
		return clause{"you", "are", "missing the " + lowest(cards).Name()}
	case allPlural(covering):
		return youHave("no " + shortest(cards, plurals(cards, "or"), func(b block) string { return b.plural }))
	case cards.Len() == 2:
		return clause{"you", "are", "missing both " + theCards(cards)}
	}
	if text := counting(cards, false); strings.Contains(text, " other than ") {
		return youHave("no " + text)
	}
	return youHave("none of these: " + theCards(cards))
}

// scoped words a pair, a run or a total that only some cards count towards,
// where those cards have no short name.
func scoped(f formula.Formula) (string, bool) {
	t := f.Left
	if f.Op >= formula.Odd || f.Right.Measure != formula.Number || t.Measure <= formula.Count || t.Cards == card.Deck {
		return "", false
	}
	if _, ok := idiom(f); ok || t.Measure == formula.Total && len(cover(t.Cards)) == 1 && t.Cards.Len() > 1 {
		return "", false
	}
	f.Left.Cards = card.Deck
	return "Counting only " + theCards(t.Cards) + ", " + spelledOut(f).inverted() + "?", true
}
