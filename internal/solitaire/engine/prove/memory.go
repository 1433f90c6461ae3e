package prove

import (
	"math/bits"

	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
)

// memory lets a proof take positions as one when they differ only in things
// that a lost game never gets far enough to use. A win must use both kinds. So
// if no line does, the game is lost, and if one does, the proof starts again
// and remembers more.
//
//   - A king leaves the waste only for a space or to end a suit. Until then the
//     cards under it play no part.
//   - Where any suit builds, a card's suit plays no part until a foundation
//     reaches the rank below it.
type memory struct {
	board       *packed.Board
	kingIndexes packed.Talon
	kings       int // which king from the top of the waste is its floor
	ranks       int // how many ranks keep their suits
}

func newMemory(b *packed.Board, start *packed.Position) memory {
	m := memory{board: b, kings: 1, ranks: int(card.King) + 1}
	for rest := start.Talon; !rest.Empty(); rest = rest.Rest() {
		if i := rest.First(); b.Cards[i].Rank() == card.King {
			m.kingIndexes = m.kingIndexes.With(i)
		}
	}
	if !b.InSuit {
		m.ranks = (bits.Len64(uint64(start.Once))+3)/4 + 2
	}
	return m
}

func (m *memory) builtThrough(p *packed.Position) bool { return p.Once>>(4*(m.ranks-1)) != 0 }

// forget drops the cards under the floor. A redeal would bring them back.
func (m *memory) forget(p *packed.Position) {
	kings := p.Waste().Among(m.kingIndexes)
	if p.RedealsLeft > 0 || kings.Len() < m.kings {
		return
	}
	for kings.Len() > m.kings {
		kings = kings.Rest()
	}
	p.Talon, p.Floor = p.Talon.From(kings.First()), kings.First()+1
}

func (m *memory) dugThrough(p *packed.Position) bool {
	return p.Floor > 0 && p.Talon.First() != p.Floor-1
}

// hash tells positions apart only where it matters. A card cannot go home
// once both copies of a lower one are forgotten, and then its suit is of no
// account, unless piles build in suit.
func (m *memory) hash(p *packed.Position) uint64 {
	h := p.TalonHash() + packed.Mix(packed.Mix(uint64(p.Once)+uint64(p.Floor)<<52)+uint64(p.Twice))
	known := card.Set(1)<<(4*m.ranks) - 1
	if p.Floor > 0 && !m.board.InSuit {
		known &= m.hopeful(p)
	}
	for _, pile := range &p.Piles {
		h += pile.HashBlind(known)
	}
	return h
}

// hopeful returns the cards for which a copy of each lower card is still in play.
func (m *memory) hopeful(p *packed.Position) card.Set {
	present := p.Once
	for _, pile := range &p.Piles {
		for i := range pile.Height() {
			present |= 1 << pile.At(i)
		}
	}
	for rest := p.Talon; !rest.Empty(); rest = rest.Rest() {
		present |= 1 << m.board.Cards[rest.First()]
	}
	hopeless := card.Deck &^ present
	for shift := 4; shift < 64; shift *= 2 {
		hopeless |= hopeless << shift
	}
	return card.Deck &^ hopeless
}
