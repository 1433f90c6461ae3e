package english

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"diplomat/card"
)

// block is a set of cards that one noun can name.
type block struct {
	cards            card.Set
	singular, plural string
	bounded          bool // ends with words such as "higher than 9"
	words            int
}

// blocks lists every block, the larger and then the shorter first.
var blocks = sync.OnceValue(func() []block {
	type words struct {
		cards               card.Set
		before, noun, after string
	}
	suits := []words{{cards: card.Deck}, {cards: red, before: "red "}, {cards: black, before: "black "}}
	for suit := card.Clubs; suit <= card.Spades; suit++ {
		suits = append(suits, words{cards: card.OfSuit(suit), noun: strings.TrimSuffix(suit.Name(), "s")})
	}
	ranks := []words{{cards: card.Deck}, {cards: faces, noun: "face card"}, {cards: numbers, noun: "number card"},
		{cards: evens, before: "even "}, {cards: odds, before: "odd "}}
	edge := func(r card.Rank) string {
		if r > card.Ace && r < card.Jack {
			return r.Name()
		}
		return withArticle(r.Name())
	}
	for low := card.Ace; low <= card.King; low++ {
		ranks = append(ranks, words{cards: card.OfRank(low), noun: low.Name()})
		for high := low + 2; high <= card.King; high++ {
			after := " from " + low.Name() + " to " + high.Name()
			if low == card.Ace && high < card.King {
				after = " lower than " + edge(high+1)
			} else if low > card.Ace && high == card.King {
				after = " higher than " + edge(low-1)
			}
			ranks = append(ranks, words{cards: ranksFrom(low, high), after: after})
		}
	}
	ranks = append(ranks,
		words{evens & ranksFrom(2, 8), "even ", "", " lower than 10"}, words{evens & ranksFrom(2, 6), "even ", "", " lower than 8"},
		words{evens & ranksFrom(4, 10), "even ", "", " higher than 2"}, words{evens & ranksFrom(6, 10), "even ", "", " higher than 4"},
		words{odds & ranksFrom(3, 7), "odd ", "", " lower than 9"}, words{odds & ranksFrom(5, 9), "odd ", "", " higher than 3"},
	)
	var all []block
	for _, s := range suits {
		for _, r := range ranks {
			noun := cmp.Or(strings.TrimSpace(s.noun+" "+r.noun), "card")
			b := block{cards: s.cards & r.cards, bounded: r.after != ""}
			b.singular, b.plural = r.before+s.before+noun+r.after, r.before+s.before+noun+"s"+r.after
			if b.cards.Len() == 1 {
				b.singular, b.plural = lowest(b.cards).Name(), ""
			}
			b.words = wordCount(b.singular)
			all = append(all, b)
		}
	}
	slices.SortStableFunc(all, func(a, b block) int { return cmp.Or(b.cards.Len()-a.cards.Len(), a.words-b.words) })
	return all
})

// spelledPlural has "nines" for "9s", which could be the 9 of spades.
func (b block) spelledPlural() string {
	if b.cards.Len() == 4 && oneRank(b.cards) {
		return pluralRankNames[lowest(b.cards).Rank()]
	}
	return b.plural
}

// reach orders a list so that "red" or "club" has no bare noun after it to reach.
func (b block) reach() int {
	if !wholeRanks(b.cards) && strings.Contains(b.plural, " ") {
		return 1
	}
	return 0
}

func wordCount(text string) int { return strings.Count(text, " ") + 1 }

func withArticle(noun string) string {
	if strings.ContainsRune("aeo8", rune(noun[0])) {
		return "an " + noun
	}
	return "a " + noun
}

// cover splits cards into few blocks. Bounded ones come first, where their
// bounds cannot be read as reaching the others.
func cover(cards card.Set) []block {
	var fitting, chosen []block
	for _, b := range blocks() {
		if b.cards == cards {
			return []block{b}
		}
		if within(b.cards, cards) {
			fitting = append(fitting, b)
		}
	}
	for rest := cards; rest != 0; rest &^= chosen[len(chosen)-1].cards {
		chosen = append(chosen, slices.MaxFunc(fitting, func(a, b block) int {
			// Most new cards for each word, counting the words that join the list.
			return (a.cards&rest).Len()*(b.words+3) - (b.cards&rest).Len()*(a.words+3)
		}))
	}
	order := func(b block) int {
		if b.bounded {
			return int(lowest(b.cards)) - card.Deck.Len()
		}
		return int(lowest(b.cards))
	}
	slices.SortStableFunc(chosen, func(a, b block) int { return order(a) - order(b) })
	return chosen
}
