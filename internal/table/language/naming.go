package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
)

// Past this many words, a list names single cards by their symbols.
const longList = 18

// joint is [message.And] or [message.Or].
type joint func(...message.Message) message.Message

// chain lists phrases with one kind of message between each two.
func chain(kind string, items []message.Message) message.Message {
	m := items[0]
	for _, item := range items[1:] {
		m = message.New(kind, "head", m, "last", item)
	}
	return m
}

func symbol(c card.Card) message.Message {
	return message.New("question.symbol", "card", cardwords.Name(c))
}

// listedName names one of a list's blocks. Where adjectives follow their noun, those
// of the next block could be read as reaching back, so the name says that they do not.
func listedName(covering []block, i int, spelled bool) message.Message {
	b, name := covering[i], covering[i].name(spelled)
	if i == len(covering)-1 || b.bounded() {
		return name
	}
	switch next := covering[i+1]; {
	case wholeRanks(b.cards) && !next.single() && (next.colour != "" || next.suit != ""):
		return message.New("question.whichever", "cards", name, "axis", bySuit)
	case !oneRank(b.cards) && b.parity == "" && next.parity != "":
		return message.New("question.whichever", "cards", name, "axis", byRank)
	}
	return name
}

// listing names each block with an article, and joins the names.
func listing(cards card.Set, join joint, article string, spelled bool) message.Message {
	covering := cover(cards)
	names := make([]message.Message, len(covering))
	for i, b := range covering {
		if b.single() {
			names[i] = cardwords.The(lowest(b.cards))
		} else {
			names[i] = message.New(article, "cards", listedName(covering, i, spelled))
		}
	}
	best := join(names...)
	if len(names) < 3 && !covering[0].bounded() || wordCount(best) <= longList {
		return best
	}
	var symbols []message.Message
	for c := range cards.All() {
		symbols = append(symbols, symbol(c))
	}
	for i, b := range covering {
		if b.single() {
			names[i] = symbol(lowest(b.cards))
		}
	}
	for _, shorter := range []message.Message{join(names...), join(symbols...)} {
		if words := wordCount(best); words > longList && wordCount(shorter) < words {
			best = shorter
		}
	}
	return best
}

// oneOf is "a red 5 or the ace of clubs".
func oneOf(cards card.Set) message.Message { return listing(cards, message.Or, "question.a", false) }

// theCards is "the red 5s and the ace of clubs".
func theCards(cards card.Set) message.Message {
	return listing(cards, message.And, "question.the", true)
}

// byReach orders blocks so that "red" or "club" has no bare noun after it to reach.
func byReach(cards card.Set) []block {
	reach := func(b block) int {
		if !wholeRanks(b.cards) && b.words > 1 {
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(cover(cards)), func(a, b block) int { return reach(a) - reach(b) })
}

// plurals names cards whose blocks all have a plural: "queens or red 5s".
func plurals(cards card.Set) message.Message {
	covering := byReach(cards)
	names := make([]message.Message, len(covering))
	for i := range covering {
		names[i] = listedName(covering, i, true)
	}
	return message.Or(names...)
}

// noCards is "no queens or red 5s". Some languages repeat the "no".
func noCards(cards card.Set) message.Message {
	var names []message.Message
	for _, b := range byReach(cards) {
		names = append(names, message.New("question.no", "cards", b.name(true)))
	}
	if last := len(names) - 1; last > 0 {
		return message.New("question.noOr", "head", chain("question.noComma", names[:last]), "last", names[last])
	}
	return names[0]
}

// allPlural reports whether the blocks make a short list with no articles, in
// which no adjective or bound could be read as reaching its neighbour.
func allPlural(covering []block) bool {
	const longest = 4
	if len(covering) == 1 {
		return !covering[0].single()
	}
	return len(covering) <= longest && !slices.ContainsFunc(covering, func(b block) bool { return b.single() || b.bounded() || b.parity != "" })
}

// plainNoun reports whether a noun with no words after it names the cards.
func plainNoun(cards card.Set) bool {
	covering := cover(cards)
	return len(covering) == 1 && !covering[0].single() && !covering[0].bounded()
}

const except = "question.except"

// shortest names cards as listed does, or as a wider block with exceptions, after the article if there is one.
func shortest(cards card.Set, listed message.Message, article string) message.Message {
	covering := cover(cards)
	if len(covering) == 1 || len(covering) == 2 && oneRank(covering[0].cards) && oneRank(covering[1].cards) && !oneRank(cards) {
		return listed
	}
	best := listed
	for _, b := range blocks() {
		out := b.cards &^ cards
		if b.bounded() || !within(cards, b.cards) || out.Len() > cards.Len() {
			continue
		}
		// "A black card other than the jacks" need not say that they are black.
		if ranks := ranksOf(out); ranks&cards == 0 && out.Len() > 1 {
			out = ranks
		}
		if len(cover(out)) >= len(covering) {
			continue
		}
		wider := b.name(false)
		if article != "" {
			wider = message.New(article, "cards", wider)
		}
		if m := message.New(except, "cards", wider, "out", theCards(out)); wordCount(m) <= wordCount(best) {
			best = m
		}
	}
	return best
}

// describing names cards after "is your highest card": "a king", "lower than 5".
func describing(cards card.Set) message.Message {
	if covering := cover(cards); len(covering) == 1 && covering[0].onlyBounded() {
		return covering[0].bound
	}
	return oneOf(cards)
}

func (b block) onlyBounded() bool {
	return b.bounded() && b.noun == "card" && b.colour == "" && b.parity == ""
}

// aCard names cards after "do you have".
func aCard(cards card.Set) message.Message { return shortest(cards, oneOf(cards), "question.a") }

// counting names cards after a number. Some are named another way if that number is 1.
func counting(cards card.Set, singular bool) message.Message {
	switch covering := cover(cards); {
	case len(covering) == 1 && !covering[0].single():
		// Words keep "2 fives" from looking like a number.
		return covering[0].name(true)
	case !allPlural(covering):
		return shortest(cards, message.New("question.among", "cards", theCards(cards)), "")
	case singular:
		return shortest(cards, message.New("question.thatIs", "cards", oneOf(cards)), "")
	}
	return shortest(cards, message.New("question.thatAre", "cards", plurals(cards)), "")
}
