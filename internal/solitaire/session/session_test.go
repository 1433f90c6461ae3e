package session

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"diplomat/card"
	"diplomat/solitaire"
)

// arranged deals Diplomat with the given piles, and with drawn on top of the stock.
func arranged(t *testing.T, piles, drawn, moves string) *Session {
	t.Helper()
	used, err := card.ParseList(strings.ReplaceAll(piles, "/", ",") + "," + drawn)
	if err != nil {
		t.Fatal(err)
	}
	stock := slices.Clone(used[32:])
	for range 2 {
		for c := range card.Deck.All() {
			if i := slices.Index(used, c); i >= 0 {
				used = slices.Delete(used, i, i+1)
			} else {
				stock = append(stock, c)
			}
		}
	}
	s, err := OpenRecord("diplomat - " + piles + " " + card.Join(stock) + "\n" + moves)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Piles 1 and 2 go home whole, and pile 3 is a run.
const lesson = "4C,3C,2C,AC/4D,3D,2D,AD/9H,8S,7H,6S/KC,KD,KH,TC/QC,QD,AH,9C/JC,JD,JH,TD/KS,QH,QS,7C/KS,JS,5C,5D"

const twoSpaces = "1-f 1-f 1-f 1-f 2-f 2-f 2-f 2-f"

func lastStep(s *Session) string {
	steps, done := s.History()
	return steps[done-1]
}

func TestActions(t *testing.T) {
	const best = Slot(-1)
	for _, test := range []struct {
		name, before string
		auto         Auto
		grip         Grip
		to           Slot
		want         string // the step, or the refusal
	}{
		{"a tap prefers a foundation", "", AutoOff, Grip{0, 1}, best, "1-f"},
		{"a tap prefers a card to a space", twoSpaces, AutoOff, Grip{4, 1}, best, "5-6"},
		{"a second tap finds the other card", twoSpaces + " 5-6", AutoOff, Grip{5, 1}, best, "6-4"},
		{"a tap falls back on a space", twoSpaces, AutoOff, Grip{3, 1}, best, "4-1"},
		{"a tap with no place", "", AutoOff, Grip{3, 1}, best, "the 10 of clubs has nowhere to go: it needs any jack or a space"},
		{"a covered card", "", AutoOff, Grip{3, 2}, 0, "the king of hearts is covered: move the 10 of clubs first"},
		{"the wrong rank", "", AutoOff, Grip{3, 1}, 2, "the 10 of clubs cannot go on the 6 of spades: piles build down by one rank"},
		{"safe takes only what nothing needs", "", AutoSafe, Grip{4, 1}, 3, "5-4 1-f 2-f 5-f"},
		{"all takes everything", "", AutoAll, Grip{4, 1}, 3, "5-4 1-f 1-f 1-f 1-f 2-f 2-f 2-f 2-f 5-f 8-f 8-f"},
		{"a run of four through two spaces", twoSpaces, AutoOff, Grip{2, 4}, 3, "3-2 3-1 2-1 3-2 3-4 2-4 1-2 1-4 2-4"},
		{"as much of a run as fits", twoSpaces, AutoOff, Grip{2, 0}, 4, "3-1 3-2 3-5 2-5 1-5"},
		{"too few spaces", twoSpaces, AutoOff, Grip{2, 3}, 0, "cards move one at a time, so a run of 3 needs 2 spare empty piles, and you have 1"},
		{"a run that does not fit", twoSpaces, AutoOff, Grip{2, 2}, 3, "a run from the 7 of hearts cannot go on the 10 of clubs"},
		{"a card comes back to a space", twoSpaces, AutoOff, Grip{FirstFoundation, 1}, 1, "fc4-2"},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := arranged(t, lesson, "", test.before)
			s.Auto = test.auto
			before := s.Game().Record()
			var err error
			if test.to == best {
				_, err = s.Tap(test.grip)
			} else {
				_, err = s.Move(test.grip, test.to)
			}
			if err != nil {
				if err.Error() != test.want || s.Game().Record() != before {
					t.Errorf("refused with %q, want %q and no change", err, test.want)
				}
			} else if got := lastStep(s); got != test.want {
				t.Errorf("played %q, want %q", got, test.want)
			}
		})
	}
}

