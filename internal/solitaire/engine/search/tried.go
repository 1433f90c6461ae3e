package search

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/solitaire"
)

// tried remembers the steps that have been scored, by the places that they join.
// Most come up again and again, and one that was not worth making seldom is later.
type tried struct {
	salt  uint64
	marks [1 << 10]uint32
}

func (t *tried) reset() { t.salt = packed.Mix(t.salt + 1) }

// fresh returns the steps that it has not been given before, and any that let
// the waste's card move.
func (t *tried) fresh(b *packed.Board, p *packed.Position, steps []packed.Step) []packed.Step {
	spaces, _ := p.Spaces()
	waste, drawn := b.WasteTop(p)
	kept := steps[:0]
	for _, s := range steps {
		var from, to uint64
		always := s.To == solitaire.Foundation
		if s.From.IsPile() {
			source := p.Piles[s.From&7]
			left := source.Height() - int(s.Count)
			from, always = uint64(source), drawn && left > 0 && b.Fits(waste, source.At(left-1))
		} else {
			from = p.TalonHash()
		}
		if to = uint64(p.Home()); s.To.IsPile() {
			to = uint64(p.Piles[s.To&7])
		}
		if always || t.add(packed.Mix(from+uint64(s.Count)<<12+uint64(min(spaces, 1))<<40)^to) {
			kept = append(kept, s)
		}
	}
	return kept
}

func (t *tried) add(step uint64) (isNew bool) {
	key := packed.Mix(step)
	slot, mark := &t.marks[key%uint64(len(t.marks))], uint32((key^t.salt)>>32)
	isNew, *slot = *slot != mark, mark
	return isNew
}
