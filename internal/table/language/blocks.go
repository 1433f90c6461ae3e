package language

import (
	"cmp"
	"slices"
	"sync"

	"diplomat/card"
	"diplomat/internal/message"
)

// block is a set of cards that one noun can name: "even spades lower than 10".
type block struct {
	cards card.Set
	// The parts of its name, as the catalogue selects them. Only noun is always there.
	noun, suit, colour, parity string
	bound                      message.Message
	// words is the length of its name in English.
	words int
}

func (b block) single() bool  { return b.cards.Len() == 1 }
func (b block) bounded() bool { return !b.bound.IsZero() }

// wholeRank reports whether the block is the four cards of a rank.
func (b block) wholeRank() bool { return b.cards.Len() == 4 && oneRank(b.cards) }

// name is a phrase with no article. A spelled rank is in words: "nines", since "9s" could be the 9 of spades.
func (b block) name(spelled bool) message.Message {
	m := message.New("question.noun", "noun", b.noun, "spelled", spelled && b.wholeRank())
	if b.suit != "" {
		m = message.New("question.suited", "cards", m, "suit", b.suit)
	}
	for _, quality := range []string{b.colour, b.parity} {
		if quality != "" {
			m = message.New("question.described", "cards", m, "quality", quality)
		}
	}
	if b.bounded() {
		m = message.New("question.bounded", "cards", m, "bound", b.bound)
	}
	return m
}

// rankBlocks are the blocks of whole ranks.
func rankBlocks() []block {
	ranks := []block{
		{cards: card.Deck, words: 1}, {cards: faces, noun: "face", words: 2}, {cards: numbers, noun: "number", words: 2},
		{cards: evens, parity: "even", words: 2}, {cards: odds, parity: "odd", words: 2},
	}
	bounded := func(of block, cards card.Set, bound message.Message) {
		of.cards, of.bound, of.words = of.cards&cards, bound, of.words+wordCount(bound)
		ranks = append(ranks, of)
	}
	below := func(of block, r card.Rank) {
		bounded(of, ranksFrom(card.Ace, r-1), message.New("question.below", "rank", r))
	}
	above := func(of block, r card.Rank) {
		bounded(of, ranksFrom(r+1, card.King), message.New("question.above", "rank", r))
	}
	all, even, odd := ranks[0], ranks[3], ranks[4]
	for low := card.Ace; low <= card.King; low++ {
		ranks = append(ranks, block{cards: card.OfRank(low), noun: low.String(), words: 1})
		for high := low + 2; high <= card.King; high++ {
			switch {
			case low == card.Ace && high < card.King:
				below(all, high+1)
			case low > card.Ace && high == card.King:
				above(all, low-1)
			case low > card.Ace:
				bounded(all, ranksFrom(low, high), message.New("question.range", "low", low, "high", high))
			}
		}
	}
	below(even, 10)
	below(even, 8)
	above(even, 2)
	above(even, 4)
	below(odd, 9)
	above(odd, 3)
	return ranks
}

// blocks lists every block, the larger and then the shorter first.
var blocks = sync.OnceValue(func() (all []block) {
	ranks := rankBlocks()
	for _, s := range []block{
		{cards: card.Deck}, {cards: red, colour: "red"}, {cards: black, colour: "black"},
		{cards: eachSuit[0], suit: "C"}, {cards: eachSuit[1], suit: "D"}, {cards: eachSuit[2], suit: "H"}, {cards: eachSuit[3], suit: "S"},
	} {
		for _, b := range ranks {
			b.cards, b.colour = b.cards&s.cards, s.colour
			switch {
			case b.single():
				b.words = 3
			case b.noun == "":
				b.noun = cmp.Or(s.suit, "card")
			default:
				b.suit = s.suit
			}
			if b.colour != "" || b.suit != "" {
				b.words++
			}
			all = append(all, b)
		}
	}
	slices.SortStableFunc(all, func(a, b block) int { return cmp.Or(b.cards.Len()-a.cards.Len(), a.words-b.words) })
	return all
})

// cover splits cards into few blocks. Bounded ones come first, where their
// bounds cannot be read as reaching the others.
func cover(cards card.Set) []block {
	var fitting []*block
	for i, all := 0, blocks(); i < len(all); i++ {
		if all[i].cards == cards {
			return []block{all[i]}
		}
		if within(all[i].cards, cards) {
			fitting = append(fitting, &all[i])
		}
	}
	var chosen []block
	for rest := cards; rest != 0; rest &^= chosen[len(chosen)-1].cards {
		chosen = append(chosen, *slices.MaxFunc(fitting, func(a, b *block) int {
			// Most new cards for each word, counting the words that join the list.
			return (a.cards&rest).Len()*(b.words+3) - (b.cards&rest).Len()*(a.words+3)
		}))
	}
	order := func(b block) int {
		if b.bounded() {
			return int(lowest(b.cards)) - card.Deck.Len()
		}
		return int(lowest(b.cards))
	}
	slices.SortStableFunc(chosen, func(a, b block) int { return order(a) - order(b) })
	return chosen
}
