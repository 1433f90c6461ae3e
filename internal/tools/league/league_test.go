package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"testing"

	"diplomat/internal/table/strategy"
)

func TestTheLearntModelIsSmallAndReadsBack(t *testing.T) {
	file, err := os.ReadFile("../../table/strategy/learnt.bin")
	if err != nil || len(file) > 100_000 || !bytes.Equal(strategy.Learnt().Encode(), file) {
		t.Errorf("%d bytes, %v", len(file), err)
	}
}

func TestAReaderLearnsToReadAnOpenPlayer(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	records, err := watch(entrant("counter"), 4, 30, dice)
	if err != nil {
		t.Fatal(err)
	}
	l := newLearner(untrained(dice).Reader)
	for _, r := range records[5:] {
		l.study(r.Game, dice, nil)
		l.step(0.01, 0)
	}
	var gain average
	for _, r := range records[:5] {
		nats, guesses := l.study(r.Game, dice, nil)
		gain.add(nats / float64(max(guesses, 1)))
	}
	if t.Log(gain.mean()); gain.mean() < 0.15 {
		t.Errorf("it gains %.2f nats a rank", gain.mean())
	}
}

func TestTheBetterActionDoesBetter(t *testing.T) {
	_, mistakes, err := review([]string{"random", "easy", "counter"}, 12, 1)
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := gains(mistakes, rand.New(rand.NewPCG(1, 1)), sitHard); !(got.mean() > 0) {
		t.Errorf("%.0f better actions gained %.2f ± %.2f sets", got.n, got.mean(), got.margin())
	}
}
