package language

import (
	"slices"
	"strconv"
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// remainder is what "other" means in "the other jacks": the cards that the asker
// cannot see. One that follows some of the same cards might mean "other than those".
type remainder struct{ unseen, namedBefore card.Set }

// A remainder reaches the grammar as a sense of its word: this sign, then its two sets.
const remainderSign = "∖"

func (r remainder) sense() string {
	return remainderSign + strconv.FormatUint(uint64(r.unseen), 10) + " " + strconv.FormatUint(uint64(r.namedBefore), 10)
}

func readRemainder(sense string) any {
	sets, ok := strings.CutPrefix(sense, remainderSign)
	if !ok {
		return nil
	}
	first, second, _ := strings.Cut(sets, " ")
	unseen, _ := strconv.ParseUint(first, 10, 64)
	namedBefore, _ := strconv.ParseUint(second, 10, 64)
	return remainder{card.Set(unseen), card.Set(namedBefore)}
}

func (s sentence) determinerOf(i int) int {
	return s.phraseStart(i, "only", "highest", "lowest", "that", "which", "is", "are")
}

// leadsRemainder reports whether token i picks out the cards that the asker cannot
// see. In "any remaining jacks" and "your last card" it is about the hand instead.
func (s sentence) leadsRemainder(i int) bool {
	if !s[i].is("remaining", "left", "other", "last", "rest") || s.at(i+1).is("than") {
		return false
	}
	before, determiner := s.at(i-1), s.at(s.determinerOf(i))
	ofTheHand := before.is("card", "cards") && s.at(i+1).is("in") || determiner.is("the") && before.code()
	return determiner.is("the", "all", "both", "every", "each") && !ofTheHand
}

func (s sentence) markRemainders(unseen card.Set) {
	for i := range s {
		if s.leadsRemainder(i) {
			r := remainder{unseen, union(namedCards(s[:s.determinerOf(i)]))}
			s[i].Senses = append(slices.Clip(s[i].Senses), r.sense())
		}
	}
}

func addRemainders(g *chart.Grammar) {
	g.Rule("Remainder", "[only] ([Number] Remaining [Remaining] [Number] Kind | [Number] Kind [that/which is/are] Remaining) | Remaining of the Kind", func(r remainder, n int, k kind) any {
		cards := k.cards() & r.unseen
		switch {
		case k.headless || k.vague:
			return nil
		case k.cards()&r.namedBefore != 0:
			return objection("reading.whichLeftOut")
		case cards == 0:
			return objection("reading.noneLeft")
		case n != 0 && n != cards.Len():
			return miscounted(cards)
		}
		return kind{noun: cards, article: definite, particular: true, every: true, plural: k.plural || n > 1}
	})
	g.Rule("Item", "the Remainder", func(k kind) any {
		if !k.plural && k.noun.Len() > 1 {
			return miscounted(k.noun)
		}
		k.plural = k.noun.Len() > 1
		return k
	})
	g.Rule("Holding", "(all [of] [the] | every/each) Remainder", func(k kind) any { return costing(-2, allRemaining(k.noun)) })
	g.Rule("Holding", "both [of] [the] Remainder", func(k kind) any {
		if k.noun.Len() != 2 {
			return miscounted(k.noun)
		}
		return costing(-2, allOf(k.noun))
	})
}

func miscounted(cards card.Set) chart.Objection {
	return chart.Objection{Reason: message.New("reading.miscounted", "n", cards.Len())}
}

func allRemaining(cards card.Set) holding {
	if cards.Len() == 1 {
		return holds(formula.Any(cards))
	}
	return allOf(cards)
}
