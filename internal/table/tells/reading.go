package tells

import (
	"math"

	"diplomat/card"
	"diplomat/internal/table/deduce"
	"diplomat/internal/table/network"
	"diplomat/internal/table/posterior"
	"diplomat/table"
)

// Reading is how one player's signs look to someone with some knowledge.
type Reading struct {
	net   network.Network
	heard *Observer
	known *deduce.Knowledge
	seat  table.Seat
	style network.Layer
}

// Read starts a reading of a seat. It holds until the observer hears more.
func (o *Observer) Read(net network.Network, k *deduce.Knowledge, s table.Seat) *Reading {
	rd := &Reading{net: net, heard: o, known: k, seat: s}
	net.Sum(&rd.style, o.StyleInputs(make([]uint16, 0, traits+1), k, s))
	return rd
}

// Impression is a reading of one rank, to which one more mention can be added.
type Impression struct {
	*Reading
	possible posterior.Weights
	hidden   [posterior.Holdings]network.Layer
}

// Of reads one rank, for the holdings whose weight is not 0.
func (rd *Reading) Of(r card.Rank, possible *posterior.Weights) (im Impression) {
	im.Reading, im.possible = rd, *possible
	on := make([]uint16, 0, 40)
	for h := range posterior.Holding(posterior.Holdings) {
		if possible[h] > 0 {
			im.hidden[h] = rd.style
			rd.net.Sum(&im.hidden[h], rd.heard.HoldingInputs(on, rd.known, rd.seat, r, h))
		}
	}
	return im
}

// Scores returns the logarithm of how much likelier the signs make each
// holding, after one more mention if that is not nil.
func (im *Impression) Scores(next *Mention) (scores posterior.Weights) {
	on := make([]uint16, 0, 5)
	for h := range posterior.Holding(posterior.Holdings) {
		if im.possible[h] > 0 {
			hidden := im.hidden[h]
			if next != nil {
				im.net.Sum(&hidden, next.inputs(on, im.known, im.seat, h))
			}
			scores[h] = im.net.Output(&hidden)
		}
	}
	return scores
}

// Weigh multiplies weights by what scores say. Signs prove nothing, so no holding is ruled out.
func Weigh(weights *posterior.Weights, scores posterior.Weights) (weighed posterior.Weights) {
	const least = 1e-3
	best := math.Inf(-1)
	for h, weight := range weights {
		if weight > 0 && scores[h] > best {
			best = scores[h]
		}
	}
	for h, weight := range weights {
		if weight > 0 {
			weighed[h] = weight * (math.Exp(scores[h]-best) + least)
		}
	}
	return weighed
}
