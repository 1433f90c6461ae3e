package main

import "diplomat/internal/solitaire/engine"

type sample struct {
	evidence engine.Evidence
	outcome  float64
}

// Weights with few samples stay near these, which are about what the well-sampled games get.
var prior = engine.Evidence{1.5, 1, 0, 0, 0, 0, 0, 1, -2}

const (
	priorStrength = 1
	passes        = 1000
)

// fit is a logistic regression, by Newton steps on one weight at a time.
func fit(samples []sample) engine.Evidence {
	weights := prior
	for range passes {
		for i := range weights {
			slope, curve := priorStrength*(prior[i]-weights[i]), float64(priorStrength)
			for _, s := range samples {
				if x := s.evidence[i]; x != 0 {
					p := s.evidence.Chance(weights)
					slope, curve = slope+x*(s.outcome-p), curve+x*x*p*(1-p)
				}
			}
			weights[i] += min(max(slope/curve, -0.5), 0.5)
		}
	}
	return weights
}
