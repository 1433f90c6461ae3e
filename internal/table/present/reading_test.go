package present

import (
	"strings"
	"testing"
)

// BenchmarkReading times all that a keystroke costs: the reading, completions and a suggestion.
func BenchmarkReading(b *testing.B) {
	typed := func(text string) (prefixes []string) {
		for end := range len(text) {
			prefixes = append(prefixes, text[:end+1])
		}
		return prefixes
	}
	for name, texts := range map[string][]string{
		"typing":  typed("Do you have any red 5s, black 10s or a pair of queens?"),
		"refused": {"do you have any good cards higher than 7 or two kings?"},
		"long":    {strings.Repeat("a jack or ", 55) + "a jack"},
		"tangled": {strings.Repeat("red 5s or 6s and not 7s or ", 140) + "a king"},
	} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Reading(texts[i%len(texts)])
			}
		})
	}
}
