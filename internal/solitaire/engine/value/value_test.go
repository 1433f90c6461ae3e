package value

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"diplomat/internal/solitaire/engine/packed"
	"diplomat/internal/solitaire/engine/testgames"
	"diplomat/solitaire"
)

func plainScore(w *Weights, features []Feature, phase int) int32 {
	total := int(w.Outputs[phase][Hidden]) * (ProductScale / Unit)
	for unit := range Hidden {
		hidden := int(w.Offsets[unit])
		for _, f := range features {
			hidden += int(w.Rows[f][unit])
		}
		total += max(hidden, 0) * int(w.Outputs[phase][unit])
	}
	return int32(total / (ProductScale / Unit))
}

func TestScorerEqualsPlainArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var w Weights
	for f := range w.Rows {
		for unit := range w.Rows[f] {
			w.Rows[f][unit] = int16(int8(random.Uint32()))
		}
	}
	for phase := range w.Outputs {
		for unit := range w.Outputs[phase] {
			w.Outputs[phase][unit] = int16(random.IntN(1001) - 500)
		}
	}
	scorer := new(Scorer)
	net := new(Net)
	net.Set(&w)
	for i, v := range solitaire.Variants() {
		testgames.Wander(v, uint64(i), 400, func(g *solitaire.Game, _ solitaire.Move) {
			var b packed.Board
			p := b.Load(testgames.Open(g))
			scorer.Reset(net, &b)
			scorer.Focus(&p)
			for _, step := range b.Steps(&p, packed.Thorough, nil) {
				next := p
				b.Play(&next, step)
				features, phase := Describe(&b, &next, nil)
				if got, want := scorer.Score(&next), plainScore(&w, features, phase); got != want {
					t.Fatalf("%v, step %v: scored %d, want %d", v, step, got, want)
				}
			}
		})
	}
}

func TestWeightsAreReadAsWritten(t *testing.T) {
	var w Weights
	if err := w.Decode(congress); err != nil || !bytes.Equal(w.Encode(), congress) {
		t.Errorf("the file is written differently, or not read: %v", err)
	}
	for _, size := range []int{0, Features, len(congress) - 1} {
		if w.Decode(congress[:size]) == nil {
			t.Errorf("its first %d bytes are taken for weights", size)
		}
	}
}

func TestBothFormsOfTheArithmeticAgree(t *testing.T) {
	random, net := rand.New(rand.NewPCG(2, 1)), Fitted(solitaire.Diplomat)
	for size := range 200 {
		features := make([]Feature, size)
		for i := range features {
			features[i] = Feature(random.IntN(Features))
		}
		var hidden, inWords vector
		net.sum(features, &hidden)
		net.sumWords(features, &inWords)
		out := &net.outputs[size%Phases]
		want := int32((int64(out.weighWords(&inWords)) + out.bias) / (ProductScale / Unit))
		if got := out.score(&hidden); hidden != inWords || got != want {
			t.Fatalf("%d features: scored %d, and %d in words", size, got, want)
		}
	}
}

func TestChanceIsTheLogisticFunction(t *testing.T) {
	for score := int32(-9 * Unit); score <= 9*Unit; score += 37 {
		chance := float64(Chance(score)) / Certain
		if logOdds := math.Log(chance / (1 - chance)); math.Abs(logOdds-float64(score)/Unit) > 0.02 {
			t.Fatalf("a score of %d gives a chance of %f", score, chance)
		}
	}
}

func TestFamiliesCoverEveryRow(t *testing.T) {
	rows := 0
	for _, sizes := range Families() {
		product := 1
		for _, size := range sizes {
			product *= size
		}
		rows += product
	}
	if rows != Features {
		t.Errorf("the families have %d rows, not %d", rows, Features)
	}
}
