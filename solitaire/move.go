package solitaire

import (
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/textin"
)

// Place is where a card comes from or goes to. The values 0 to 7 are the piles.
type Place uint8

// The places that are not piles.
const (
	Waste Place = Piles + iota
	Foundation
	Stock
)

// Pile returns the place of the pile with index i, from 0. Notation counts from 1.
func Pile(i int) Place { return Place(i) }

// IsPile reports whether the place is one of the eight piles.
func (p Place) IsPile() bool { return p < Piles }

// String returns the place as moves write it.
func (p Place) String() string {
	if p > Stock {
		return "?"
	}
	return "12345678wfs"[p : p+1]
}

// Move takes one card from one place to another, or redeals.
type Move struct {
	From, To Place
	Card     card.Card // which card leaves a foundation; zero in any other move
}

// Draw returns the move that turns a card from the stock onto the waste.
func Draw() Move { return Move{From: Stock, To: Waste} }

// Redeal returns the move that turns the waste over to be the stock again.
func Redeal() Move { return Move{From: Waste, To: Stock} }

// String returns the move's notation: d, r, 2-7, w-3, 5-f or fh7-4.
func (m Move) String() string {
	switch {
	case m == Draw():
		return "d"
	case m == Redeal():
		return "r"
	case m.From == Foundation:
		return "f" + strings.ToLower(m.Card.Suit().String()+m.Card.Rank().String()) + "-" + m.To.String()
	}
	return m.From.String() + "-" + m.To.String()
}

// Word processors and phones turn a typed hyphen into one of these.
var dashes = strings.NewReplacer("–", "-", "—", "-", "‑", "-", "−", "-")

// ParseMove reads one move, in any letter case.
func ParseMove(text string) (Move, error) {
	word := dashes.Replace(strings.ToLower(strings.TrimSpace(text)))
	switch word {
	case "d":
		return Draw(), nil
	case "r":
		return Redeal(), nil
	}
	from, to, _ := strings.Cut(word, "-")
	m, ok := parseSource(from)
	switch {
	case ok && to == "f" && m.From != Foundation:
		m.To = Foundation
	case ok && isPileDigit(to):
		m.To = Place(to[0] - '1')
	default:
		return Move{}, message.New("solNo.notAMove", "text", textin.Excerpt(text))
	}
	return m, nil
}

func isPileDigit(text string) bool { return len(text) == 1 && text >= "1" && text <= "8" }

func parseSource(text string) (m Move, ok bool) {
	switch {
	case text == "w":
		return Move{From: Waste}, true
	case isPileDigit(text):
		return Move{From: Place(text[0] - '1')}, true
	}
	rest, ok := strings.CutPrefix(strings.ReplaceAll(text, "\ufe0f", ""), "f")
	code := []rune(rest)
	if !ok || len(code) < 2 {
		return m, false
	}
	c, err := card.Parse(string(code[1:]) + string(code[0]))
	return Move{From: Foundation, Card: c}, err == nil
}

var separators = strings.NewReplacer(",", " ", "_", " ")

// ParseMoves reads moves parted by spaces, commas or a link's underscores. A
// full stop may end them.
func ParseMoves(text string) ([]Move, error) {
	spaced := strings.Join(strings.Fields(separators.Replace(dashes.Replace(text))), " ")
	var moves []Move
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.TrimSuffix(spaced, "."), " - ", "-")) {
		m, err := ParseMove(word)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// JoinMoves writes moves joined by spaces.
func JoinMoves(moves []Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}
