package value

import (
	"math/rand/v2"
	"testing"

	"diplomat/internal/engine/packed"
	"diplomat/internal/engine/testgames"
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
	data := new(Weights).Encode()
	for i := range data[:Features*Hidden] {
		data[i] = byte(random.Uint32())
	}
	var w Weights
	if err := w.Decode(data); err != nil {
		t.Fatal(err)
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
