package main

import (
	"math"

	"diplomat/internal/solitaire/engine/value"
)

// A row's typical stored weight. Finer steps play no better and compress worse.
const typicalWeight = 12

// The typical output weight while fitting.
const typicalOutput = 0.2

func whole(x, limit float32) int16 { return int16(math.Round(float64(min(max(x, -limit), limit)))) }

// round stores the model. A unit's rows may be scaled by any factor if its
// outputs are divided by it, so each gets the scale that suits one byte.
func (m *model) round(w *value.Weights) {
	for unit := range m.units {
		var squares, used, largest float32
		for f := range m.rows {
			if weight := m.rows[f][unit]; m.frequencies[f] > 0 || m.steps == 0 {
				squares, used, largest = squares+weight*weight, used+1, max(largest, weight, -weight)
			}
		}
		scale := min(typicalWeight/float32(math.Sqrt(float64(squares/used))), math.MaxInt8/largest)
		offset := m.offsets[unit] * scale
		for f := range m.rows {
			w.Rows[f][unit] = whole(m.rows[f][unit]*scale, math.MaxInt8)
			offset += m.frequencies[f] * (m.rows[f][unit]*scale - float32(w.Rows[f][unit]))
		}
		w.Offsets[unit] = whole(offset, math.MaxInt16)
		for phase := range m.outputs {
			weight := m.outputs[phase].weight[unit] + m.shared.weight[unit]
			w.Outputs[phase][unit] = whole(weight*value.ProductScale/scale, math.MaxInt16)
		}
	}
	for phase := range m.outputs {
		w.Outputs[phase][value.Hidden] = whole(m.biases.weight[phase]*value.Unit, math.MaxInt16)
	}
}

// load starts from stored weights.
func (m *model) load(w *value.Weights) {
	m.shared.weight, m.loaded = row{}, true
	for t := range m.terms {
		m.terms[t].weight = row{}
	}
	for unit := range m.units {
		largest := float32(1)
		for _, output := range w.Outputs {
			largest = max(largest, float32(output[unit]), -float32(output[unit]))
		}
		scale := typicalOutput * value.ProductScale / largest
		for f := range w.Rows {
			m.terms[f].weight[unit] = float32(w.Rows[f][unit]) / scale
		}
		m.centre.weight[unit] = float32(w.Offsets[unit]) / scale
		for phase, output := range w.Outputs {
			m.outputs[phase].weight[unit] = float32(output[unit]) * scale / value.ProductScale
		}
	}
	for phase, output := range w.Outputs {
		m.biases.weight[phase] = float32(output[value.Hidden]) / value.Unit
	}
	m.gather()
}

// dropUnused clears the rows that no sample touched, so that the file compresses.
func (m *model) dropUnused() {
	for f, frequency := range m.frequencies {
		if frequency == 0 {
			m.rows[f] = row{}
		}
	}
}
