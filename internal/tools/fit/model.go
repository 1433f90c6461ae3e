package main

import (
	"math"
	"math/rand/v2"

	"diplomat/internal/solitaire/engine/value"
)

type row = [value.Hidden]float32

// model is a network in floating point.
//
// A feature's row is the sum of several terms: its own, and one for each of its
// attributes and each pair of them, shared with other features. A game yields
// about one bit, so without that sharing a row would learn mostly noise.
type model struct {
	terms   []term
	termsOf [value.Features][]int
	outputs [value.Phases]term
	shared  term // added to every phase's output
	biases  term // by phase
	centre  term // each hidden unit's mean

	rows, slopes [value.Features]row
	inBatch      int

	// Rows are measured from the mean position. Otherwise every step moves all
	// scores together, and hidden units drift below zero and die.
	counts, frequencies [value.Features]float32
	offsets             row
	steps               int
	loaded              bool // a new model starts centred, and a loaded one where it was
	linear              bool // it predicts a number by least squares, not a chance by cross-entropy
	units               int  // the hidden units in use; the others stay at zero
}

// term is a row of weights with the state of its Adam optimiser.
type term struct {
	weight, slope, momentum row
	power                   float32 // the mean square slope, over the whole row
	pace                    float32
}

// sample is a position and what it should predict.
type sample struct {
	features []value.Feature
	phase    int
	target   float32
}

// The paces of a feature's own term, a pair's and a single attribute's.
const ownPace, pairPace, singlePace float32 = 0.3, 0.5, 1

func newModel(random *rand.Rand, units int, linear bool) *model {
	m := &model{units: units, linear: linear, shared: term{pace: 1}, biases: term{pace: 1}, centre: term{pace: 1}}
	for f := range m.termsOf {
		m.terms, m.termsOf[f] = append(m.terms, term{pace: ownPace}), []int{f}
	}
	first := 0
	for _, sizes := range value.Families() {
		first += m.share(first, sizes, random)
	}
	for phase := range m.outputs {
		m.outputs[phase].pace = pairPace
	}
	for unit := range m.units {
		m.shared.weight[unit] = float32(unit%2*2-1) * typicalOutput
	}
	m.gather()
	return m
}

// share gives a family its shared terms, and returns its number of rows.
func (m *model) share(first int, sizes []int, random *rand.Rand) int {
	rows, strides := 1, make([]int, len(sizes))
	for i := len(sizes) - 1; i >= 0; i-- {
		strides[i], rows = rows, rows*sizes[i]
	}
	add := func(count int, pace float32, which func(r int) int) {
		start := len(m.terms)
		for range count {
			t := term{pace: pace}
			for unit := range m.units {
				if pace == singlePace {
					t.weight[unit] = float32(random.NormFloat64() * 0.03)
				}
			}
			m.terms = append(m.terms, t)
		}
		for r := range rows {
			m.termsOf[first+r] = append(m.termsOf[first+r], start+which(r))
		}
	}
	add(1, pairPace, func(int) int { return 0 })
	for i, size := range sizes {
		of := func(r int) int { return r / strides[i] % size }
		add(size, singlePace, of)
		if size > 8 {
			// Large attributes are scales, on which neighbours are alike.
			add(size/3+1, singlePace, func(r int) int { return of(r) / 3 })
		}
		for j := i + 1; j < len(sizes) && len(sizes) > 2; j++ {
			add(size*sizes[j], pairPace, func(r int) int { return of(r)*sizes[j] + r/strides[j]%sizes[j] })
		}
	}
	return rows
}

func (m *model) gather() {
	m.offsets = m.centre.weight
	for f, terms := range m.termsOf {
		m.rows[f] = row{}
		for _, t := range terms {
			addRow(&m.rows[f], &m.terms[t].weight)
		}
		addScaled(&m.offsets, &m.rows[f], -m.frequencies[f])
	}
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }

const batchSize = 1024

// learn adds the slope of a sample's loss, and steps after each batch.
func (m *model) learn(s sample, rate float32) {
	var slope row
	hidden := m.offsets
	for _, f := range s.features {
		addRow(&hidden, &m.rows[f])
	}
	output := &m.outputs[s.phase]
	logit := m.biases.weight[s.phase]
	for unit, h := range hidden {
		logit += max(h, 0) * (output.weight[unit] + m.shared.weight[unit])
	}
	miss := s.target - logit
	if !m.linear {
		miss = s.target - sigmoid(logit)
	}
	m.biases.slope[s.phase] += miss
	for unit, h := range hidden {
		if h > 0 {
			slope[unit] = miss * (output.weight[unit] + m.shared.weight[unit])
			output.slope[unit] += miss * h
			m.shared.slope[unit] += miss * h
		}
	}
	for _, f := range s.features {
		addRow(&m.slopes[f], &slope)
		m.counts[f]++
	}
	addRow(&m.centre.slope, &slope)
	if m.inBatch++; m.inBatch == batchSize {
		m.step(rate)
	}
}

func (m *model) step(rate float32) {
	m.steps++
	for f, terms := range m.termsOf {
		// A change of frequency must not itself move the scores.
		change := (m.counts[f]/batchSize - m.frequencies[f]) / float32(min(m.steps, 100))
		m.frequencies[f] += change
		if m.steps > 1 || m.loaded {
			addScaled(&m.centre.weight, &m.rows[f], change)
		}
		if m.counts[f] > 0 {
			addScaled(&m.slopes[f], &m.centre.slope, -m.counts[f]/batchSize)
			m.counts[f] = 0
			for _, t := range terms {
				addRow(&m.terms[t].slope, &m.slopes[f])
			}
		}
	}
	for t := range m.terms {
		m.terms[t].step(rate)
	}
	for phase := range m.outputs {
		m.outputs[phase].step(rate)
	}
	m.shared.step(rate)
	m.biases.step(rate)
	m.centre.step(rate)
	m.slopes, m.inBatch = [value.Features]row{}, 0
	m.gather()
}

func (t *term) step(rate float32) {
	// The floor keeps a rarely seen term from taking full steps on little evidence.
	const floor = 0.1
	var power float32
	for _, slope := range t.slope {
		power += slope * slope / value.Hidden
	}
	if power == 0 {
		return
	}
	t.power = max(0.99*t.power+0.01*power, power/10)
	size := rate * t.pace / (float32(math.Sqrt(float64(t.power))) + floor)
	for unit, slope := range t.slope {
		t.momentum[unit] += 0.2 * (slope - t.momentum[unit])
		t.weight[unit] += size * t.momentum[unit]
	}
	t.slope = row{}
}

func addScaled(to, from *row, scale float32) {
	for unit, weight := range from {
		to[unit] += weight * scale
	}
}

func addRow(to, from *row) {
	for i := 0; i < value.Hidden; i += 8 {
		a, b := (*[8]float32)(to[i:]), (*[8]float32)(from[i:])
		a[0], a[1], a[2], a[3] = a[0]+b[0], a[1]+b[1], a[2]+b[2], a[3]+b[3]
		a[4], a[5], a[6], a[7] = a[4]+b[4], a[5]+b[5], a[6]+b[6], a[7]+b[7]
	}
}
