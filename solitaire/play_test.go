package solitaire_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"diplomat/card"
	"diplomat/internal/solitaire/engine/testgames"
	"diplomat/solitaire"
)

func Example() {
	g := solitaire.Start(solitaire.Diplomat, solitaire.NumberOf(1))
	fmt.Println(solitaire.JoinMoves(g.Legal()))

	moves, _ := solitaire.ParseMoves("1-f 2-3")
	fmt.Println(g.Play(moves[0]), g.Home())
	fmt.Println(g.Play(moves[1]))
	// Output:
	// d 1-f 1-3 2-6 4-f 4-3 6-5 6-8 7-6
	// <nil> 1
	// the 7 of clubs cannot go on the 2 of hearts: piles build down by one rank
}

func TestRandomPlayKeepsEveryCardAndReadsBack(t *testing.T) {
	for _, v := range solitaire.Variants() {
		for seed := range uint64(5) {
			var views []solitaire.View
			g := testgames.Wander(v, seed, 400, func(g *solitaire.Game, _ solitaire.Move) { views = append(views, g.View()) })
			for i, view := range views {
				checkEveryCardTwice(t, view)
				if i%20 == 0 && !reflect.DeepEqual(g.After(i).View(), view) {
					t.Fatalf("%v %d: undoing to move %d gives another position", v, seed, i)
				}
			}
			if again, err := solitaire.ParseRecord(g.Record()); err != nil || !reflect.DeepEqual(again.View(), g.View()) {
				t.Fatalf("%v %d: the record does not read back: %v", v, seed, err)
			}
		}
	}
}

func checkEveryCardTwice(t *testing.T, view solitaire.View) {
	t.Helper()
	var copies [52]int
	for _, c := range slices.Concat(append(view.Piles[:], view.Waste, view.Stock)...) {
		copies[c]++
	}
	for c := range card.Deck.All() {
		for _, top := range view.Foundations[c.Suit()] {
			if top >= c.Rank() {
				copies[c]++
			}
		}
		if copies[c] != 2 {
			t.Fatalf("%v is there %d times", c, copies[c])
		}
	}
}

func TestTheViewHidesTheOrderOfTheStock(t *testing.T) {
	layout := solitaire.Deal(solitaire.Diplomat, solitaire.NumberOf(5))
	first, _ := solitaire.NewGame(layout)
	slices.Reverse(layout.Stock)
	second, _ := solitaire.NewGame(layout)
	if !reflect.DeepEqual(first.View(), second.View()) || slices.Equal(first.Peek(), second.Peek()) {
		t.Error("two orders of one stock must look alike, and differ only to Peek")
	}
}

func sampleRecord(t testing.TB) string {
	text, err := os.ReadFile("testdata/record-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheFirstRecordFormatStillOpens(t *testing.T) {
	g, err := solitaire.ParseRecord(sampleRecord(t))
	if err != nil || g.Status() != solitaire.Won {
		t.Fatalf("the sample is not a won game: %v", err)
	}
}

func TestRecordsAsPeopleSaveThem(t *testing.T) {
	clean := sampleRecord(t)
	want, _ := solitaire.ParseRecord(clean)
	layout, moves, _ := strings.Cut(clean, "\n")
	for name, text := range map[string]string{
		"windows":  "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"capitals": strings.ToUpper(clean),
		"small":    strings.ToLower(clean),
		"spaces":   strings.NewReplacer(",", " ,  ", "/", " / ", " ", " \t").Replace(clean),
		"symbols":  strings.NewReplacer("T", "10", "H", "♥", "S", "♠\ufe0f").Replace(layout) + "\n" + moves,
		"dashes":   layout + "\n" + strings.ReplaceAll(moves, "-", " – "),
		"comments": "# mine\n\n" + strings.ReplaceAll(clean, "\n", " # good\n\n"),
	} {
		if got, err := solitaire.ParseRecord(text); err != nil || got.Record() != want.Record() {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBadRecordsNameTheLineAndCause(t *testing.T) {
	layout := solitaire.Deal(solitaire.Diplomat, solitaire.NumberOf(1)).String()
	for text, want := range map[string]string{
		"# nothing":                            "the record is empty",
		"diplomat 1":                           "line 1: a layout has 4 parts",
		"klondike" + layout[8:]:                `line 1: "klondike" is not a game`,
		"congress" + layout[8:]:                "line 1: pile 1 has 4 cards, but congress deals 1",
		strings.Replace(layout, "/", ",", 1):   "line 1: a layout has 8 piles, and this has 7",
		strings.Replace(layout, "3D", "3H", 1): "line 1: a layout has each card twice, but this has 3D 1 time and 3H 3 times",
		strings.Replace(layout, "3D", "3X", 1): `line 1: "3X" is not a card`,
		layout + "\n\nd 9-1":                   `line 3: "9-1" is not a move`,
		layout + "\nd\nd 2-3":                  "line 3: move 3 (2-3) is illegal: the 7 of clubs cannot go on",
	} {
		if _, err := solitaire.ParseRecord(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzRecord(f *testing.F) {
	f.Add(sampleRecord(f))
	f.Add(solitaire.Deal(solitaire.Congress, solitaire.NumberOf(1)).String() + "\nd d d w-f")
	f.Fuzz(func(t *testing.T, text string) {
		g, err := solitaire.ParseRecord(text)
		if err != nil {
			return
		}
		checkEveryCardTwice(t, g.View())
		if again, err := solitaire.ParseRecord(g.Record()); err != nil || again.Record() != g.Record() {
			t.Fatalf("does not read back: %v", err)
		}
	})
}

func FuzzLayouts(f *testing.F) {
	f.Add(solitaire.Deal(solitaire.FortyAndEight, solitaire.NumberOf(2)).String())
	f.Fuzz(func(t *testing.T, text string) {
		layouts, _ := solitaire.ParseLayouts(text)
		for _, l := range layouts {
			if again, err := solitaire.ParseLayouts(l.String()); err != nil || !reflect.DeepEqual(again[0], l) {
				t.Fatalf("%v does not read back: %v", l, err)
			}
		}
	})
}

func FuzzMoves(f *testing.F) {
	f.Add("d r 2-7 W-3 w-f fh7-4 f♠10–1")
	f.Fuzz(func(t *testing.T, text string) {
		moves, _ := solitaire.ParseMoves(text)
		if again, err := solitaire.ParseMoves(solitaire.JoinMoves(moves)); err != nil || !slices.Equal(again, moves) {
			t.Fatalf("%v reads back as %v, %v", moves, again, err)
		}
	})
}
