package cli

import (
	"context"
	"math/rand/v2"

	"diplomat/internal/table/botproto"
	"diplomat/table/bot"
)

type tableBotCommand struct {
	Name string  `arg:"" help:"random, counter, easy, medium, sharp or hard."`
	Seed *uint64 `help:"Fixes the bot's choices. The default is random."`
}

func (cmd *tableBotCommand) Run(ctx context.Context, c *console) error {
	seed := rand.Uint64()
	if cmd.Seed != nil {
		seed = *cmd.Seed
	}
	if _, err := bot.New(cmd.Name, seed); err != nil {
		return refuse(err)
	}
	done := make(chan error, 1)
	// Reading a terminal cannot be cancelled, and Ctrl-C must still work.
	go func() { done <- botproto.Serve(cmd.Name, seed, c.in, c.out, c.errs) }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-done:
		return err
	}
}
