package botproto

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"diplomat/internal/textin"
	"diplomat/table"
	"diplomat/table/bot"
)

// Serve is the bot's side of the protocol. It plays until "quit" or the end of
// its input, and says on errs why it cannot follow a game.
func Serve(name string, seed uint64, in io.Reader, out, errs io.Writer) error {
	if _, err := bot.New(name, seed); err != nil {
		return err
	}
	g := guest{name: name, seed: seed, questions: table.DefaultQuestions}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, 16*longestLine)
	for lines.Scan() {
		for _, line := range textin.Lines(lines.Text()) {
			var err error
			switch strings.ToLower(line) {
			case "quit":
				return nil
			case "go":
				var action table.Action
				action, err = g.act()
				if _, err := fmt.Fprintln(out, action); err != nil {
					return err
				}
			default:
				err = g.hear(line)
			}
			if err != nil {
				fmt.Fprintf(errs, "%s cannot follow %.60q: %v\n", name, line, err)
			}
		}
	}
	return lines.Err()
}

// guest follows a game from the host's lines.
type guest struct {
	name      string
	seed      uint64
	seat      table.Seat
	questions int
	header    []string
	view      *table.View
}

func (g *guest) hear(line string) error {
	words := strings.Fields(strings.ToLower(line))
	number, notNumber := strconv.Atoi(words[len(words)-1])
	switch words[0] {
	case "game":
		*g = guest{name: g.name, seed: g.seed + 1, questions: table.DefaultQuestions}
	case "seat":
		if notNumber == nil {
			g.seat = table.Seat(number)
		}
	case "questions":
		if notNumber == nil {
			g.questions = number
		}
	case "players", "ranks", "laid-out", "sets", "dealer", "hand", "table":
		g.header = append(g.header, line)
	default:
		if line[0] >= '0' && line[0] <= '9' {
			return g.follow(line)
		}
	}
	return nil
}

func (g *guest) follow(line string) error {
	event, err := table.ParseEvent(line)
	if err == nil {
		err = g.open()
	}
	if err == nil {
		*g.view, err = g.view.After(event)
	}
	return err
}

func (g *guest) open() error {
	if g.view != nil {
		return nil
	}
	view, err := table.ReadView(strings.Join(g.header, "\n"), g.seat)
	if err == nil {
		g.view = &view
	}
	return err
}

func (g *guest) act() (table.Action, error) {
	if err := g.open(); err != nil {
		return table.Action{}, err
	}
	name := g.name
	// To a view, a limit of 0 is no limit. Here it calls for a bot that never asks.
	if g.questions < 1 && name != "random" {
		name = "counter"
	}
	player, err := bot.New(name, g.seed)
	return player.Act(g.view.WithQuestions(g.questions)), err
}
