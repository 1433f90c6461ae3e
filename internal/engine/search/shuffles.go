package search

import "diplomat/internal/engine/packed"

// shuffles remembers the steps between piles that have been scored. Most come up
// again draw after draw, and one that was not worth making then seldom is now.
type shuffles struct {
	salt  uint64
	marks [1 << 10]uint32
}

func (m *shuffles) reset() { m.salt = packed.Mix(m.salt + 1) }

// fresh returns the steps without the shuffles that it has been given before.
// It keeps one that uncovers a place for the waste's card.
func (m *shuffles) fresh(b *packed.Board, p *packed.Position, steps []packed.Step) []packed.Step {
	spaces, _ := p.Spaces()
	waste, drawn := b.WasteTop(p)
	kept := steps[:0]
	for _, s := range steps {
		if s.From.IsPile() && s.To.IsPile() {
			source := p.Piles[s.From&7]
			left := source.Height() - int(s.Count)
			makesRoom := drawn && left > 0 && b.Fits(waste, source.At(left-1))
			if !makesRoom && !m.add(packed.Mix(uint64(source)+uint64(s.Count)<<12+uint64(spaces)<<40)^uint64(p.Piles[s.To&7])) {
				continue
			}
		}
		kept = append(kept, s)
	}
	return kept
}

func (m *shuffles) add(shuffle uint64) (isNew bool) {
	key := packed.Mix(shuffle)
	slot, mark := &m.marks[key%uint64(len(m.marks))], uint32((key^m.salt)>>32)
	isNew, *slot = *slot != mark, mark
	return isNew
}
