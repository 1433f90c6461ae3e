package present

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Clean makes a name or a chat line one line of plain text. It drops the
// controls that would reorder the text around it, and returns nothing for
// text that would be invisible.
func Clean(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Bidi_Control, r), r == '\ufeff', r == '\u200b':
			return -1
		}
		return r
	}, text)
	if !strings.ContainsFunc(text, visible) {
		return ""
	}
	return strings.Join(strings.Fields(norm.NFC.String(text)), " ")
}

func visible(r rune) bool {
	const blankBraille = '\u2800'
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S, unicode.Cn) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != blankBraille
}

var seatWords = regexp.MustCompile(`\b[Ss]eat [1-8]\b`)

// WithNames puts players' names in place of "seat 3" in one of our own sentences.
func WithNames(sentence string, names []string) string {
	return seatWords.ReplaceAllStringFunc(sentence, func(words string) string {
		if seat, _ := strconv.Atoi(words[len("seat "):]); seat <= len(names) {
			return names[seat-1]
		}
		return words
	})
}

// Sentence gives an error's text a capital and a full stop.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	text = string(unicode.ToUpper(first)) + text[size:]
	if !strings.ContainsAny(text[len(text)-1:], `.?"`) {
		text += "."
	}
	return text
}
