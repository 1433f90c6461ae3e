package advice

import (
	"hash/crc32"
	"testing"

	"diplomat/solitaire"
)

func TestADateKeepsItsDeal(t *testing.T) {
	// The lines up to 2036. Later years go after them.
	const released, checksum = 17149, 0x4821d410
	if got := crc32.ChecksumIEEE([]byte(skips[:released])); got != checksum {
		t.Errorf("released lines of daily.txt changed: checksum %#x", got)
	}
	for _, c := range []struct {
		game             solitaire.Variant
		year, month, day int
		deal             string
		winnable         bool
	}{
		{solitaire.Diplomat, 2026, 1, 1, "202601010", true},
		{solitaire.Congress, 2026, 1, 21, "202601211", true},
		{solitaire.Congress, 2099, 12, 31, "209912310", false},
	} {
		if deal, winnable := Daily(c.game, c.year, c.month, c.day); deal.String() != c.deal || winnable != c.winnable {
			t.Errorf("got %v, %v for %+v", deal, winnable, c)
		}
	}
}

// The benchmark tries every date. These are a sample, and four that need more than a glance.
func TestTheSearchWinsDailyDeals(t *testing.T) {
	type date struct {
		game             solitaire.Variant
		year, month, day int
	}
	dates := []date{
		{solitaire.FortyAndEight, 2026, 6, 11},
		{solitaire.FortyAndEight, 2028, 4, 24},
		{solitaire.FortyAndEight, 2031, 9, 27},
		{solitaire.Congress, 2033, 7, 24},
	}
	for year := FirstDailyYear; year <= LastDailyYear; year++ {
		for _, v := range solitaire.Variants() {
			dates = append(dates, date{v, year, 1 + year%12, 1 + year%28})
		}
	}
	for _, d := range dates {
		deal, _ := Daily(d.game, d.year, d.month, d.day)
		g := solitaire.Start(d.game, deal)
		if play(t, g, Outlook(g).Moves...); g.Status() != solitaire.Won {
			t.Errorf("%v %v is not won", d.game, deal)
		}
	}
}
