package strategy

import "math"

type style struct {
	NamePrior, Steady, TrustPrior, ThreatLin, ThreatSure, ThreatRoot, MineLin, MineRoot, Later, Cost, Fail, SilentListens, Read, Ranks, Small, Noise, Jitter, Bare, Partial float64
	threats                                                                                                                                                                 [256]float64
}

var hardStyle = (&style{NamePrior: 0.15, Steady: 0.92, TrustPrior: 1, ThreatLin: 0.5, ThreatRoot: 0.1, MineLin: 0.6, MineRoot: 0.3, Later: 0.9, Cost: 0.05, Fail: 0.8, SilentListens: 0.15, Read: 1, Ranks: 6, Small: 16}).ready()

func (s *style) ready() *style {
	for n := range s.threats {
		guess := 1 / float64(max(n, 1))
		s.threats[n] = guess*(s.ThreatLin+(1-s.ThreatLin-s.ThreatRoot)*guess) + s.ThreatRoot*math.Sqrt(guess)
	}
	return s
}
