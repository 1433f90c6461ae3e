package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"diplomat/internal/inorder"
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/solver"
)

type playFlags struct {
	Deals  string `arg:"" optional:"" help:"A number, a range A-B, a file of layouts, or - for standard input."`
	From   string `placeholder:"RECORD" help:"Go on from the end of a record, in place of DEALS."`
	Record bool   `help:"Print one deal's result as a record, which replay reads."`
	dealFlags
}

// played is the line printed for one deal.
type played struct {
	Game   string  `json:"game"`
	Deal   string  `json:"deal"`
	Result string  `json:"result"`
	Moves  string  `json:"moves"`
	Nodes  int     `json:"nodes"`
	MS     float64 `json:"ms"`

	length int
	record string
}

type solveCommand struct {
	playFlags
	Nodes *int `placeholder:"N" help:"The most positions to look at for a deal (default 1000000)."`
	Short bool `help:"Go on to look for a short solution, with the rest of --nodes. Without --nodes it looks at up to 1200000 more, and the length is the deal's par."`
}

func (s *solveCommand) Run(ctx context.Context, c *console) error {
	if s.Short {
		return s.run(ctx, c, s.Nodes, solver.SolveShort)
	}
	return s.run(ctx, c, s.Nodes, solver.Solve)
}

type autoplayCommand struct {
	playFlags
	Nodes *int `placeholder:"N" help:"The most positions to look at for each draw (default 40000)."`
}

func (a *autoplayCommand) Run(ctx context.Context, c *console) error {
	return a.run(ctx, c, a.Nodes, func(g *solitaire.Game, nodes int) solver.Result {
		before, player := len(g.Moves()), coach.New(nodes)
		g = g.Clone()
		player.PlayOut(g)
		result := solver.Result{Verdict: solver.Lost, Moves: g.Moves()[before:], Nodes: player.Nodes()}
		if g.Status() == solitaire.Won {
			result.Verdict = solver.Won
		}
		return result
	})
}

func (f *playFlags) games(ctx context.Context, c *console) (gameList, error) {
	switch {
	case (f.Deals == "") == (f.From == ""):
		return gameList{}, refuse(errors.New("give either DEALS or --from RECORD"))
	case f.Jobs < 1 || f.Jobs > mostJobs:
		return gameList{}, refuse(fmt.Errorf("--jobs must be from 1 to %d", mostJobs))
	case f.Record && f.JSON:
		return gameList{}, refuse(errors.New("give either --record or --json"))
	case f.From == "":
		return f.open(ctx, c, f.Deals)
	}
	g, err := readSolitaireRecord(ctx, c, f.From)
	return listOf(g), err
}

func (f *playFlags) run(ctx context.Context, c *console, budget *int, play func(*solitaire.Game, int) solver.Result) error {
	nodes := 0
	if budget != nil {
		if nodes = *budget; nodes < 1 {
			return refuse(errors.New("--nodes must be at least 1"))
		}
	}
	games, err := f.games(ctx, c)
	if err != nil {
		return err
	}
	if f.Record && games.count > 1 {
		return refuse(errors.New("--record prints one game: give it a single deal"))
	}
	timed := func(g *solitaire.Game) played {
		start := time.Now()
		r := play(g, nodes)
		ms := float64(time.Since(start).Microseconds()) / 1000
		l := g.Layout()
		p := played{l.Variant.String(), l.Number.String(), string(r.Verdict), solitaire.JoinMoves(r.Moves), r.Nodes, ms, len(r.Moves), ""}
		if f.Record && g.Play(r.Moves...) == nil {
			p.record = g.Record()
		}
		return p
	}
	tally, done, progress := map[string]int{}, 0, c.progress("deals")
	err = inorder.Map(ctx, f.Jobs, games.all, timed, func(p played) error {
		tally[p.Result]++
		done++
		progress.update(done, games.count)
		if f.JSON {
			return c.printJSON(p)
		}
		if f.Record {
			return c.printf("%s# %s\n", p.record, p.Result)
		}
		return c.printf("%s\n", p.forPeople())
	})
	if done > 1 && !f.JSON {
		fmt.Fprintf(c.errs, "%d deals: %d won (%.2f%%), %d lost, %d unknown\n",
			done, tally["won"], 100*float64(tally["won"])/float64(done), tally["lost"], tally["unknown"])
	}
	return err
}

func (p played) forPeople() string {
	effort := fmt.Sprintf("(%d nodes, %.1f ms)", p.Nodes, p.MS)
	if p.length == 0 {
		return fmt.Sprintf("%s %s: %s %s", p.Game, p.Deal, p.Result, effort)
	}
	return fmt.Sprintf("%s %s: %s in %d moves %s: %s", p.Game, p.Deal, p.Result, p.length, effort, p.Moves)
}
