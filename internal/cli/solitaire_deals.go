package cli

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"diplomat/solitaire"
)

type dealFlags struct {
	Game string `default:"diplomat" help:"The game of numbered deals: diplomat, rows-of-four, forty-and-eight or congress."`
	Jobs int    `default:"1" help:"Threads to use."`
	JSON bool   `help:"Print a line of JSON for each deal (deal always prints layout lines)."`
}

// gameList is the games that a DEALS argument names. A range is dealt as it is
// read, since it may be too long to hold.
type gameList struct {
	all   iter.Seq[*solitaire.Game]
	count int
}

func listOf(games ...*solitaire.Game) gameList { return gameList{slices.Values(games), len(games)} }

const mostJobs = 1024

var (
	numberOrRange = regexp.MustCompile(`(?i)^\s*(#?(?:ms)?\d[\d,. ]*?)\s*(?:[-–]\s*(#?(?:ms)?\d[\d,. ]*))?$`)
	errNoLayouts  = errors.New("the input has no layouts")
)

func (f dealFlags) open(ctx context.Context, c *console, deals string) (gameList, error) {
	variant, err := solitaire.ParseVariant(f.Game)
	if err != nil {
		return gameList{}, refuse(err)
	}
	if match := numberOrRange.FindStringSubmatch(width.Fold.String(deals)); match != nil {
		list, err := dealRange(variant, match[1], match[2])
		return list, refuse(err)
	}
	text, err := c.readUpTo(ctx, deals, largestLayouts)
	if errors.Is(err, os.ErrNotExist) {
		return gameList{}, refuse(fmt.Errorf("%q is not a deal number, a range such as 1-100, or a file", deals))
	}
	if err != nil {
		return gameList{}, err
	}
	layouts, err := solitaire.ParseLayouts(text)
	if err != nil {
		if _, notRecord := solitaire.ParseRecord(text); notRecord == nil {
			err = errors.New("this is a record, with moves after its layout: solve and autoplay go on from its end with --from RECORD")
		}
		return gameList{}, refuse(explainResults(text, err))
	}
	if len(layouts) == 0 {
		return gameList{}, refuse(errNoLayouts)
	}
	games := make([]*solitaire.Game, len(layouts))
	for i, l := range layouts {
		if games[i], err = solitaire.NewGame(l); err != nil {
			return gameList{}, refuse(err)
		}
	}
	return listOf(games...), nil
}

var resultLine = regexp.MustCompile(`^\s*(\S+ \S+: (won|lost|unknown) |\{"game":)`)

// explainResults replaces a reader's error if what it was given is the output of solve or autoplay.
func explainResults(text string, err error) error {
	if resultLine.MatchString(text) {
		return errors.New("this is a result, not a layout or a record: give solve or autoplay --record to print a record")
	}
	return err
}

func dealRange(variant solitaire.Variant, from, to string) (gameList, error) {
	if strings.TrimSpace(to) == "" {
		to = from
	}
	var ends [2]big.Int
	for i, text := range []string{from, to} {
		number, err := solitaire.ParseNumber(text)
		if err != nil {
			return gameList{}, err
		}
		ends[i].SetString(number.String(), 10)
	}
	first, last := &ends[0], &ends[1]
	span := new(big.Int).Sub(last, first)
	if span.Sign() < 0 {
		return gameList{}, fmt.Errorf("the range %v-%v runs backwards", first, last)
	}
	list := gameList{count: math.MaxInt32}
	if span.BitLen() < 31 {
		list.count = int(span.Int64()) + 1
	}
	list.all = func(yield func(*solitaire.Game) bool) {
		for n := new(big.Int).Set(first); n.Cmp(last) <= 0; n.Add(n, big.NewInt(1)) {
			number, _ := solitaire.ParseNumber(n.String()) // it lies between two that parsed
			if !yield(solitaire.Start(variant, number)) {
				return
			}
		}
	}
	return list, nil
}
