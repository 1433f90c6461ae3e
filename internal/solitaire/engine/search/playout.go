package search

import (
	"diplomat/internal/solitaire/engine/packed"
	"diplomat/solitaire"
)

// greedyPlayout plays the most obvious step again and again, scoring nothing, and
// returns the steps if they win. Most endgames are that easy.
func greedyPlayout(b *packed.Board, p packed.Position, room, line []packed.Step) ([]packed.Step, bool) {
	for !p.Won() {
		best, most := packed.Step{}, 0
		for _, s := range b.Steps(&p, packed.Promising, room[:0]) {
			if urge := obviousness(&p, s); urge > most {
				best, most = s, urge
			}
		}
		if most == 0 {
			return line[:0], false
		}
		b.Play(&p, best)
		line = append(line, best)
	}
	return line, true
}

// obviousness is 0 for a step that could be undone, so a playout always ends.
func obviousness(p *packed.Position, s packed.Step) int {
	switch {
	case s.To == solitaire.Foundation:
		return 200 - int(s.Card)
	case s.From == solitaire.Waste && p.Piles[s.To&7] != 0:
		return 4
	case s.From == solitaire.Waste:
		return 2
	}
	switch source := p.Piles[s.From&7]; {
	case int(s.Count) < source.Run():
		return 0
	case p.Piles[s.To&7] != 0:
		return 3
	}
	return 1
}
