package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"diplomat/card"
	"diplomat/internal/table/client"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/puzzle"
	"diplomat/internal/table/say"
	"diplomat/table"
)

type tablePuzzleCommand struct {
	Level    *int    `xor:"source" required:"" help:"Make a puzzle of this level, from 1 to 5."`
	Daily    string  `xor:"source" required:"" placeholder:"DATE" help:"Print the daily puzzle of a date, such as 2026-12-25."`
	Code     string  `xor:"source" required:"" help:"Print the puzzle with this code or link."`
	Seed     *uint64 `help:"With --level: the first puzzle's seed, which then counts up. The default is random."`
	Count    int     `default:"1" help:"With --level: how many to make."`
	Solution bool    `help:"Print the steps too."`
	JSON     bool    `help:"Print one line of JSON for each puzzle."`
}

type tablePuzzle struct {
	Level  puzzle.Level `json:"level"`
	Seat   table.Seat   `json:"seat"`
	Record string       `json:"record"`
	Steps  []puzzleStep `json:"steps"`
	Code   string       `json:"code"`
}

type puzzleStep struct {
	Card  card.Card  `json:"card"`
	Seat  table.Seat `json:"seat"`
	Holds bool       `json:"holds"`
	Clues []int      `json:"clues"`
	Text  string     `json:"text"`
}

func (cmd *tablePuzzleCommand) Run(ctx context.Context, c *console) error {
	switch {
	case cmd.Level == nil && (cmd.Seed != nil || cmd.Count != 1):
		return refuse(errors.New("--seed and --count go with --level"))
	case cmd.Level == nil && puzzleName(cmd.Daily+cmd.Code) == "":
		return refuse(errors.New("the date or code is empty"))
	case cmd.Level == nil:
		query := protocol.PuzzleQuery{Date: puzzleName(cmd.Daily), Code: puzzleName(cmd.Code)}
		if dailyName.MatchString(query.Code) {
			query = protocol.PuzzleQuery{Date: query.Code}
		} else if query.Code == "first" {
			query = protocol.PuzzleQuery{}
		}
		p, err := present.FindPuzzle(query)
		if err != nil {
			return refuse(err)
		}
		return cmd.print(c, p)
	case !puzzle.Level(*cmd.Level).Valid():
		return refuse(fmt.Errorf("--level must be from 1 to %d, not %d", puzzle.Levels, *cmd.Level))
	case cmd.Count < 1:
		return refuse(errors.New("--count must be at least 1"))
	case cmd.Seed == nil:
		cmd.Seed = new(rand.Uint64())
	}
	for i := range uint64(cmd.Count) {
		if err := errors.Join(ctx.Err(), cmd.print(c, puzzle.Make(puzzle.Level(*cmd.Level), *cmd.Seed+i))); err != nil {
			return err
		}
	}
	return nil
}

var (
	puzzleLink = regexp.MustCompile(`[?&]puzzle=([^&#\s]*)`)
	dailyName  = regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)
)

// puzzleName takes a code or a date out of a link, or out of a sentence's punctuation.
func puzzleName(text string) string {
	text = strings.ToLower(width.Fold.String(text))
	if link := puzzleLink.FindStringSubmatch(text); link != nil {
		text = link[1]
	}
	return client.Unpunctuated(text)
}

func (cmd *tablePuzzleCommand) print(c *console, p *puzzle.Puzzle) error {
	game, err := p.Game()
	steps, unsolved := p.Steps()
	if err = errors.Join(err, unsolved); err != nil {
		return err
	}
	line, seats := tablePuzzle{Level: p.Level, Seat: puzzle.Solver, Record: game.Record(), Code: p.Code()}, say.Roster{You: puzzle.Solver}
	for _, step := range steps {
		m, clues := step.Marks.First(), []int{}
		for _, i := range step.Clues {
			clues = append(clues, i+1)
		}
		line.Steps = append(line.Steps, puzzleStep{m.Card, m.Seat, m.Holds, clues, step.Say(seats).String()})
	}
	if cmd.JSON {
		return c.printJSON(line)
	}
	text := fmt.Sprintf("Level %d, code %s\nYou are seat 1 of %d. Each holds %d cards.\nyour hand  %v\ntable      %s\nto place   %v\n",
		p.Level, line.Code, len(p.Hands), p.Hands[0].Len(), p.Hands[0], cardsOrNone(game.View(puzzle.Solver).Table()), p.Hidden())
	for i, e := range p.Clues() {
		text += fmt.Sprintf("%2d. Seat %d: %s %s\n", i+1, e.Target, say.Question(e.Question), map[bool]string{true: "Yes", false: "No"}[e.Yes])
	}
	for _, step := range line.Steps {
		if cmd.Solution {
			text += "    " + step.Text + "\n"
		}
	}
	return c.printf("%s\n", text)
}
