package search

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/value"
)

// Sweep is the effort of one pass from a position to the end of the game.
type Sweep struct {
	Width    int       // positions carried from draw to draw; with 1, no card is acted on before it is drawn
	Variety  int32     // the score that a position gives up if the rest of the beam has made the same progress
	Handicap *Handicap // or nil
	Layer    Effort
	Endgame  Effort // once no card is left to draw
}

// Win returns a winning line from start, if it finds one before the search has scored limit positions.
func (b *Beam) Win(search *BestFirst, start packed.Position, sweep Sweep, limit int) ([]packed.Step, bool) {
	search.tried.reset()
	return b.run(&search.tree, start, func(seeds []Node, last bool) (bool, selection) {
		if search.Scored >= limit {
			return false, selection{}
		}
		effort := sweep.Layer
		if last {
			effort = sweep.Endgame
		}
		effort.Nodes = min(effort.Nodes, limit-search.Scored)
		return search.Search(seeds, effort), selection{width: sweep.Width, variety: sweep.Variety, handicap: sweep.Handicap}
	})
}

const (
	// The endgame gets the budget of this many draws.
	endgameShares = 55
	// A beam narrower than this may follow a line through a deeper dip.
	narrowBeam = 300
	// A move that leaves the waste alone could as well follow the next draw, so
	// nodes that end in one would fill the beam with the same games in another order.
	earlyCost = 2 * value.Move
)

// ShortWin returns a short winning line from start, if it finds one by scoring about so many positions.
func (b *Beam) ShortWin(search *ShortestPath, start packed.Position, nodes int, stake Stake, handicap *Handicap) ([]packed.Step, bool) {
	limit := search.Scored + nodes
	return b.run(&search.tree, start, func(seeds []Node, last bool) (bool, selection) {
		left := limit - search.Scored
		if last {
			left = min(left, MostNodes)
			return search.Finish(seeds, left, Budget{Nodes: left}), selection{}
		}
		if left <= 0 {
			return false, selection{}
		}
		// What a layer leaves unspent goes to the later ones.
		share := min(left/(drawsLeft(&seeds[0].Position)+endgameShares), MostNodes/2)
		width := 1 + share/childrenPerNode
		dip := int32(2 * value.Move)
		if width < narrowBeam {
			dip += value.Move
		}
		search.Search(seeds, Budget{Nodes: 2*share + 10, Dip: dip, Stake: stake})
		return false, selection{width: width, early: earlyCost, handicap: handicap}
	})
}

// drawsLeft guesses that a later pass has a third of the cards.
func drawsLeft(p *packed.Position) int { return p.Stock().Len() + int(p.RedealsLeft)*p.Talon.Len()/3 }
