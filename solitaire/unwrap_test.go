package solitaire_test

import (
	"slices"
	"strings"
	"testing"

	"diplomat/solitaire"
)

func wrapped(text string, width int) string {
	var lines []string
	for line := range slices.Chunk([]byte(text), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "\n")
}

func TestRecordsReadAsPeopleBringThem(t *testing.T) {
	layout := solitaire.Deal(solitaire.Diplomat, solitaire.NumberOf(41)).String()
	want := layout + "\nd d\n"
	texts := []string{layout + "\nd_d", layout + "\nd d.", layout + ".\nd, d", strings.ReplaceAll(layout, " ", "\n") + "\nd d"}
	for width := 13; width < len(layout); width++ {
		texts = append(texts, wrapped(layout, width)+"\nd d", wrapped(strings.ReplaceAll(layout, "T", "10"), width)+"\nd\nd")
	}
	for _, text := range texts {
		if g, err := solitaire.ParseRecord(text); err != nil || g.Record() != want {
			t.Fatalf("%s\nis not read: %v", text, err)
		}
	}
	if g, err := solitaire.ParseRecord(layout + "\n5-f 4-\n8"); err != nil || solitaire.JoinMoves(g.Moves()) != "5-f 4-8" {
		t.Errorf("a move wrapped at its dash is not read: %v", err)
	}
	congress := solitaire.Deal(solitaire.Congress, solitaire.NumberOf(2)).String()
	if both, err := solitaire.ParseLayouts(wrapped(layout, 72) + "\n" + wrapped(congress, 20)); err != nil || len(both) != 2 {
		t.Errorf("two wrapped layouts gave %d: %v", len(both), err)
	}
}
