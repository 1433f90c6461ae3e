// Package card has the playing cards that both games use, and their notation.
package card

// Rank is a card's rank. Its number is its value: ace 1 to king 13.
type Rank uint8

// The ranks that have names. The others are their numbers.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Suit is a card's suit.
type Suit uint8

// The suits, in the order that cards sort.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Card is one of the 52 cards, numbered from 0 by rank and then suit.
type Card uint8

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "CDHS"
)

var (
	rankNames = [...]string{"ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"}
	suitNames = [...]string{"clubs", "diamonds", "hearts", "spades"}
)

// New returns the card of a rank and suit.
func New(r Rank, s Suit) Card { return Card(r-1)<<2 | Card(s) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c>>2) + 1 }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// String returns the card's code, such as "TH".
func (c Card) String() string { return c.Rank().String() + c.Suit().String() }

// Name returns the card in words, such as "10 of hearts".
func (c Card) Name() string { return c.Rank().Name() + " of " + c.Suit().Name() }

// MarshalText writes the card's code.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what [Parse] reads.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}

// String returns the rank's letter or digit, such as "T".
func (r Rank) String() string {
	if r < Ace || r > King {
		return "?"
	}
	return rankLetters[r-1 : r]
}

// Name returns the rank as people write it, such as "10" or "jack".
func (r Rank) Name() string {
	if r < Ace || r > King {
		return "?"
	}
	return rankNames[r-1]
}

// String returns the suit's letter, such as "H".
func (s Suit) String() string { return suitLetters[s&3 : s&3+1] }

// Name returns the suit in the plural, such as "hearts".
func (s Suit) Name() string { return suitNames[s&3] }
