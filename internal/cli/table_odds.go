package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"diplomat/table"
	"diplomat/table/belief"
)

type tableOddsCommand struct {
	Record string `arg:"" help:"A record or that seat's view, or - for standard input."`
	Seat   int    `required:"" help:"The seat whose knowledge counts, or 0 for a spectator."`
	Nodes  int    `default:"100000000" help:"The budget. Past it, the costliest answers are left out."`
	JSON   bool   `help:"Print one line of JSON."`
}

type tableOdds struct {
	Exact   bool                 `json:"exact"`
	Cards   map[string][]float64 `json:"cards"`
	Dropped []int                `json:"dropped"`
	MS      float64              `json:"ms"`
}

func (cmd *tableOddsCommand) Run(ctx context.Context, c *console) error {
	if cmd.Nodes < 1 {
		return refuse(errors.New("--nodes must be at least 1"))
	}
	text, err := c.read(ctx, cmd.Record)
	if err != nil {
		return err
	}
	view, err := table.ReadView(text, table.Seat(cmd.Seat))
	if err != nil {
		return refuse(err)
	}
	start := time.Now()
	odds, err := belief.Of(view, cmd.Nodes)
	if err != nil {
		return refuse(err)
	}
	result := tableOdds{Exact: odds.Exact, Cards: map[string][]float64{}, Dropped: []int{}, MS: float64(time.Since(start).Microseconds()) / 1000}
	for held := range odds.Cards.All() {
		for s := range view.Options().Players {
			result.Cards[held.String()] = append(result.Cards[held.String()], odds.Chance(held, table.Seat(s+1)))
		}
	}
	for _, event := range odds.Dropped {
		result.Dropped = append(result.Dropped, event+1)
	}
	if n := len(odds.Dropped); n > 0 {
		fmt.Fprintf(c.errs, "The budget ran out, so these odds leave out %d of the answers. 0 and 1 are still proved. A larger --nodes may help.\n", n)
	}
	if cmd.JSON {
		return c.printJSON(result)
	}
	return c.printf("%s", drawOdds(odds, view.Options().Players))
}

func drawOdds(odds *belief.Odds, players int) string {
	var grid strings.Builder
	grid.WriteString("seat")
	for s := range players {
		fmt.Fprintf(&grid, "%6d", s+1)
	}
	for held := range odds.Cards.All() {
		fmt.Fprintf(&grid, "\n%-4s", held)
		for s := range players {
			fmt.Fprintf(&grid, "%6s", chanceInWords(odds.Chance(held, table.Seat(s+1))))
		}
	}
	switch {
	case odds.Exact:
		return grid.String() + "\nThese odds are exact.\n"
	case len(odds.Dropped) > 0:
		return grid.String() + "\nThese odds leave out some answers.\n"
	}
	return grid.String() + "\nThese odds are sampled, to within about 2 points.\n"
}

func chanceInWords(chance float64) string {
	switch {
	case chance == 0:
		return "-"
	case chance == 1:
		return "yes"
	case chance < 0.01:
		return "<1%"
	case chance > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
