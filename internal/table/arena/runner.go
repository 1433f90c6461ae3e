package arena

import (
	"context"
	"sync"
	"time"

	"diplomat/internal/table/botproto"
	"diplomat/table"
)

// runner plays deals one after another.
type runner struct {
	Match
	// Each rotation has its own instances, so that none meets a deal twice.
	lasting map[[2]int]botproto.Player
}

func (r *runner) playDeal(ctx context.Context, deal int) ([]Game, error) {
	dealt, err := table.Deal(r.Options, r.source("deal", deal))
	if err != nil {
		return nil, err
	}
	n := len(r.Entrants)
	games := make([]Game, n)
	for rotation := range games {
		g := Game{Game: dealt.Clone(), Number: (deal-1)*n + rotation + 1, thought: make([]time.Duration, n), actions: make([]int, n)}
		players := make([]botproto.Player, n)
		for seat := range players {
			g.Seated = append(g.Seated, (seat+rotation)%n)
			if players[seat], err = r.player(g.Seated[seat], rotation, deal); err != nil {
				return nil, err
			}
		}
		if err := g.play(ctx, players); err != nil {
			return nil, err
		}
		games[rotation] = g
	}
	return games, nil
}

func (r *runner) player(entrant, rotation, deal int) (botproto.Player, error) {
	key := [2]int{entrant, rotation}
	if p := r.lasting[key]; p != nil {
		return p, nil
	}
	p, err := r.Entrants[entrant].Open(r.source("bot", deal, rotation, entrant).Uint64())
	if err == nil && r.Entrants[entrant].Lasting {
		r.lasting[key] = p
	}
	return p, err
}

func (r *runner) close() {
	var closing sync.WaitGroup
	for _, p := range r.lasting {
		closing.Go(p.Close)
	}
	closing.Wait()
}

func (g *Game) play(ctx context.Context, players []botproto.Player) error {
	for !g.Over() {
		for i, p := range players {
			p.See(g.View(table.Seat(i + 1)))
		}
		seat, start := g.Turn(), time.Now()
		entrant := g.Seated[seat-1]
		action, fault := players[seat-1].Act(ctx, g.View(seat))
		g.thought[entrant] += time.Since(start)
		g.actions[entrant]++
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if _, err := g.Play(seat, action); err != nil {
			fault = err
			if _, err := g.Play(seat, table.Action{Kind: table.Pass}); err != nil {
				return err
			}
		}
		if fault != nil {
			g.Faults = append(g.Faults, Fault{entrant, fault})
		}
	}
	for i, p := range players {
		p.End(g.View(table.Seat(i + 1)))
	}
	return nil
}
