package solitaire

import (
	"iter"
	"strings"

	"diplomat/card"
	"diplomat/internal/textin"
)

// Even with spaces and suit symbols, a layout is shorter than this.
const longestLayout = 2000

// unwrappedLines is [textin.Lines], but joins again what an email or a narrow
// window has wrapped: a layout, or a move at its dash.
func unwrappedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		first, whole := 0, ""
		for number, line := range textin.Lines(text) {
			if joint, goesOn := jointOf(whole, line); goesOn {
				whole += joint + line
				continue
			}
			if whole != "" && !yield(first, whole) {
				return
			}
			first, whole = number, line
		}
		if whole != "" {
			yield(first, whole)
		}
	}
}

// jointOf reports whether next carries on from line, and what was lost between them.
func jointOf(line, next string) (joint string, goesOn bool) {
	if line == "" || len(line) > longestLayout {
		return "", false
	}
	game, _, _ := strings.Cut(line, " ")
	if _, err := ParseVariant(game); err != nil {
		return "", strings.HasSuffix(line, "-") || strings.HasPrefix(next, "-")
	}
	if strings.Trim(strings.ToUpper(next), "A234567891TJQK0CDHS♣♦♥♠\ufe0f,/. ") != "" {
		return "", false
	}
	last := line[strings.LastIndexAny(line, ",/ ")+1:]
	if _, err := card.ParseRank(last); strings.Count(line, " ") >= 2 && (err == nil || last == "1") {
		return "", true // it broke inside a card
	}
	_, err := ParseMoves(next)
	return " ", err != nil
}