func TestTakenBackCardStaysDown(t *testing.T) {
	s := arranged(t, lesson, "KH,KD,KC", "1-f 1-f 1-f 1-f")
	s.Auto = AutoAll
	if _, err := s.Move(Grip{FirstFoundation, 1}, 0); err != nil {
		t.Fatal(err)
	}
	steps, done := s.History()
	s, err := Restore(s.Game().Layout().String(), steps, done)
	if err != nil {
		t.Fatal(err)
	}
	s.Auto = AutoAll
	if _, err := s.Draw(); err != nil {
		t.Fatal(err)
	}
	if got := card.Join(s.Frame().Cards[0]); got != "4C" {
		t.Fatalf("pile 1 holds %q, want the 4C that was taken back", got)
	}
	if _, err := s.Tap(Grip{0, 1}); err != nil || lastStep(s) != "1-f 8-f" {
		t.Errorf("sending it home by hand played %q, %v", lastStep(s), err)
	}
}

func TestRewindSplitsAStep(t *testing.T) {
	s := arranged(t, lesson, "", "d")
	s.Auto = AutoSafe
	if _, err := s.Move(Grip{4, 1}, 3); err != nil {
		t.Fatal(err)
	}
	s.Rewind(3)
	steps, done := s.History()
	if want := []string{"d", "5-4 1-f", restMark + "2-f 5-f w-f"}; done != 2 || !slices.Equal(steps, want) {
		t.Errorf("got %q with %d done, want %q with 2", steps, done, want)
	}
}

func TestSpacesCarryTheLongestRunInLegalMoves(t *testing.T) {
	for count := 1; count <= 13; count++ {
		spaces := []solitaire.Place{2, 3, 4, 5}
		for len(spaces) > 0 && count <= 1<<(len(spaces)-1) {
			spaces = spaces[1:]
		}
		var piles [solitaire.Piles][]int
		for rank := count; rank > 0; rank-- {
			piles[0] = append(piles[0], rank)
		}
		for _, m := range carry(count, 0, 1, spaces) {
			from, to := &piles[m.From], &piles[m.To]
			moved := (*from)[len(*from)-1]
			if len(*to) > 0 && (*to)[len(*to)-1] != moved+1 {
				t.Fatalf("run of %d: %d goes on %v", count, moved, *to)
			}
			*from, *to = (*from)[:len(*from)-1], append(*to, moved)
		}
		if len(piles[1]) != count {
			t.Errorf("run of %d ends as %v", count, piles)
		}
	}
}

// Random play in every game shows that each legal move can be made by gripping,
// that one undo takes back a whole action, and that saves read back.
func TestRandomPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		variant := rapid.SampledFrom(solitaire.Variants()).Draw(t, "variant")
		s, _ := open(solitaire.Start(variant, solitaire.NumberOf(rapid.Uint64Range(1, 99999).Draw(t, "deal"))))
		s.Auto = rapid.SampledFrom([]Auto{AutoOff, AutoSafe, AutoAll}).Draw(t, "auto")
		for range rapid.IntRange(1, 120).Draw(t, "length") {
			before, legal := s.Game(), s.Game().Legal()
			if len(legal) == 0 {
				break
			}
			m := rapid.SampledFrom(legal).Draw(t, "move")
			outcome, err := byGripping(s, m)
			if err != nil || s.Game().Moves()[len(before.Moves())] != m {
				t.Fatalf("%v cannot be made by gripping: %v", m, err)
			}
			after := s.Game()
			if len(outcome.Frames) != len(after.Moves())-len(before.Moves()) || outcome.Said.IsZero() {
				t.Fatalf("%v gave %d frames and the words %q", m, len(outcome.Frames), outcome.Said)
			}
			if _, err := s.Undo(); err != nil || s.Game().Record() != before.Record() {
				t.Fatalf("one undo did not take back %v: %v", m, err)
			}
			if _, err := s.Redo(); err != nil || s.Game().Record() != after.Record() {
				t.Fatalf("redo did not bring back %v: %v", m, err)
			}
		}
		_, _ = s.Undo()
		steps, done := s.History()
		restored, err := Restore(s.Game().Layout().String(), steps, done)
		if err != nil || restored.Game().Record() != s.Game().Record() || len(restored.steps) != len(steps) {
			t.Fatalf("the save does not read back: %v", err)
		}
	})
}

