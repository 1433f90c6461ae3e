package main

import (
	"math/rand/v2"

	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/search"
	"diplomat/internal/solitaire/engine/value"
	"diplomat/solitaire"
)

// player plays games with a network and turns them into samples.
type player struct {
	settings
	net      *value.Net
	random   *rand.Rand
	layer    search.BestFirst
	shortest search.ShortestPath

	guidance    float32 // the share of each target that comes from the rule of thumb
	samples     []sample
	arena       []value.Feature
	doubtful    []situation
	games, wins int
	spent       int // the extra moves of those wins, when fitting for length
}

type situation struct {
	board    packed.Board
	position packed.Position
}

type visit struct {
	position packed.Position
	chance   float32
	best     float32 // the chance of the best choice, which was not always taken
}

// Deals for fitting start here, far from those that figures are published on.
const firstDeal = 1_000_000_000

const (
	mostDoubtful   = 4096
	endgameSamples = 4
	endgameNodes   = 1500
	consolation    = 0.03 // the most that a loss is worth, so that hopeless positions still differ
)

// playOne plays a new deal, or goes back to a position whose outcome was in
// doubt. Most positions are plainly won or lost and teach little.
func (p *player) playOne() {
	board := &p.layer.Board
	if len(p.doubtful) > 0 && p.random.Float64() < p.Revisit {
		i := p.random.IntN(len(p.doubtful))
		from := p.doubtful[i]
		p.doubtful[i] = p.doubtful[len(p.doubtful)-1]
		p.doubtful = p.doubtful[:len(p.doubtful)-1]
		*board = from.board
		p.shuffleStock(&from.position)
		p.playFrom(from.position)
		return
	}
	if p.playFrom(p.deal(board)) {
		p.wins++
	}
}

func (p *player) deal(board *packed.Board) packed.Position {
	game := solitaire.Start(p.variant, solitaire.NumberOf(firstDeal+p.random.Uint64N(1<<60)))
	view := game.View()
	view.Stock = game.Peek()
	p.games++
	return board.Load(view)
}

func (p *player) shuffleStock(at *packed.Position) {
	var cards []*card.Card
	for rest := at.Stock(); !rest.Empty(); rest = rest.Rest() {
		cards = append(cards, &p.layer.Board.Cards[rest.First()])
	}
	p.random.Shuffle(len(cards), func(i, j int) { *cards[i], *cards[j] = *cards[j], *cards[i] })
}

func (p *player) playFrom(at packed.Position) (won bool) {
	p.layer.Reset(p.net)
	p.layer.Board.Settle(&at)
	effort := search.Effort{Nodes: p.Nodes, Dip: 4 * value.Unit}
	visits := make([]visit, 0, 3*packed.TalonSize)
	for at.CanTurn() && !won {
		won = p.layer.Search([]search.Node{{Position: at}}, effort)
		best, chosen := &p.layer.Nodes[p.layer.Best], p.choose()
		if at = chosen.Position; !won && at.CanTurn() {
			visits = append(visits, visit{at, chanceOf(chosen), chanceOf(best)})
			p.layer.Board.Play(&at, packed.Turn)
		}
	}
	outcome := float32(1)
	if !won {
		outcome, won = p.playEndgame(at)
	}
	// TD(λ): each position learns a blend of the later estimates and the outcome.
	target := outcome
	for i := len(visits) - 1; i >= 0; i-- {
		v := &visits[i]
		doubt := max(v.chance*(1-v.chance), target*(1-v.chance), v.chance*(1-target))
		p.record(&v.position, target)
		if p.random.Float32() < doubt*p.Keep && len(p.doubtful) < mostDoubtful {
			p.doubtful = append(p.doubtful, situation{p.layer.Board, v.position})
		}
		target = min(v.best+p.Lambda*(target-v.chance), 1)
	}
	return won
}

func chanceOf(n *search.Node) float32 { return sigmoid(float32(n.Score) / value.Unit) }

// choose sometimes tries a close second, or the network would never learn that
// it is wrong about the moves that it avoids.
func (p *player) choose() *search.Node {
	best := &p.layer.Nodes[p.layer.Best]
	other := &p.layer.Nodes[p.random.IntN(len(p.layer.Nodes))]
	if p.random.Float32() < p.Explore && other.Score > best.Score-value.Unit/2 && !best.Won() {
		return other
	}
	return best
}

// playEndgame learns from the line that won, or from anywhere in a failed search.
func (p *player) playEndgame(at packed.Position) (outcome float32, won bool) {
	l := &p.layer
	won = l.Search([]search.Node{{Position: at}}, search.Effort{Nodes: endgameNodes, Dip: 100 * value.Unit})
	var lessons []int
	if won {
		outcome = 1
		for i := l.Best; i >= 0; i = l.Parent(i) {
			lessons = append(lessons, i)
		}
	} else {
		outcome = consolation * float32(l.Nodes[l.Best].Home()+solitaire.Cards-l.Nodes[l.Best].Talon.Len()) / (2 * solitaire.Cards)
		for i := range l.Nodes {
			lessons = append(lessons, i)
		}
	}
	for range min(endgameSamples, len(lessons)) {
		p.record(&l.Nodes[lessons[p.random.IntN(len(lessons))]].Position, outcome)
	}
	return outcome, won
}

func (p *player) record(at *packed.Position, target float32) {
	if p.guidance > 0 {
		target += p.guidance * (ruleOfThumb(&p.layer.Board, at) - target)
	}
	p.addSample(&p.layer.Board, at, target)
}

func (p *player) addSample(board *packed.Board, at *packed.Position, target float32) {
	start := len(p.arena)
	var phase int
	p.arena, phase = value.Describe(board, at, p.arena)
	p.samples = append(p.samples, sample{p.arena[start:], phase, target})
}

// ruleOfThumb guides a new network, which would otherwise never see a win.
func ruleOfThumb(b *packed.Board, at *packed.Position) float32 {
	spaces, _ := at.Spaces()
	tidiness := 0.2*float32(at.Home()) + 0.55*float32(spaces) + 0.3*float32(min(spaces, 1))
	for _, pile := range at.Piles {
		tidiness -= 0.2 * float32(pile.Height()-pile.Run())
		for i := 1; i < pile.Height(); i++ {
			if !b.Fits(pile.At(i), pile.At(i-1)) {
				tidiness -= 0.5
			}
		}
	}
	for waste := at.Waste(); !waste.Empty(); waste = waste.Rest() {
		tidiness -= 0.3 + 0.07*float32(card.King-b.Cards[waste.First()].Rank())
	}
	return sigmoid((tidiness + 0.2*float32(at.Stock().Len())) / 4)
}
