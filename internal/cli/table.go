package cli

import (
	"context"
	"fmt"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/say"
	"diplomat/table"
)

type tableCommands struct {
	Ask    askCommand         `cmd:"" help:"Read a question and answer it for a hand."`
	Replay tableReplayCommand `cmd:"" help:"Check a record and show where the game stands."`
	Odds   tableOddsCommand   `cmd:"" help:"Show where one seat can expect each card to be."`
	Review tableReviewCommand `cmd:"" help:"Grade one seat's play, and show where it could have done better."`
	Puzzle tablePuzzleCommand `cmd:"" help:"Make a deduction puzzle, or print the daily one."`
	Arena  tableArenaCommand  `cmd:"" help:"Play bots against each other."`
	Bot    tableBotCommand    `cmd:"" help:"Run a built-in bot that speaks the bot protocol."`
	Join   joinCommand        `cmd:"" help:"Seat a bot in a room on a server, by its link."`
}

type tableReplayCommand struct {
	Record string `arg:"" help:"A record file, or - for standard input."`
	JSON   bool   `help:"Print one line of JSON."`
}

type tableStanding struct {
	Over    bool          `json:"over"`
	Turn    table.Seat    `json:"turn"`
	Sets    []int         `json:"sets"`
	Table   []card.Card   `json:"table"`
	Hands   [][]card.Card `json:"hands"`
	Winners []table.Seat  `json:"winners"`
}

func (cmd *tableReplayCommand) Run(ctx context.Context, c *console) error {
	text, err := c.read(ctx, cmd.Record)
	if err != nil {
		return err
	}
	game, err := table.ReadGame(text)
	if err != nil {
		return refuse(err)
	}
	public := game.View(table.Spectator)
	standing := tableStanding{Over: game.Over(), Turn: game.Turn(), Table: public.Table().Cards(), Winners: public.Winners()}
	report := tableHeadline(public, say.Roster{}) + "\n"
	for s := table.Seat(1); int(s) <= public.Options().Players; s++ {
		standing.Sets = append(standing.Sets, public.Sets(s).Len())
		standing.Hands = append(standing.Hands, game.Hand(s).Cards())
		report += fmt.Sprintf("seat %d  sets %d  hand %s\n", s, public.Sets(s).Len(), cardsOrNone(game.Hand(s)))
	}
	if cmd.JSON {
		return c.printJSON(standing)
	}
	return c.printf("%stable   %s\n", report, cardsOrNone(public.Table()))
}

func tableHeadline(v table.View, who say.Roster) string {
	if !v.Over() {
		return message.New("headline.turn", "who", who.Name(v.Turn())).String()
	}
	winners := v.Winners()
	return message.New("headline.over", "stalemate", v.Stalemate(), "who", who.Seats(winners...), "n", len(winners)).String()
}

func cardsOrNone(cards card.Set) string {
	if cards == 0 {
		return "empty"
	}
	return cards.String()
}
