package main

import (
	"errors"
	"fmt"
	"time"

	"diplomat/internal/solitaire/advice"
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/solver"
)

// dailies fails unless the page's search wins every date's deal.
func dailies(v solitaire.Variant) error {
	var numbers []solitaire.Number
	for day := time.Date(advice.FirstDailyYear, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() <= advice.LastDailyYear; day = day.AddDate(0, 0, 1) {
		number, _ := advice.Daily(v, day.Year(), int(day.Month()), day.Day())
		numbers = append(numbers, number)
	}
	most := 0
	t := playAll(v, numbers, 1, func(g *solitaire.Game) solver.Verdict {
		result := advice.Outlook(g)
		most = max(most, result.Nodes)
		return result.Verdict
	})
	fmt.Printf("%v, daily deals: %v; most nodes: %d\n", v, t, most)
	if t.won < len(numbers) {
		return fmt.Errorf("%d daily deals of %v are not won", len(numbers)-t.won, v)
	}
	return nil
}

// pars fails if the page would show a win that beats par, and lists the deals in which the coach does.
func (s settings) pars(v solitaire.Variant) (err error) {
	var games []*solitaire.Game
	t := s.run(v, parDeals[v], 1, func(g *solitaire.Game) solver.Verdict {
		result := solver.SolveShort(g, s.Nodes)
		games, err = append(games, g), errors.Join(err, g.Play(result.Moves...))
		return result.Verdict
	})
	fmt.Printf("%v, par: %v\n", v, t)
	var beaten []solitaire.Number
	for _, g := range games {
		par, number, coached := len(g.Moves()), g.Layout().Number, g.After(0)
		if shown := len(advice.ShortOutlook(coached).Moves); shown < par && shown > 0 && s.Nodes == 0 {
			err = errors.Join(err, fmt.Errorf("%v %v has a par of %d, and a win in %d is shown", v, number, par, shown))
		}
		if coach.New(0).PlayOut(coached); coached.Status() == solitaire.Won && len(coached.Moves()) < par {
			beaten = append(beaten, number)
		}
	}
	fmt.Printf("the coach beats par in: %v\n", beaten)
	return err
}
