package main

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
)

const (
	// The moves that a loss is worth to the player, so that it wins often enough to learn.
	lossWorth = 60
	// What a lost game costs for each card out of order, so that hopeless positions still differ.
	costOfDisorder = 4
)

// pause is a position before a draw, with lengths counted from the deal.
type pause struct {
	search.Node
	best float32 // the whole game's length by the best choice, which was not always taken
}

func wholeLength(s *search.Node) float32 { return float32(s.Spent) + float32(s.Left)/value.Move }

// playShort plays a new deal in few moves, and learns how many each position needed.
func (p *player) playShort() {
	t := &p.shortest
	at := search.Node{Position: p.deal(&t.Board)}
	t.Reset(p.net, value.Fitted(p.variant))
	t.Board.Settle(&at.Position)
	pauses := make([]pause, 0, 3*packed.TalonSize)
	for at.CanTurn() {
		t.Search([]search.Node{at}, search.Budget{Nodes: p.Nodes, Dip: 8 * value.Move, Stake: search.Stake{Loss: lossWorth}})
		best, other := &t.Nodes[t.Best], &t.Nodes[p.random.IntN(len(t.Nodes))]
		if at = *best; p.random.Float32() < p.Explore && other.Score > best.Score-3*value.Move {
			at = *other
		}
		if at.CanTurn() {
			pauses = append(pauses, pause{at, wholeLength(best)})
			at.Spent += int32(t.Board.Cost(&at.Position, packed.Turn))
			t.Board.Play(&at.Position, packed.Turn)
		}
	}
	// TD(λ), as for chances.
	length := p.finishShort(at)
	for i := len(pauses) - 1; i >= 0; i-- {
		p.recordLength(&pauses[i].Node, length)
		length = pauses[i].best + p.Lambda*(length-wholeLength(&pauses[i].Node))
	}
}

// finishShort returns the whole game's length. It learns from the line that
// won, or from anywhere in a failed search.
func (p *player) finishShort(at search.Node) float32 {
	t := &p.shortest
	if !t.Finish([]search.Node{at}, 3, search.Budget{Nodes: 2 * endgameNodes}) {
		for range endgameSamples {
			s := &t.Nodes[p.random.IntN(len(t.Nodes))]
			p.recordLength(s, float32(s.Spent)+costOfDisorder*disorder(&s.Position))
		}
		return float32(at.Spent) + costOfDisorder*disorder(&at.Position)
	}
	spent := t.Nodes[t.Best].Spent
	p.wins, p.spent = p.wins+1, p.spent+int(spent)
	for i := t.Parent(t.Best); i >= 0; i = t.Parent(i) {
		if p.random.IntN(2) == 0 {
			p.recordLength(&t.Nodes[i], float32(spent))
		}
	}
	return float32(spent)
}

func (p *player) recordLength(at *search.Node, length float32) {
	left := length - float32(at.Spent)
	if p.guidance > 0 {
		left += p.guidance * (2*disorder(&at.Position) + 1.2*float32(at.Stock().Len()) - left)
	}
	p.addSample(&p.shortest.Board, &at.Position, left*value.Move/value.Unit)
}

// disorder counts the waste, and the cards of the piles that lie over a lower one.
func disorder(at *packed.Position) float32 {
	count := at.Waste().Len()
	for _, pile := range at.Piles {
		for i, lowest := 1, pile.At(0).Rank(); i < pile.Height(); i++ {
			if rank := pile.At(i).Rank(); rank > lowest {
				count++
			} else {
				lowest = rank
			}
		}
	}
	return float32(count)
}
