package main

import (
	"math"
	"math/rand/v2"

	"diplomat/internal/table/network"
)

// learner fits a network by gradient ascent, with Adam. The output's weights
// stay as they are, so that rounding the others always costs as little.
type learner struct {
	net                      network.Network
	gradient, mean, variance network.Network
	steps                    int
}

func newLearner(net network.Network) *learner {
	rows := len(net)
	return &learner{net: net, gradient: make(network.Network, rows), mean: make(network.Network, rows), variance: make(network.Network, rows)}
}

// randomNetwork has small weights for its inputs, so it starts with next to no opinion.
func randomNetwork(rows int, dice *rand.Rand) network.Network {
	net := make(network.Network, rows)
	for i := range net {
		for j := range net[i] {
			net[i][j] = float32(0.03 * dice.NormFloat64())
		}
	}
	for j := range net[0] {
		net[0][j] = 0.75 - 1.5*float32(j%2)
	}
	return net
}

// raise returns the gradient for a hidden layer whose output should rise by so much.
func (l *learner) raise(hidden *network.Layer, by float64) (back network.Layer) {
	for i, x := range hidden {
		if i == 0 || x > 0 {
			back[i] = float32(by) * l.net[0][i]
		}
	}
	return back
}

// step follows the gradient gathered since the last step. Decay draws each input's weights towards 0.
func (l *learner) step(rate, decay float64) {
	const keepMean, keepVariance = 0.9, 0.995
	l.steps++
	size := float32(rate * math.Sqrt(1-math.Pow(keepVariance, float64(l.steps))) / (1 - math.Pow(keepMean, float64(l.steps))))
	for i := 1; i < len(l.net); i++ {
		for j, g := range l.gradient[i] {
			w, mean, variance := &l.net[i][j], &l.mean[i][j], &l.variance[i][j]
			g -= float32(decay) * *w
			*mean, *variance = keepMean**mean+(1-keepMean)*g, keepVariance**variance+(1-keepVariance)*g*g
			// The floor keeps an input that is seldom on from taking huge steps.
			*w += size * *mean / (float32(math.Sqrt(float64(*variance))) + 0.05)
		}
	}
	clear(l.gradient)
}
