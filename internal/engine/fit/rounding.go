package main

import (
	"math"

	"diplomat/internal/engine/value"
)

func (m *model) round(w *value.Weights) {
	whole := func(x, limit float32) int16 { return int16(math.Round(float64(min(max(x, -limit), limit)))) }
	for f := range m.rows {
		for unit, weight := range m.rows[f] {
			w.Rows[f][unit] = whole(weight*value.HiddenScale, math.MaxInt8)
		}
	}
	for phase, output := range m.outputs {
		for unit, weight := range output.weight {
			w.Outputs[phase][unit] = whole((weight+m.shared.weight[unit])*value.OutputScale, math.MaxInt16)
		}
		w.Outputs[phase][value.Hidden] = whole(m.biases.weight[phase]*value.OutputScale, math.MaxInt16)
	}
}

// load starts from stored weights, the inverse of round.
func (m *model) load(w *value.Weights) {
	m.shared.weight = row{}
	for t := range m.terms {
		m.terms[t].weight = row{}
	}
	for f := range w.Rows {
		for unit, weight := range w.Rows[f] {
			m.terms[f].weight[unit] = float32(weight) / value.HiddenScale
		}
	}
	for phase, output := range w.Outputs {
		for unit := range value.Hidden {
			m.outputs[phase].weight[unit] = float32(output[unit]) / value.OutputScale
		}
		m.biases.weight[phase] = float32(output[value.Hidden]) / value.OutputScale
	}
	m.gather()
}

// dropUnused clears the rows that no sample touched, so that the file compresses.
func (m *model) dropUnused() {
	for f := range m.rows {
		if m.terms[f].power == 0 {
			m.rows[f] = row{}
		}
	}
}
