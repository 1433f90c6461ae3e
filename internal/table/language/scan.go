package language

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"diplomat/card"
)

const (
	suitSigns   = "♣♧♦♢♥♡❤♠♤"
	apostrophes = "'’‘´`"
)

// pieces yields where each word, number or sign starts and ends.
func pieces(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start := 0; start < len(text); {
			end := start + pieceLength(text[start:])
			if text[start] != ' ' && !yield(start, end) {
				return
			}
			start = end
		}
	}
}

func pieceLength(text string) int {
	first, size := utf8.DecodeRuneInString(text)
	word := lengthOf(text, isWordy)
	next, nextSize := utf8.DecodeRuneInString(text[word:])
	switch {
	case word == 0 && strings.ContainsRune(suitSigns, first):
		if rank := text[size : size+lengthOf(text[size:], isWordy)]; isRankLetter(rank) {
			return size + len(rank)
		}
	case word == 0:
		return max(size, signLength(text))
	case strings.ContainsRune(suitSigns, next) && isRankLetter(text[:word]):
		return word + nextSize
	case next == '.' && lengthOf(text, unicode.IsDigit) == word:
		return word + joinedLength(text[word:], nextSize, unicode.IsDigit)
	case strings.ContainsRune(apostrophes, next):
		return word + joinedLength(text[word:], nextSize, unicode.IsLetter)
	}
	return max(size, word)
}

// joinedLength measures the ".5" of "2.5" or the "'s" of "9's". A joiner alone is nothing.
func joinedLength(text string, joiner int, is func(rune) bool) int {
	if n := lengthOf(text[joiner:], is); n > 0 {
		return joiner + n
	}
	return 0
}

var longSigns = strings.Fields(">= <= == != => =< <> && ||")

func signLength(text string) int {
	for _, sign := range longSigns {
		if strings.HasPrefix(text, sign) {
			return len(sign)
		}
	}
	return smileyLength(text)
}

// smileyLength measures a ":)" or ";-P" that the text starts with.
func smileyLength(text string) int {
	if text[0] != ':' && text[0] != ';' {
		return 0
	}
	mouth := strings.TrimPrefix(text[1:], "-")
	if mouth == "" || !strings.Contains(")dDpP", mouth[:1]) || lengthOf(mouth[1:], isWordy) > 0 {
		return 0
	}
	return len(text) - len(mouth) + 1
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || isAccent(r) }

// isAccent reports whether r is an accent that was typed apart from its letter.
func isAccent(r rune) bool { return r >= '\u0300' && r < '\u0338' }

func isRankLetter(word string) bool {
	return word == "10" || len(word) == 1 && strings.Contains("23456789atjqkATJQK", word)
}

func lengthOf(text string, is func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, is))
}

// moods are emoji that say nothing about cards: faces, hands and skin tones.
// Any other, such as a red circle or a cross, may be meant as a word.
var moods = &unicode.RangeTable{R32: []unicode.Range32{
	{0x1f3fb, 0x1f3ff, 1}, {0x1f440, 0x1f440, 1}, {0x1f44b, 0x1f44d, 1}, {0x1f600, 0x1f64f, 1},
	{0x1f910, 0x1f917, 1}, {0x1f91e, 0x1f92f, 1}, {0x1f970, 0x1f97a, 1}, {0x1f9d0, 0x1f9d0, 1},
}}

// plainWord spells a piece as the lexicon does. It is empty for a piece that says nothing.
func plainWord(typed string) string {
	first, size := utf8.DecodeRuneInString(typed)
	if c, ok := pictured(first); ok {
		return strings.ToLower(c.Rank().String()) + suitSymbols[c.Suit()]
	}
	silent := size == len(typed) && !isWordy(first) && (unicode.In(first, unicode.Z, unicode.Cf, unicode.Cc, unicode.Variation_Selector, moods) ||
		strings.ContainsRune(`"“”„«»¿`+apostrophes, first))
	if silent || smileyLength(typed) > 0 {
		return ""
	}
	return strings.ToLower(norm.NFKC.String(strings.Map(func(r rune) rune {
		if r >= '`' && strings.ContainsRune(apostrophes, r) {
			return '\''
		}
		return r
	}, typed)))
}

// pictured reads Unicode's playing cards, such as 🂡. They have a knight after each jack.
func pictured(r rune) (card.Card, bool) {
	const aceOfSpades, knight = 0x1f0a1, 12
	row, rank := (r-aceOfSpades)/16, card.Rank((r-aceOfSpades)%16+1)
	if r < aceOfSpades || row > 3 || rank == knight || rank > card.King+1 {
		return 0, false
	}
	if rank > knight {
		rank--
	}
	return card.New(rank, card.Spades-card.Suit(row)), true
}
