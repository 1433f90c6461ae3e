package botproto

import (
	"context"
	"time"

	"diplomat/table"
	"diplomat/table/belief"
)

// OddsNodes is the budget for the odds that a program asks for.
const OddsNodes = 100_000_000

// Odds is the answer to a bot's odds request, and the JSON of "table odds".
type Odds struct {
	Exact bool `json:"exact"`
	// Cards has, for each card now in a hand, each seat's chance of holding it.
	Cards map[string][]float64 `json:"cards"`
	// Dropped lists the actions, counted from 1, whose answers were left out.
	Dropped []int   `json:"dropped"`
	MS      float64 `json:"ms"`
}

// OddsOf works out the odds for a view. If ctx ends first it returns at once,
// and leaves the search to run out its budget.
func OddsOf(ctx context.Context, v table.View, nodes int) (Odds, error) {
	var odds *belief.Odds
	start, done := time.Now(), make(chan error, 1)
	go func() {
		var err error
		odds, err = belief.Of(v, nodes)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return Odds{}, ctx.Err()
	case err := <-done:
		if err != nil {
			return Odds{}, err
		}
	}
	line := Odds{Exact: odds.Exact, Cards: map[string][]float64{}, Dropped: []int{}, MS: float64(time.Since(start).Microseconds()) / 1000}
	for c := range odds.Cards.All() {
		for s := range v.Options().Players {
			line.Cards[c.String()] = append(line.Cards[c.String()], odds.Chance(c, table.Seat(s+1)))
		}
	}
	for _, event := range odds.Dropped {
		line.Dropped = append(line.Dropped, event+1)
	}
	return line, nil
}