func byGripping(s *Session, m solitaire.Move) (Outcome, error) {
	from, to := Locate(s.Game(), m)
	if from == Stock || to == Stock {
		return s.Draw()
	}
	if targets, err := s.Targets(Grip{from, 1}); !slices.Contains(targets, to) {
		return Outcome{}, errors.Join(errors.New("its target is not offered"), err)
	}
	return s.Move(Grip{from, 1}, to)
}

func TestMislabelledLayoutHasNoNumber(t *testing.T) {
	layout := solitaire.Deal(solitaire.Diplomat, solitaire.NumberOf(7)).String()
	for text, want := range map[string]string{layout: "7", strings.Replace(layout, " 7 ", " 8 ", 1): ""} {
		if s, err := OpenRecord(text); err != nil || s.Deal() != want {
			t.Errorf("%.12s: want the deal %q, got error %v", text, want, err)
		}
	}
}

func TestLongestRecord(t *testing.T) {
	record := arranged(t, lesson, "", twoSpaces).Game().Record() + "3-1 1-3 "
	record += strings.Repeat("3-1 1-3 ", (MostMoves-10)/2)
	if _, err := OpenRecord(record); err != nil {
		t.Error(err)
	}
	if _, err := OpenRecord(record + "d"); err == nil || !strings.Contains(err.Error(), "10000 moves") {
		t.Errorf("a longer record gave %v", err)
	}
}

func FuzzDateAgreesWithPackageTime(f *testing.F) {
	for _, date := range []string{"2028-02-29", "2027-02-29", "2100-02-29", "2027-13-01", "2027-00-10", "2027-+1-01", "today"} {
		f.Add(date)
	}
	f.Fuzz(func(t *testing.T, date string) {
		want, err := time.Parse(time.DateOnly, date)
		year, month, day, ok := parseDate(date)
		if ok != (err == nil) || ok && !want.Equal(time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)) {
			t.Errorf("%q read as %d-%d-%d, %v", date, year, month, day, ok)
		}
	})
}

func FuzzRestore(f *testing.F) {
	f.Add(solitaire.Deal(solitaire.Diplomat, solitaire.NumberOf(1)).String(), "1-f 4-f;d;2-6", 2, 5, 1, 3)
	f.Add(solitaire.Deal(solitaire.Congress, solitaire.NumberOf(2)).String(), "d;;d", 3, 16, 0, 9)
	f.Fuzz(func(t *testing.T, layout, steps string, done, slot, count, to int) {
		s, err := Restore(layout, strings.Split(steps, ";"), done)
		if err != nil {
			return
		}
		s.Auto = AutoAll
		_, _ = s.Undo()
		_, _ = s.Redo()
		_, _ = s.Move(Grip{Slot(slot), count}, Slot(to))
		_, _ = s.Tap(Grip{Slot(slot), count})
		s.Rewind(count)
		frame := s.Frame()
		if cards := len(slices.Concat(frame.Cards[:]...)) + frame.Stock; cards != solitaire.Cards || s.Last() > Stock {
			t.Errorf("the board has %d cards", cards)
		}
	})
}
