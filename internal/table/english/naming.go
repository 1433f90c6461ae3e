package english

import (
	"slices"
	"strings"

	"diplomat/card"
)

// Past this many words, a list names single cards by their symbols.
const longList = 18

func symbol(c card.Card) string {
	if c.Rank() == 10 {
		return "10" + suitSymbols[c.Suit()]
	}
	return c.Rank().String() + suitSymbols[c.Suit()]
}

// listing names each block, and joins the names with the conjunction.
func listing(cards card.Set, conjunction string, name func(block) string) string {
	covering := cover(cards)
	var inWords, mixed, symbols []string
	for _, b := range covering {
		if b.plural == "" {
			inWords, mixed = append(inWords, "the "+b.singular), append(mixed, symbol(lowest(b.cards)))
		} else {
			inWords, mixed = append(inWords, name(b)), append(mixed, name(b))
		}
	}
	for c := range cards.All() {
		symbols = append(symbols, symbol(c))
	}
	best := ""
	for _, names := range [][]string{inWords, mixed, symbols} {
		if text := joinNames(names, conjunction); best == "" || wordCount(best) > longList && wordCount(text) < wordCount(best) {
			best = text
		}
	}
	return best
}

func joinNames(names []string, conjunction string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}

func oneOf(cards card.Set) string {
	return listing(cards, "or", func(b block) string { return withArticle(b.singular) })
}

func theCards(cards card.Set) string {
	return listing(cards, "and", func(b block) string { return "the " + b.spelledPlural() })
}

// plurals names cards whose blocks all have a plural: "red 5s or queens".
func plurals(cards card.Set, conjunction string) string {
	var names []string
	for _, b := range slices.SortedStableFunc(slices.Values(cover(cards)), func(a, b block) int { return a.reach() - b.reach() }) {
		names = append(names, b.spelledPlural())
	}
	return joinNames(names, conjunction)
}

// allPlural reports whether the blocks make a short list with no articles, in
// which no adjective or bound could be read as reaching its neighbour.
func allPlural(covering []block) bool {
	const longest = 4
	if len(covering) == 1 {
		return covering[0].plural != ""
	}
	return len(covering) <= longest && !slices.ContainsFunc(covering, func(b block) bool {
		return b.plural == "" || b.bounded || strings.HasPrefix(b.plural, "even ") || strings.HasPrefix(b.plural, "odd ")
	})
}

// shortest names cards as listed does, or as a wider block with exceptions.
func shortest(cards card.Set, listed string, noun func(block) string) string {
	if covering := cover(cards); len(covering) == 1 || len(covering) == 2 && oneRank(covering[0].cards) && oneRank(covering[1].cards) && !oneRank(cards) {
		return listed
	}
	best := listed
	for _, b := range blocks() {
		out := b.cards &^ cards
		if b.bounded || !within(cards, b.cards) || out.Len() > cards.Len() {
			continue
		}
		// "A black card other than the jacks" need not say that they are black.
		if ranks := ranksOf(out); ranks&cards == 0 && out.Len() > 1 {
			out = ranks
		}
		if text := noun(b) + " other than " + theCards(out); wordCount(text) <= wordCount(best) && len(cover(out)) < len(cover(cards)) {
			best = text
		}
	}
	return best
}

// describing names cards after "is your highest card": "a king", "lower than 5".
func describing(cards card.Set) string {
	text := oneOf(cards)
	if bound, ok := strings.CutPrefix(text, "a card "); ok && len(cover(cards)) == 1 {
		return bound
	}
	return text
}

// aCard names cards after "do you have": "a red 5 or the ace of clubs".
func aCard(cards card.Set) string {
	return shortest(cards, oneOf(cards), func(b block) string { return withArticle(b.singular) })
}

// counting names cards after a number, in the singular if that number is 1.
func counting(cards card.Set, singular bool) string {
	noun := func(b block) string {
		if singular {
			return b.singular
		}
		return b.plural
	}
	if covering := cover(cards); len(covering) == 1 && covering[0].plural != "" {
		// Words keep "2 fives" from looking like a number.
		if name := pluralRankNames[lowest(cards).Rank()]; cards.Len() == 4 && oneRank(cards) {
			return noun(block{singular: strings.TrimSuffix(strings.Replace(name, "xes", "x", 1), "s"), plural: name})
		}
		return noun(covering[0])
	}
	listed := noun(blocks()[0]) + " out of " + theCards(cards)
	if singular && allPlural(cover(cards)) {
		listed = "card that is " + oneOf(cards)
	} else if allPlural(cover(cards)) {
		listed = "cards that are " + plurals(cards, "or")
	}
	return shortest(cards, listed, noun)
}
