// Package testgames makes solitaire positions for tests.
package testgames

import (
	"math/rand/v2"

	"diplomat/solitaire"
)

// Wander plays a deal at random, leaning towards progress, and calls visit
// before each move. It stops when the game does, or after limit moves.
func Wander(v solitaire.Variant, seed uint64, limit int, visit func(g *solitaire.Game, next solitaire.Move)) *solitaire.Game {
	random := rand.New(rand.NewPCG(seed, 0))
	g := solitaire.Start(v, solitaire.NumberOf(seed+1))
	for range limit {
		legal := g.Legal()
		if len(legal) == 0 {
			break
		}
		m := legal[random.IntN(len(legal))]
		for _, other := range legal {
			if other.To == solitaire.Foundation && random.IntN(3) > 0 {
				m = other
			}
		}
		visit(g, m)
		if err := g.Play(m); err != nil {
			panic(err)
		}
	}
	return g
}

// DrawAll turns the rest of the stock over without playing a card.
func DrawAll(g *solitaire.Game) *solitaire.Game {
	for g.Play(solitaire.Draw()) == nil {
		continue
	}
	return g
}

// Stalled returns a game of Diplomat with nothing to draw, after so much
// random play that no more cards can go home.
func Stalled() *solitaire.Game {
	return DrawAll(Wander(solitaire.Diplomat, 1, 2000, func(*solitaire.Game, solitaire.Move) {}))
}

// Open returns the game's view with the stock in its true order.
func Open(g *solitaire.Game) solitaire.View {
	view := g.View()
	view.Stock, view.StockSeen = g.Peek(), true
	return view
}
