// Package value scores solitaire positions with a small fitted network.
//
// A position is a list of features (features.go). Their rows add up to 32 hidden
// units, whose positive parts are weighed by the phase of the game. The score
// estimates the log-odds of winning. It is all integers, so it is the same on
// every processor.
package value

// The network's shape and the integers that stand for 1.
const (
	Hidden       = 32
	Unit         = 1024    // in a score or an output's bias
	ProductScale = 1 << 19 // in a hidden unit times its output weight
)

// Weights is a network as it is fitted and stored.
type Weights struct {
	Rows    [Features][Hidden]int16
	Offsets [Hidden]int16
	Outputs [Phases][Hidden + 1]int16 // the last is the bias
}

// vector packs the hidden units for SWAR arithmetic (SIMD within a register):
// four signed 16-bit lanes to a word, so that one addition serves four. A
// negative lane borrows from the next; adding 0x8000 to each undoes that.
type vector [Hidden / 4]uint64

// Net is a network ready to score.
type Net struct {
	rows    [Features]vector
	offsets vector
	outputs [Phases]output
}

type output struct {
	even, odd vector // two weights a word, placed so that one product adds both lanes
	weights   [Hidden]int16
	bias      int64
}

// Set loads weights into the network.
func (n *Net) Set(w *Weights) {
	for f := range w.Rows {
		n.rows[f] = pack(&w.Rows[f])
	}
	n.offsets = pack(&w.Offsets)
	for phase, weights := range w.Outputs {
		out := &n.outputs[phase]
		for i := range out.even {
			out.even[i] = uint64(weights[4*i])<<32 + uint64(weights[4*i+2])
			out.odd[i] = uint64(weights[4*i+1])<<32 + uint64(weights[4*i+3])
		}
		out.weights = [Hidden]int16(weights[:Hidden])
		out.bias = int64(weights[Hidden]) * (ProductScale / Unit)
	}
}

func pack(row *[Hidden]int16) (v vector) {
	for unit, weight := range row {
		v[unit/4] += uint64(weight) << (16 * (unit % 4))
	}
	return v
}

func (n *Net) sum(features []Feature, into *vector) {
	if useVectors {
		sumVectors(&n.rows, features, into)
	} else {
		n.sumWords(features, into)
	}
}

func (n *Net) sumWords(features []Feature, into *vector) {
	var a, b, c, d, e, f, g, h uint64
	for _, feature := range features {
		row := &n.rows[feature]
		a, b, c, d = a+row[0], b+row[1], c+row[2], d+row[3]
		e, f, g, h = e+row[4], f+row[5], g+row[6], h+row[7]
	}
	into[0], into[1], into[2], into[3], into[4], into[5], into[6], into[7] = a, b, c, d, e, f, g, h
}

func (v *vector) add(w *vector) {
	v[0] += w[0]
	v[1] += w[1]
	v[2] += w[2]
	v[3] += w[3]
	v[4] += w[4]
	v[5] += w[5]
	v[6] += w[6]
	v[7] += w[7]
}

func (v *vector) subtract(w *vector) {
	v[0] -= w[0]
	v[1] -= w[1]
	v[2] -= w[2]
	v[3] -= w[3]
	v[4] -= w[4]
	v[5] -= w[5]
	v[6] -= w[6]
	v[7] -= w[7]
}

func (o *output) score(hidden *vector) int32 {
	var total int32
	if useVectors {
		total = weighVectors(hidden, &o.weights)
	} else {
		total = o.weighWords(hidden)
	}
	return int32((int64(total) + o.bias) / (ProductScale / Unit))
}

// weighWords is a ReLU and a dot product in SWAR. Each lane's sign bit becomes a
// mask that zeroes it if negative, and each product sums two lanes in its top half.
func (o *output) weighWords(hidden *vector) int32 {
	const (
		signs      = 0x8000800080008000
		everyOther = 0x0000ffff0000ffff
	)
	var total uint64
	for i, word := range hidden {
		word += signs
		positive := word & signs
		word &= positive - positive>>15
		total += (word&everyOther)*o.even[i] + (word>>16&everyOther)*o.odd[i]
	}
	return int32((total + 1<<31) >> 32)
}
