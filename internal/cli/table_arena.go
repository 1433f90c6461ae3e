package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"text/tabwriter"
	"time"

	"diplomat/internal/table/arena"
	"diplomat/internal/table/botproto"
	"diplomat/table"
)

type tableArenaCommand struct {
	Bots      string   `placeholder:"A,B,C" help:"3 to 8 bots: random, counter, easy, medium, sharp, hard or exec:COMMAND."`
	Bot       []string `sep:"none" help:"One bot. Repeat it in place of --bots."`
	Games     int      `required:"" help:"How many games, rounded up to whole rotations of the seats."`
	Seed      *uint64  `help:"Fixes the deals and the built-in bots' choices. The default is random."`
	Ranks     string   `default:"all" help:"all, even, odd, faces, numbers, or a list such as 9TJQK."`
	LaidOut   string   `default:"stay" enum:"stay,return" help:"Whether laid-out cards stay or return."`
	Sets      string   `default:"down" enum:"down,up" help:"Whether claimed sets lie face down or up."`
	Questions int      `default:"100" help:"The limit of questions in a turn."`
	Time      int32    `default:"5000" placeholder:"MS" help:"The time that an exec: bot has for an action."`
	Records   string   `placeholder:"DIR" help:"Save each game's record here."`
	Jobs      int      `help:"Games at once. The default is one a core, or one in all with an exec: bot."`
	JSON      bool     `help:"Print one line of JSON a bot."`
}

func (cmd *tableArenaCommand) Run(ctx context.Context, c *console) error {
	match, err := cmd.match(c)
	if err != nil {
		return refuse(err)
	}
	if err := cmd.prepareFolder(); err != nil {
		return err
	}
	if cmd.Seed == nil {
		fmt.Fprintf(c.errs, "Playing with --seed %d.\n", match.Seed)
	}
	progress, done, faults := c.progress("games"), 0, make([]int, len(match.Entrants))
	match.Played = func(games []arena.Game) error {
		for _, g := range games {
			reportFaults(c, match, g, faults)
			if err := cmd.save(match, g); err != nil {
				return fmt.Errorf("cannot save records: %w", err)
			}
		}
		done += len(games)
		progress.update(done, match.Deals*len(games))
		return nil
	}
	results, err := match.Run(ctx)
	return errors.Join(err, cmd.print(c, results))
}

func (cmd *tableArenaCommand) match(c *console) (m arena.Match, err error) {
	const mostGames = 1_000_000_000
	switch {
	case cmd.Games < 1 || cmd.Games > mostGames:
		return m, fmt.Errorf("--games must be from 1 to %d", mostGames)
	case cmd.Questions < 1 || cmd.Time < 1:
		return m, errors.New("--questions and --time must be at least 1")
	case cmd.Jobs < 0:
		return m, errors.New("--jobs cannot be negative")
	}
	m = arena.Match{Seed: rand.Uint64(), Jobs: runtime.GOMAXPROCS(0)}
	for _, name := range append(splitBots(cmd.Bots), cmd.Bot...) {
		entrant := arena.Entrant{Name: name, Lasting: botproto.IsCommand(name), Open: func(seed uint64) (botproto.Player, error) {
			return botproto.Open(name, botproto.Settings{Seed: seed, Time: time.Duration(cmd.Time) * time.Millisecond, Stderr: c.errs})
		}}
		if _, err := entrant.Open(0); err != nil {
			return m, err
		}
		if m.Entrants = append(m.Entrants, entrant); entrant.Lasting {
			m.Jobs = 1
		}
	}
	if len(m.Entrants) == 0 {
		return m, errors.New("list the players, as in --bots hard,counter,counter,counter")
	}
	if cmd.Seed != nil {
		m.Seed = *cmd.Seed
	}
	if cmd.Jobs > 0 {
		m.Jobs = cmd.Jobs
	}
	m.Deals = (cmd.Games-1)/len(m.Entrants) + 1
	m.Options = table.Options{Players: len(m.Entrants), Return: cmd.LaidOut == "return", SetsUp: cmd.Sets == "up", Questions: cmd.Questions}
	if m.Options.Ranks, err = table.ParseRanks(cmd.Ranks); err != nil {
		return m, fmt.Errorf("--ranks: %w", err)
	}
	return m, m.Options.Check()
}

// splitBots splits at the commas that are outside a command's quotes.
func splitBots(list string) (names []string) {
	var quote rune
	start := 0
	for i, r := range list {
		switch {
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		case quote == 0 && r == ',':
			names, start = append(names, strings.TrimSpace(list[start:i])), i+1
		}
	}
	if last := strings.TrimSpace(list[start:]); last != "" {
		names = append(names, last)
	}
	return names
}

func reportFaults(c *console, m arena.Match, g arena.Game, counts []int) {
	const mostShown = 5
	for _, fault := range g.Faults {
		name := m.Entrants[fault.Entrant].Name
		if counts[fault.Entrant]++; counts[fault.Entrant] <= mostShown {
			fmt.Fprintf(c.errs, "game %d: %s: %v\n", g.Number, name, fault.Err)
		} else if counts[fault.Entrant] == mostShown+1 {
			fmt.Fprintf(c.errs, "%s: further faults are only counted\n", name)
		}
	}
}

// prepareFolder refuses a folder that holds another match.
func (cmd *tableArenaCommand) prepareFolder() error {
	if cmd.Records == "" {
		return nil
	}
	if err := os.MkdirAll(cmd.Records, 0o755); err != nil {
		return fmt.Errorf("cannot save records: %w", err)
	}
	earlier, err := fs.Glob(os.DirFS(cmd.Records), "game-*.txt")
	if len(earlier) > 0 {
		return refuse(fmt.Errorf("--records: %s holds the records of another match: choose another folder", cmd.Records))
	}
	return err
}

func (cmd *tableArenaCommand) save(m arena.Match, g arena.Game) error {
	if cmd.Records == "" {
		return nil
	}
	record := g.Record()
	for seat, entrant := range g.Seated {
		record += fmt.Sprintf("# seat %d was %q\n", seat+1, m.Entrants[entrant].Name)
	}
	return os.WriteFile(filepath.Join(cmd.Records, fmt.Sprintf("game-%05d.txt", g.Number)), []byte(record), 0o644)
}

func (cmd *tableArenaCommand) print(c *console, results []arena.Result) error {
	if cmd.JSON || len(results) == 0 {
		for _, r := range results {
			if err := c.printJSON(r); err != nil {
				return err
			}
		}
		return nil
	}
	columns := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "bot\tgames\twins\t95% interval\tsets\tms an action\tfaults\tstalemates")
	for _, r := range results {
		fmt.Fprintf(columns, "%s\t%d\t%.1f%%\t%.1f to %.1f\t%.2f\t%.2f\t%d\t%d\n",
			r.Bot, r.Games, 100*r.WinShare, 100*r.CI95[0], 100*r.CI95[1], r.MeanSets, r.MSPerAction, r.Faults, r.Stalemates)
	}
	fmt.Fprintf(columns, "A game took a mean of %.1f actions.\n", results[0].MeanLength)
	return columns.Flush()
}
