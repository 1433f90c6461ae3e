package cli

import (
	"context"
	"fmt"

	"diplomat/solitaire"
)

type solitaireCommands struct {
	Deal     dealCommand            `cmd:"" help:"Print the layouts of deals."`
	Solve    solveCommand           `cmd:"" help:"Solve deals, with the stock in view."`
	Autoplay autoplayCommand        `cmd:"" help:"Let the coach play deals, without seeing the stock."`
	Hint     hintCommand            `cmd:"" help:"Give the coach's next plan for a record, without seeing the stock."`
	Replay   solitaireReplayCommand `cmd:"" help:"Check a record, and say how the game stands."`
}

type dealCommand struct {
	Deals string `arg:"" help:"A number, a range A-B, a file of layouts, or - for standard input."`
	dealFlags
	Board bool `help:"Draw the cards."`
}

func (d *dealCommand) Run(ctx context.Context, c *console) error {
	games, err := d.open(ctx, c, d.Deals)
	if err != nil {
		return err
	}
	for g := range games.all {
		text := g.Layout().String() + "\n"
		if d.Board {
			text = drawBoard(g) + "\n"
		}
		if err := c.printf("%s", text); err != nil {
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

type solitaireReplayCommand struct {
	Record string `arg:"" help:"A file with a layout line and then moves, or - for standard input."`
	JSON   bool   `help:"Print a line of JSON."`
}

func (r *solitaireReplayCommand) Run(ctx context.Context, c *console) error {
	g, err := readSolitaireRecord(ctx, c, r.Record)
	if err != nil {
		return err
	}
	legal := g.Legal()
	if !r.JSON {
		return c.printf("%s\n%s\n", drawBoard(g), describeStatus(g, legal))
	}
	words := make([]string, len(legal))
	for i, m := range legal {
		words[i] = m.String()
	}
	return c.printJSON(struct {
		Result solitaire.Status `json:"result"`
		Home   int              `json:"home"`
		Legal  []string         `json:"legal"`
	}{g.Status(), g.Home(), words})
}

func describeStatus(g *solitaire.Game, legal []solitaire.Move) string {
	switch g.Status() {
	case solitaire.Won:
		return fmt.Sprintf("Won in %d moves.", len(g.Moves()))
	case solitaire.Stuck:
		return fmt.Sprintf("Stuck, with %d of 104 cards home: no move is legal.", g.Home())
	default:
		return fmt.Sprintf("Playing, with %d of 104 cards home. Legal moves: %s", g.Home(), solitaire.JoinMoves(legal))
	}
}

func readSolitaireRecord(ctx context.Context, c *console, path string) (*solitaire.Game, error) {
	text, err := c.read(ctx, path)
	if err != nil {
		return nil, err
	}
	g, err := solitaire.ParseRecord(text)
	return g, refuse(explainResults(text, err))
}
