package main

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"diplomat/internal/solitaire/engine"
	"diplomat/solitaire"
)

func TestFitRecoversKnownWeights(t *testing.T) {
	random, truth := rand.New(rand.NewPCG(1, 2)), engine.Evidence{1.5, 0.6}
	samples := make([]sample, 3000)
	for i := range samples {
		s := &samples[i]
		if s.evidence = (engine.Evidence{1, 3*random.NormFloat64() - 2}); random.Float64() < s.evidence.Chance(truth) {
			s.outcome = 1
		}
	}
	if got := fit(samples); math.Abs(got[0]-truth[0]) > 0.2 || math.Abs(got[1]-truth[1]) > 0.1 {
		t.Errorf("got %.2f, want %v", got, truth)
	}
}

func TestATrialReadsBack(t *testing.T) {
	g := solitaire.Start(solitaire.Congress, solitaire.NumberOf(7))
	_ = g.Play(solitaire.Draw(), solitaire.Draw())
	line := trial{g, 1}.String()
	if read, err := readTrials(strings.NewReader(line)); err != nil || read[0].String() != line {
		t.Errorf("%q is read as %v, %v", line, read, err)
	}
}

func TestOneGameCountsOnceInTheMargin(t *testing.T) {
	var s scale
	for range 50 {
		s.add(0, 0.55, 1)
		s.add(1, 0.55, 0)
	}
	if want := "100      2   55.0   50.0   -5.0 ± 69.3"; !strings.Contains(s.String(), want) {
		t.Errorf("got\n%v", &s)
	}
}
