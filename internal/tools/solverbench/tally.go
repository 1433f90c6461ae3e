package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"time"

	"diplomat/internal/inorder"
	"diplomat/solitaire"
	"diplomat/solitaire/solver"
)

type tally struct {
	won, lost int
	unknown   []solitaire.Number
	ms        []float64
	lengths   []int // of the games that were played out and won
	seconds   float64
}

func playAll(v solitaire.Variant, numbers []solitaire.Number, jobs int, play func(*solitaire.Game) solver.Verdict) (t tally) {
	type outcome struct {
		verdict solver.Verdict
		ms      float64
		moves   int
	}
	start, reported := time.Now(), time.Now()
	// Nothing cancels the context, and adding up cannot fail.
	_ = inorder.Map(context.Background(), jobs, slices.Values(numbers), func(n solitaire.Number) outcome {
		g, began := solitaire.Start(v, n), time.Now()
		verdict := play(g)
		return outcome{verdict, time.Since(began).Seconds() * 1000, len(g.Moves())}
	}, func(o outcome) error {
		switch o.verdict {
		case solver.Won:
			t.won++
			t.lengths = append(t.lengths, o.moves)
		case solver.Lost:
			t.lost++
		default:
			t.unknown = append(t.unknown, numbers[len(t.ms)])
		}
		if t.ms = append(t.ms, o.ms); time.Since(reported) > 20*time.Second {
			fmt.Fprintf(os.Stderr, "%v: %d of %d deals, %d won\n", v, len(t.ms), len(numbers), t.won)
			reported = time.Now()
		}
		return nil
	})
	t.seconds = time.Since(start).Seconds()
	return t
}

func (t tally) String() string {
	n := len(t.ms)
	ms := slices.Sorted(slices.Values(t.ms))
	low, high := wilson(t.won, n)
	length := ""
	if moves := median(t.lengths); moves > 0 {
		sorted := slices.Sorted(slices.Values(t.lengths))
		length = fmt.Sprintf(" in a median of %g moves (95th percentile %d, most %d)", moves, sorted[(len(sorted)*95+99)/100-1], sorted[len(sorted)-1])
	}
	return fmt.Sprintf("%d of %d won%s, %.2f%% (%.2f to %.2f), %d lost; ms: mean %.2f, median %.2f, 99th percentile %.1f, most %.0f; unknown: %v",
		t.won, n, length, 100*float64(t.won)/float64(n), 100*low, 100*high, t.lost,
		1000*t.seconds/float64(n), ms[n/2], ms[n*99/100], ms[n-1], t.unknown)
}

func median(values []int) float64 {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return float64(sorted[(len(sorted)-1)/2]+sorted[len(sorted)/2]) / 2
}

// wilson returns the 95% score interval of a proportion.
func wilson(hits, trials int) (low, high float64) {
	const z = 1.96
	k, n := float64(hits), float64(trials)
	centre, spread := (k+z*z/2)/(n+z*z), z/(n+z*z)*math.Sqrt(k*(n-k)/n+z*z/4)
	return centre - spread, centre + spread
}
