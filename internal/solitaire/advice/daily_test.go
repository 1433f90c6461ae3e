package advice

import (
	"hash/crc32"
	"strings"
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

func TestKeptWinsAreOffered(t *testing.T) {
	for line := range strings.Lines(keptWins) {
		fields := strings.Fields(line)
		variant, _ := solitaire.ParseVariant(fields[0])
		number, _ := solitaire.ParseNumber(fields[1])
		g := solitaire.Start(variant, number)
		play(t, g, Outlook(g).Moves[:20]...)
		if play(t, g, Outlook(g).Moves...); g.Status() != solitaire.Won {
			t.Errorf("%v %v is not won", variant, number)
		}
	}
}
