// Fit trains a game's network by self-play.
// docs/solver.md has the commands that made the weights that ship.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/alecthomas/kong"

	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

type settings struct {
	Game    string  `default:"diplomat" help:"The game to fit."`
	From    string  `help:"Weights to start from." type:"existingfile"`
	Out     string  `required:"" help:"Where to write the weights."`
	Games   int     `default:"100000" help:"Games to play."`
	Nodes   int     `default:"40" help:"Positions to score between two draws."`
	Rate    float32 `default:"0.002" help:"The first learning rate. It falls to nearly nothing."`
	Lambda  float32 `default:"0.85" help:"How far an outcome reaches back."`
	Revisit float64 `default:"0.5" help:"The share of games that start from a doubtful position."`
	Keep    float32 `default:"0.1" help:"How readily a doubtful position is kept for that."`
	Explore float32 `default:"0.15" help:"How often a move other than the best is tried."`
	Seed    uint64  `default:"1"`
	Length  bool    `help:"Fit the network for a game's length, in place of its chance."`
	Units   int     `default:"32" help:"Hidden units to use. Fewer make a file that compresses better."`

	variant solitaire.Variant
}

const (
	gamesPerBatch = 100
	reports       = 10
	guidedBatches = 40
)

func main() {
	var s settings
	kong.Parse(&s).FatalIfErrorf(s.fit())
}

func (s settings) fit() (err error) {
	if s.variant, err = solitaire.ParseVariant(s.Game); err != nil {
		return err
	}
	p := &player{settings: s, net: new(value.Net), random: rand.New(rand.NewPCG(s.Seed, 0))}
	m, weights := newModel(p.random, s.Units, s.Length), new(value.Weights)
	if s.From != "" {
		data, err := os.ReadFile(s.From)
		if err != nil {
			return err
		}
		if err := weights.Decode(data); err != nil {
			return err
		}
		m.load(weights)
	}
	batches := max(s.Games/gamesPerBatch, reports)
	for batch := range batches {
		left := 1 - float32(batch)/float32(batches)
		m.round(weights)
		p.net.Set(weights)
		if s.From == "" {
			p.guidance = max(0, 1-float32(batch)/guidedBatches)
		}
		p.samples, p.arena = p.samples[:0], p.arena[:0]
		for range gamesPerBatch {
			if s.Length {
				p.playShort()
			} else {
				p.playOne()
			}
		}
		for _, i := range p.random.Perm(len(p.samples)) {
			m.learn(p.samples[i], s.Rate*max(left, 0.02))
		}
		if (batch+1)%(batches/reports) == 0 {
			fmt.Fprintf(os.Stderr, "%d games: won %.1f%% of %d new deals",
				(batch+1)*gamesPerBatch, 100*float64(p.wins)/float64(p.games), p.games)
			if s.Length {
				fmt.Fprintf(os.Stderr, ", with a mean of %.1f extra moves", float64(p.spent)/float64(p.wins))
			}
			fmt.Fprintln(os.Stderr)
			p.wins, p.games, p.spent = 0, 0, 0
		}
	}
	m.dropUnused()
	m.round(weights)
	return os.WriteFile(s.Out, weights.Encode(), 0o644)
}
