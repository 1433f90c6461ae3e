// Dailies prints the lines that internal/solitaire/advice/daily.txt lacks, up to
// advice.LastDailyYear. Append its output to that file.
package main

import (
	"fmt"
	"log"

	"diplomat/internal/solitaire/advice"
	"diplomat/solitaire"
	"diplomat/solitaire/solver"
)

// Far under the page's budget, so that a retuned solver still wins these deals.
const nodes = 60_000

func main() {
	for year := advice.FirstDailyYear; year <= advice.LastDailyYear; year++ {
		for _, v := range solitaire.Variants() {
			if _, done := advice.Daily(v, year, 1, 1); done {
				continue
			}
			line := []byte(advice.DailyLabel(v, year))
			for i := range 12 * 31 {
				line = append(line, skips(v, year, 1+i/31, 1+i%31))
			}
			fmt.Printf("%s\n", line)
		}
	}
}

func skips(v solitaire.Variant, year, month, day int) byte {
	for skip := range 10 {
		if solver.Solve(solitaire.Start(v, advice.DailyCandidate(year, month, day, skip)), nodes).Verdict == solver.Won {
			return byte('0' + skip)
		}
	}
	log.Fatalf("no winnable %v deal for %d-%d-%d", v, year, month, day)
	return 0
}
