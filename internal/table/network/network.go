// Package network evaluates the small neural networks that the bots have learnt.
// They are fitted by internal/tools/league.
package network

import (
	"encoding/binary"
	"math"
)

// Width is the number of hidden units.
const Width = 16

// Layer has a number for each hidden unit.
type Layer [Width]float32

// Add adds another layer.
func (l *Layer) Add(other *Layer) {
	for i := 0; i < Width; i += 4 {
		l[i] += other[i]
		l[i+1] += other[i+1]
		l[i+2] += other[i+2]
		l[i+3] += other[i+3]
	}
}

// AddScaled adds a multiple of another layer.
func (l *Layer) AddScaled(other *Layer, by float32) {
	for i := 0; i < Width; i += 4 {
		l[i] += by * other[i]
		l[i+1] += by * other[i+1]
		l[i+2] += by * other[i+2]
		l[i+3] += by * other[i+3]
	}
}

// Network has one hidden layer and one output. Row 0 holds the output's
// weights, and each later row those of one input.
type Network []Layer

// Sum adds the rows of the inputs that are on.
func (n Network) Sum(hidden *Layer, on []uint16) {
	for _, input := range on {
		hidden.Add(&n[input])
	}
}

// Weigh returns the hidden layer for a value of every input.
func (n Network) Weigh(inputs []float32) (hidden Layer) {
	for i, x := range inputs {
		if x != 0 {
			hidden.AddScaled(&n[i+1], x)
		}
	}
	return hidden
}

// Output passes unit 0 on as it is, and the others through a rectifier.
func (n Network) Output(hidden *Layer) float64 {
	out := &n[0]
	sum := out[0] * hidden[0]
	for i := 1; i < Width; i++ {
		// Clearing a negative number by its sign bit spares a branch that cannot be predicted.
		bits := math.Float32bits(hidden[i])
		sum += out[i] * math.Float32frombits(bits&^uint32(int32(bits)>>31))
	}
	return float64(sum)
}

// Append writes the weights as whole multiples of a step.
func (n Network) Append(data []byte, step float32) []byte {
	for i := range n {
		for _, weight := range &n[i] {
			data = binary.AppendVarint(data, int64(math.Round(float64(weight/step))))
		}
	}
	return data
}

// Decode reads so many rows that [Network.Append] wrote, and returns the rest of the data.
func Decode(data []byte, rows int, step float32) (Network, []byte) {
	n := make(Network, rows)
	for i := range n {
		for j := range Width {
			steps, size := binary.Varint(data)
			n[i][j], data = float32(steps)*step, data[size:]
		}
	}
	return n, data
}
