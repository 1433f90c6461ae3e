package advice

import (
	_ "embed" // for the table of skips
	"strings"

	"diplomat/solitaire"
)

// The years for which daily.txt holds deals that are known to be winnable.
const (
	FirstDailyYear = 2026
	LastDailyYear  = 2036
)

// skips has a line for each game and year, with a digit for each of 12 × 31
// days: how many of the day's candidates were passed over as not plainly
// winnable. Lines may be added but never changed, or dates would lose their deals.
//
//go:embed daily.txt
var skips string

// Daily returns the deal of a calendar date, and whether it is known to be
// winnable. No search takes part, so the date keeps its deal for ever.
func Daily(v solitaire.Variant, year, month, day int) (deal solitaire.Number, winnable bool) {
	_, line, known := strings.Cut(skips, DailyLabel(v, year))
	skip := 0
	if i := (month-1)*31 + day - 1; known && i >= 0 && i < 12*31 {
		skip = int(line[i] - '0')
	}
	return DailyCandidate(year, month, day, skip), known
}

// DailyLabel starts the line of daily.txt for a game and year.
func DailyLabel(v solitaire.Variant, year int) string {
	return v.String() + " " + solitaire.NumberOf(uint64(year)).String() + " "
}

// DailyCandidate returns the deal numbered YYYYMMDD and then the digit skip.
func DailyCandidate(year, month, day, skip int) solitaire.Number {
	return solitaire.NumberOf(((uint64(year)*100+uint64(month))*100+uint64(day))*10 + uint64(skip))
}
