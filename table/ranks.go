package table

import (
	"math/bits"
	"strings"
	"unicode"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/textin"
)

// Ranks is a set of ranks. Bit 0 is the ace.
type Ranks uint16

// The preset decks.
const (
	AllRanks  Ranks = 0b1111111111111
	EvenRanks Ranks = 0b0001010101010
	OddRanks  Ranks = 0b0000101010100
	FaceRanks Ranks = 0b1110000000000

	NumberRanks = EvenRanks | OddRanks
)

var presets = map[string]Ranks{"all": AllRanks, "even": EvenRanks, "odd": OddRanks, "faces": FaceRanks, "numbers": NumberRanks}

// RanksOf returns the set of the given ranks.
func RanksOf(ranks ...card.Rank) Ranks {
	var set Ranks
	for _, r := range ranks {
		set |= 1 << (r - 1)
	}
	return set
}

// ParseRanks reads a preset (all, even, odd, faces or numbers) or a list of ranks, such
// as "JQK" or "8, 9, 10".
func ParseRanks(text string) (Ranks, error) {
	if preset, ok := presets[strings.ToLower(strings.TrimSpace(text))]; ok {
		return preset, nil
	}
	var set Ranks
	for _, letter := range strings.ReplaceAll(text, "10", "T") {
		if letter == ',' || unicode.IsSpace(letter) {
			continue
		}
		r, err := card.ParseRank(string(letter))
		if err != nil {
			return 0, message.New("record.notRanks", "text", textin.Excerpt(string(letter)))
		}
		if set.Has(r) {
			return 0, message.New("record.rankTwice", "ranks", cardwords.TheRank(r))
		}
		set |= RanksOf(r)
	}
	if set == 0 {
		return 0, message.New("record.noRanks")
	}
	return set, nil
}

// Has reports whether the rank is in the set.
func (set Ranks) Has(r card.Rank) bool { return set&RanksOf(r) != 0 }

// Len returns the number of ranks in the set.
func (set Ranks) Len() int { return bits.OnesCount16(uint16(set)) }

// List returns the ranks, ace first.
func (set Ranks) List() []card.Rank {
	list := make([]card.Rank, 0, set.Len())
	for r := card.Ace; r <= card.King; r++ {
		if set.Has(r) {
			list = append(list, r)
		}
	}
	return list
}

// Cards returns all four cards of each rank.
func (set Ranks) Cards() card.Set {
	var cards card.Set
	for rest := uint16(set & AllRanks); rest != 0; rest &= rest - 1 {
		cards |= card.OfRank(card.Rank(bits.TrailingZeros16(rest) + 1))
	}
	return cards
}

// String returns the ranks' letters, such as "JQK".
func (set Ranks) String() string {
	var letters strings.Builder
	for _, r := range set.List() {
		letters.WriteString(r.String())
	}
	return letters.String()
}

// MarshalText writes the ranks' letters.
func (set Ranks) MarshalText() ([]byte, error) { return []byte(set.String()), nil }

// UnmarshalText reads what [ParseRanks] reads. No text is the zero value.
func (set *Ranks) UnmarshalText(text []byte) (err error) {
	if *set = 0; len(text) > 0 {
		*set, err = ParseRanks(string(text))
	}
	return err
}
