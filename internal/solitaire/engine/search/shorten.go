package search

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/solitaire"
)

// Shorten spells a line as moves, without the ones that the end does not need.
// The line ends in the same position, up to the order of the piles.
func Shorten(b *packed.Board, start packed.Position, steps []packed.Step) []solitaire.Move {
	settled := start
	b.Settle(&settled)
	moves := b.Spell(start, dropDetours(b, settled, steps))
	// One merge can clear the way for an earlier one.
	for before := len(moves) + 1; len(moves) < before; {
		before, moves = len(moves), mergeHops(b, start, moves)
	}
	return moves
}

// A detour that matters shows within a few steps, and the cap keeps shortening cheap.
const longestDetour = 24

// intent is a step without its pile numbers, which change when another is dropped.
type intent struct {
	packed.Step
	onto  card.Card // the card built on, or emptyPile
	after uint64    // the hash of the position that it leads to
}

const emptyPile card.Card = 63

// dropDetours leaves each move between piles out in turn, and keeps the shorter
// line when the later steps still work and lead back to the same position.
func dropDetours(b *packed.Board, at packed.Position, steps []packed.Step) []packed.Step {
	line := make([]intent, len(steps))
	p := at
	for i, s := range steps {
		line[i] = intent{Step: s, onto: emptyPile}
		if s.To.IsPile() && p.Piles[s.To] != 0 {
			line[i].onto = p.Piles[s.To].Top()
		}
		b.Play(&p, s)
		line[i].after = p.Hash()
	}
	kept := make([]packed.Step, 0, len(steps))
	for len(line) > 0 {
		next := line[0]
		if next.From != solitaire.Waste && next.To.IsPile() {
			if rest, ok := rejoin(b, at, line[1:]); ok {
				line = rest
				continue
			}
		}
		step, ok := resolve(b, &at, next)
		if b.Play(&at, step); !ok || at.Hash() != next.after {
			return steps
		}
		kept, line = append(kept, step), line[1:]
	}
	return kept
}

// rejoin plays the intents from a position that skipped the one before them. If
// that meets the old line, it returns the line as it now runs.
func rejoin(b *packed.Board, at packed.Position, line []intent) ([]intent, bool) {
	var played [longestDetour]intent
	n := 0
	for i, next := range line[:min(len(line), longestDetour)] {
		step, ok := resolve(b, &at, next)
		if !ok && (!next.From.IsPile() || !next.To.IsPile()) {
			break
		}
		if ok {
			b.Play(&at, step)
			played[n] = intent{step, next.onto, at.Hash()}
			n++
		}
		if at.Hash() == next.after {
			line = line[i+1-n:]
			copy(line, played[:n])
			return line, true
		}
	}
	return nil, false
}

// resolve finds the legal step that carries an intent out. Twins make more than
// one possible, so it prefers the one that leads where the intent led.
func resolve(b *packed.Board, p *packed.Position, want intent) (found packed.Step, ok bool) {
	if want.Step == packed.Turn {
		return packed.Turn, p.CanTurn()
	}
	var room [32]packed.Step
	for _, s := range b.Ways(p, want.Card, room[:0]) {
		if s.From.IsPile() != want.From.IsPile() || s.To.IsPile() != want.To.IsPile() ||
			!s.From.IsPile() && s.From != want.From {
			continue
		}
		if s.To.IsPile() {
			if target := p.Piles[s.To]; target == 0 && want.onto != emptyPile || target != 0 && target.Top() != want.onto {
				continue
			}
		}
		if ok {
			next := *p
			if b.Play(&next, s); next.Hash() != want.after {
				continue
			}
		}
		found, ok = s, true
	}
	return found, ok
}

// mergeHops turns a card's two moves into one, when nothing between them cares
// where the card waited.
func mergeHops(b *packed.Board, at packed.Position, moves []solitaire.Move) []solitaire.Move {
	for i := 0; i < len(moves); {
		if shorter, ok := mergeHop(b, &at, moves[i:]); ok {
			moves = moves[:i+len(shorter)]
			continue
		}
		b.ApplyMove(&at, moves[i])
		i++
	}
	return moves
}

func mergeHop(b *packed.Board, at *packed.Position, moves []solitaire.Move) ([]solitaire.Move, bool) {
	first := moves[0]
	if !first.To.IsPile() || first.From == solitaire.Foundation {
		return nil, false
	}
	var touched uint16
	for j := 1; j < len(moves); j++ {
		second := moves[j]
		if second.To == first.To {
			return nil, false
		}
		if second.From != first.To {
			touched |= 1<<second.From | 1<<second.To
			continue
		}
		direct := solitaire.Move{From: first.From, To: second.To}
		c := b.Moved(at, first)
		// A refill makes the moment of a move matter to the waste.
		still := func(p solitaire.Place) bool { return touched>>p&1 == 0 && !b.Refill }
		switch {
		case still(first.From) && direct.From == direct.To:
			return slices.Delete(slices.Delete(moves, j, j+1), 0, 1), true
		case still(first.From):
			moves[j] = direct
			return slices.Delete(moves, 0, 1), true
		case direct.From != direct.To && (still(second.To) || second.To == solitaire.Foundation && !b.Refill && staysWanted(b, *at, c, moves[:j])):
			moves[0] = direct
			return slices.Delete(moves, j, j+1), true
		}
		return nil, false
	}
	return nil, false
}

// staysWanted reports whether c could go home now without upsetting the moves.
func staysWanted(b *packed.Board, at packed.Position, c card.Card, moves []solitaire.Move) bool {
	for _, m := range moves {
		if !at.Wanted().Has(c) || m.From == solitaire.Foundation ||
			m.To == solitaire.Foundation && b.Moved(&at, m) == c {
			return false
		}
		b.ApplyMove(&at, m)
	}
	return true
}
