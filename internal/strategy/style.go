package strategy

import "math"

type style struct {
	NamePrior, Steady, TrustPrior, ThreatLin, ThreatSure, ThreatRoot, MineLin, MineRoot, Later, Cost, Fail, Endgame, Expose, Fixed, Bar, AskDoubt, AskName, Price, Blind, MinNo, MaxNo, Bold, Patience, Read, Ranks, Small, Noise, Jitter, Bare, Partial float64
	threats                                                                                                                                                                                                                                              [256]float64
}

var hardStyle = (&style{NamePrior: 0.15, Steady: 0.92, TrustPrior: 1, ThreatLin: 0.5, ThreatRoot: 0.1, MineLin: 0.6, MineRoot: 0.3, Later: 0.9, Cost: 0.05, Fail: 0.8, Price: 0.15, Blind: 1, Fixed: 1, Bold: 1, AskDoubt: 1.5, AskName: 0.5, MinNo: 0.04, MaxNo: 0.35, Patience: 0, Read: 1, Ranks: 2, Small: 16}).ready()

func (s *style) ready() *style {
	for n := range s.threats {
		guess := 1 / float64(max(n, 1))
		s.threats[n] = guess*(s.ThreatLin+(1-s.ThreatLin-s.ThreatRoot)*guess) + s.ThreatRoot*math.Sqrt(guess)
	}
	return s
}
