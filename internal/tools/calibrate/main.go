// Calibrate fits and checks the chances that a solitaire review shows. Play prints
// games that a careless player begins and the coach finishes, and fit and check read them.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"diplomat/internal/solitaire/engine"
	"diplomat/solitaire"
)

type commands struct {
	Play  playCommand  `cmd:"" help:"Print a line for each game of each deal."`
	Fit   fitCommand   `cmd:"" help:"Print the weights of engine/calibration.go."`
	Check checkCommand `cmd:"" help:"Compare the chances with the coach's wins, in each tenth of the scale."`
}

type playCommand struct {
	First uint64 `default:"1" help:"The first deal. Fit on deals past 10,000."`
	Deals uint64 `default:"1300"`
}

func (p playCommand) Run() error {
	var e engine.Engine
	for deal := p.First; deal < p.First+p.Deals; deal++ {
		for _, v := range solitaire.Variants() {
			fmt.Println(playTrial(&e, v, deal))
		}
	}
	return nil
}

type fitCommand struct{}

func (fitCommand) Run() error {
	trials, err := readTrials(os.Stdin)
	if err != nil {
		return err
	}
	var e engine.Engine
	samples := map[solitaire.Variant][]sample{}
	for _, t := range trials {
		for _, view := range t.positions() {
			if evidence, _, known := e.Weigh(view); known == nil {
				samples[view.Variant] = append(samples[view.Variant], sample{evidence, t.outcome()})
			}
		}
	}
	for _, v := range solitaire.Variants() {
		fmt.Printf("%v, from %d positions: %.2f\n", v, len(samples[v]), fit(samples[v]))
	}
	return nil
}

type checkCommand struct{}

func (checkCommand) Run() error {
	trials, err := readTrials(os.Stdin)
	if err != nil {
		return err
	}
	var (
		e         engine.Engine
		all, left scale
		byGame    [4]scale
	)
	for i, t := range trials {
		for j, view := range t.positions() {
			chance := e.Rate(view).Best
			all.add(i, chance, t.outcome())
			byGame[view.Variant].add(i, chance, t.outcome())
			if j == 0 {
				left.add(i, chance, t.outcome())
			}
		}
	}
	for _, v := range solitaire.Variants() {
		fmt.Printf("%v\n%v\n", v, &byGame[v])
	}
	fmt.Printf("only where the careless player left off\n%v\nall %d games\n%v", &left, len(trials), &all)
	return nil
}

func main() {
	command := kong.Parse(new(commands))
	command.FatalIfErrorf(command.Run())
}
