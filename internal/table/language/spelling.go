package language

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// vocabulary lists, in order, every word that the lexer passes on as typed.
var vocabulary = sync.OnceValue(func() []string {
	words := slices.Collect(grammar().Words())
	words = slices.AppendSeq(words, maps.Keys(numberWords))
	words = slices.AppendSeq(words, maps.Keys(rankWords))
	words = slices.AppendSeq(words, maps.Keys(pluralRankWords))
	for _, book := range []phraseBook{asides, whereabouts} {
		for _, phrases := range book {
			words = append(words, slices.Concat(phrases...)...)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
})

func known(word string) bool {
	_, found := slices.BinarySearch(vocabulary(), word)
	return found || readNumber(word) != nil
}

// corrections lists the known words that word is a small slip for.
func corrections(word string) []string {
	if len(word) < 3 || slices.Contains(otherWords, word) || strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return nil
	}
	var meant []string
	for _, candidate := range vocabulary() {
		if slipFor(word, candidate) && !slices.Contains(rareWords, candidate) {
			meant = append(meant, candidate)
		}
	}
	return meant
}

// slipFor allows one slip. The shorter the word, the fewer kinds of slip,
// since a short word is near so many others.
func slipFor(typed, meant string) bool {
	i := 0
	for i < min(len(typed), len(meant)) && typed[i] == meant[i] {
		i++
	}
	a, b := typed[i:], meant[i:]
	switch len(a) - len(b) {
	case 0:
		swapped := len(a) >= 2 && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
		return swapped || i > 0 && len(a) > 0 && len(meant) >= 4 && a[1:] == b[1:] && confusable(a[0], b[0])
	case 1:
		doubled := i > 0 && a[0] == typed[i-1]
		return a[1:] == b && (doubled && len(meant) >= 3 || i > 0 && len(meant) >= 4)
	case -1:
		return i > 0 && a == b[1:] && len(meant) >= 4
	}
	return false
}

// confusable reports whether two letters sound alike or are neighbouring keys.
func confusable(a, b byte) bool {
	for _, alike := range []string{"aeiouy", "ckq", "sz", "cs"} {
		if strings.IndexByte(alike, a) >= 0 && strings.IndexByte(alike, b) >= 0 {
			return true
		}
	}
	const keys = "qwertyuiopasdfghjkl-zxcvbnm"
	i, j := strings.IndexByte(keys, a), strings.IndexByte(keys, b)
	rows, columns := i/10-j/10, i%10-j%10
	return rows == 0 && columns*columns == 1 || rows*rows == 1 && (columns == 0 || columns == -rows)
}

// distance counts the letters to add, drop or change to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
