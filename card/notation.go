package card

import (
	"strings"
	"unicode"

	"diplomat/internal/message"
	"diplomat/internal/textin"
)

// Phones add a variation selector after a suit symbol.
var spellings = strings.NewReplacer(
	"10", "T", "♣", "C", "♧", "C", "♦", "D", "♢", "D", "♥", "H", "♡", "H", "❤", "H", "♠", "S", "♤", "S",
	"\ufe0e", "", "\ufe0f", "",
)

func canonical(text string) string {
	return spellings.Replace(strings.ToUpper(strings.TrimSpace(text)))
}

// Parse reads a card's code in any letter case, with 10 for T and with suit
// symbols: "TH", "10h" and "10♥" are the same card.
func Parse(text string) (Card, error) {
	if code := canonical(text); len(code) == 2 {
		rank, suit := strings.IndexByte(rankLetters, code[0]), strings.IndexByte(suitLetters, code[1])
		if rank >= 0 && suit >= 0 {
			return New(Rank(rank+1), Suit(suit)), nil
		}
	}
	return 0, message.New("notation.notACard", "text", textin.Excerpt(text))
}

// ParseRank reads one of A23456789TJQK in any letter case, or 10.
func ParseRank(text string) (Rank, error) {
	if code := canonical(text); len(code) == 1 && strings.Contains(rankLetters, code) {
		return Rank(strings.Index(rankLetters, code) + 1), nil
	}
	return 0, message.New("notation.notARank", "text", textin.Excerpt(text))
}

// ParseSuit reads one of CDHS in any letter case, or a suit symbol.
func ParseSuit(text string) (Suit, error) {
	if code := canonical(text); len(code) == 1 && strings.Contains(suitLetters, code) {
		return Suit(strings.Index(suitLetters, code)), nil
	}
	return 0, message.New("notation.notASuit", "text", textin.Excerpt(text))
}

// ParseList reads cards parted by commas or spaces, and keeps their order.
func ParseList(text string) ([]Card, error) {
	var cards []Card
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		c, err := Parse(field)
		if err != nil {
			return nil, err
		}
		cards = append(cards, c)
	}
	return cards, nil
}

// ParseSet reads what [ParseList] reads, and refuses a card that is listed twice.
func ParseSet(text string) (Set, error) {
	cards, err := ParseList(text)
	if err != nil {
		return 0, err
	}
	var s Set
	for _, c := range cards {
		if s.Has(c) {
			return 0, message.New("notation.cardTwice", "rank", c.Rank(), "card", message.New("card.name", "rank", c.Rank(), "suit", c.Suit()))
		}
		s |= SetOf(c)
	}
	return s, nil
}

// Join writes the cards' codes joined by commas.
func Join(cards []Card) string {
	codes := make([]string, len(cards))
	for i, c := range cards {
		codes[i] = c.String()
	}
	return strings.Join(codes, ",")
}
