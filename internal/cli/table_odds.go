package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"diplomat/card"
	"diplomat/internal/table/botproto"
	"diplomat/table"
	"diplomat/table/belief"
)

type tableOddsCommand struct {
	Record string `arg:"" help:"A record or that seat's view, or - for standard input."`
	Seat   int    `required:"" help:"The seat whose knowledge counts, or 0 for a spectator."`
	Nodes  int    `default:"100000000" help:"The budget. Past it, the costliest answers are left out."`
	JSON   bool   `help:"Print one line of JSON."`
}

func (cmd *tableOddsCommand) Run(ctx context.Context, c *console) error {
	if cmd.Nodes < 1 {
		return refuse(errors.New("--nodes must be at least 1"))
	}
	view, err := c.readView(ctx, cmd.Record, cmd.Seat)
	if err != nil {
		return err
	}
	odds, err := botproto.OddsOf(ctx, view, cmd.Nodes)
	if errors.Is(err, belief.ErrNoDeal) {
		return refuse(err)
	} else if err != nil {
		return err
	}
	if n := len(odds.Dropped); n > 0 {
		fmt.Fprintf(c.errs, "The budget ran out, so these odds leave out %d of the answers. 0 and 1 are still proved. A larger --nodes may help.\n", n)
	}
	if cmd.JSON {
		return c.printJSON(odds)
	}
	return c.printf("%s", drawOdds(odds, view.Options().Players))
}

func drawOdds(odds botproto.Odds, players int) string {
	var grid strings.Builder
	grid.WriteString("seat")
	for s := range players {
		fmt.Fprintf(&grid, "%6d", s+1)
	}
	for held := range card.Deck.All() {
		for i, chance := range odds.Cards[held.String()] {
			if i == 0 {
				fmt.Fprintf(&grid, "\n%-4s", held)
			}
			fmt.Fprintf(&grid, "%6s", chanceInWords(chance))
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

// readView reads what a seat knows from a file that holds a record, or that seat's view.
func (c *console) readView(ctx context.Context, file string, seat int) (table.View, error) {
	text, err := c.read(ctx, file)
	if err != nil {
		return table.View{}, err
	}
	view, err := table.ReadView(text, table.Seat(seat))
	if err != nil {
		return table.View{}, refuse(err)
	}
	return view, nil
}
