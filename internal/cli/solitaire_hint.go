package cli

import (
	"context"

	"diplomat/internal/message"
	"diplomat/internal/solitaire/advice"
	"diplomat/solitaire"
)

type hintCommand struct {
	Record string `arg:"" help:"A file with a layout line and then moves, or - for standard input."`
	JSON   bool   `help:"Print a line of JSON."`
}

func (h *hintCommand) Run(ctx context.Context, c *console) error {
	g, err := readSolitaireRecord(ctx, c, h.Record)
	if err != nil {
		return err
	}
	plan := new(advice.Hinter).Recall(g)
	text, moves := plan.Words().String(), solitaire.JoinMoves(plan.Moves())
	if g.Status() == solitaire.Won {
		text = message.New("solHint.won").String()
	}
	switch {
	case h.JSON:
		return c.printJSON(struct {
			Moves string      `json:"moves"`
			Gain  advice.Gain `json:"gain"`
			Text  string      `json:"text"`
		}{moves, plan.Gain, text})
	case moves == "":
		return c.printf("%s\n", text)
	}
	return c.printf("%s\nMoves: %s\n", text, moves)
}
