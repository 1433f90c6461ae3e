package formula

import (
	"strings"
	"unicode"
)

const punctuation = "{}(),=!<>≤≥≠"

var signs = [...]struct{ typed, means string }{
	{"<=", "<="}, {">=", ">="}, {"!=", "!="}, {"==", "="}, {"≤", "<="}, {"≥", ">="}, {"≠", "!="},
}

// scanner holds the current token, in lower case, and its place in the text.
// The token is empty at the end.
type scanner struct {
	text, token string
	start, end  int
}

func blank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }

func (s *scanner) advance() {
	rest := strings.TrimLeftFunc(s.text[s.end:], blank)
	s.start = len(s.text) - len(rest)
	for _, sign := range signs {
		if strings.HasPrefix(rest, sign.typed) {
			s.token, s.end = sign.means, s.start+len(sign.typed)
			return
		}
	}
	length := strings.IndexFunc(rest, func(r rune) bool { return blank(r) || strings.ContainsRune(punctuation, r) })
	switch length {
	case -1:
		length = len(rest)
	case 0:
		length = 1
	}
	s.token, s.end = strings.ToLower(rest[:length]), s.start+length
}
