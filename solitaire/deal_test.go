package solitaire_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"diplomat/solitaire"
)

// The numbers cover both generators, their border, and one, two and three words of seed.
func TestDealNumbersNeverChange(t *testing.T) {
	for number, want := range map[string]string{
		"1":                    "0ba253f9de3ccc2d",
		"617":                  "30ddc2029b7536d6",
		"31999":                "1b346a8ae18577b0",
		"32000":                "101cd4cd011bc6b9",
		"4294967295":           "a169d883d949fdf1",
		"4294967296":           "98a402c7dfba175b",
		"18446744073709551616": "4c7223f356f00bbb",
		"58213904761538290417": "6de45aff7f58dead",
	} {
		n, err := solitaire.ParseNumber(number)
		if err != nil {
			t.Fatal(err)
		}
		hash := sha256.New()
		for _, v := range solitaire.Variants() {
			fmt.Fprintln(hash, solitaire.Deal(v, n))
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)[:8]); got != want {
			t.Errorf("the layouts of deal %s hash to %s, want %s", number, got, want)
		}
	}
}

func TestTypedNumbers(t *testing.T) {
	for typed, want := range map[string]string{
		"#1":                          "1",
		" 1,000,000 ":                 "1000000",
		"007":                         "7",
		"1.234-567 890":               "1234567890",
		"10000000000":                 "10000000000",
		"100 000 000 000 000 000 000": "100000000000000000000",
		"100000000000000000001":       "they run from 1 to 10^20",
		"0":                           "they run from 1 to 10^20",
		"":                            "they run from 1 to 10^20",
		"#ms617":                      "617",
		"MS 617.":                     "617",
		"12345-67890":                 "1234567890",
		"ms32000":                     "only deals under 32000 have an ms label",
		"1,2,3":                       "grouped in threes or fives",
		"1 2 3":                       "grouped in threes or fives",
		"1.5":                         "grouped in threes or fives",
		"1234,567":                    "grouped in threes or fives",
		"12a":                         "write it in digits",
	} {
		n, err := solitaire.ParseNumber(typed)
		if err == nil && n.String() != want || err != nil && (!strings.HasSuffix(err.Error(), want) || len(want) < 12) {
			t.Errorf("ParseNumber(%q) = %v, %v; want %s", typed, n, err, want)
		}
	}
}

func FuzzNumber(f *testing.F) {
	f.Add("#58,213,904,761,538,290,417")
	f.Fuzz(func(t *testing.T, text string) {
		n, err := solitaire.ParseNumber(text)
		if err != nil {
			return
		}
		if again, err := solitaire.ParseNumber(n.String()); err != nil || again != n {
			t.Fatalf("%v reads back as %v, %v", n, again, err)
		}
		if _, err := solitaire.NewGame(solitaire.Deal(solitaire.Diplomat, n)); err != nil {
			t.Fatal(err)
		}
	})
}
