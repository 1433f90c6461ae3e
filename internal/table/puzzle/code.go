package puzzle

import (
	"encoding/base32"
	"slices"
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/table"
)

// A code holds a whole puzzle, so a link outlives the generator that made it.
// Its bytes are: the level; the players; the lowest rank and the number of
// ranks; for each card its seat, or 0 for the table, two cards to a byte; and
// for each clue its seat and shape, its cards, and its number.
var alphabet = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

const (
	headerBytes, clueBytes = 3, 3
	mostRanks, mostPlayers = 5, 4
)

// Code returns the text that [Parse] reads as this puzzle, in every release.
func (p *Puzzle) Code() string {
	data := []byte{byte(p.Level), byte(len(p.Hands)), byte(p.Ranks.List()[0])<<4 | byte(p.Ranks.Len())}
	seatOf := func(c card.Card) byte {
		return byte(1 + slices.IndexFunc(p.Hands, func(hand card.Set) bool { return hand.Has(c) }))
	}
	for two := range slices.Chunk(p.Ranks.Cards().Cards(), 2) {
		data = append(data, seatOf(two[0])<<4|seatOf(two[1]))
	}
	for _, c := range p.clues {
		data = append(data, byte(c.seat)<<5|byte(c.shape), byte(c.cards), c.n)
	}
	return alphabet.EncodeToString(data)
}

var errDamaged = message.New("puzzle.damagedCode")

// Parse reads a code, in any letter case. It refuses one that cannot be solved step by step.
func Parse(code string) (*Puzzle, error) {
	p, err := decode(strings.ToLower(strings.TrimSpace(code)))
	if err == nil {
		_, err = p.Steps()
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func decode(code string) (*Puzzle, error) {
	data, err := alphabet.DecodeString(code)
	if err != nil || len(data) < headerBytes {
		return nil, errDamaged
	}
	level, players, low, ranks := Level(data[0]), int(data[1]), int(data[2]>>4), int(data[2]&15)
	data = data[headerBytes:]
	clues := len(data) - 2*ranks
	if !level.Valid() || players > mostPlayers || low == 0 || ranks == 0 || ranks > mostRanks || low+ranks-1 > int(card.King) ||
		clues < 0 || clues%clueBytes != 0 || clues > MostClues*clueBytes {
		return nil, errDamaged
	}
	p := &Puzzle{Level: level, Ranks: (1<<ranks - 1) << (low - 1), Hands: make([]card.Set, players)}
	for i, c := range p.Ranks.Cards().Cards() {
		if s := int(data[i/2] >> (4 - i%2*4) & 15); s > players {
			return nil, errDamaged
		} else if s > 0 {
			p.Hands[s-1] |= card.SetOf(c)
		}
	}
	for b := range slices.Chunk(data[2*ranks:], clueBytes) {
		c := clueSpec{table.Seat(b[0] >> 5), shape(b[0] & 31), selector(b[1]), b[2]}
		if c.seat <= Solver || int(c.seat) > players || !c.valid() {
			return nil, errDamaged
		}
		p.clues = append(p.clues, c)
	}
	if _, err := p.deal(); err != nil {
		return nil, errDamaged
	}
	return p, nil
}
