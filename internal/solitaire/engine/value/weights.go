package value

import (
	_ "embed" // for the weights
	"sync"

	"diplomat/solitaire"
)

// An embed.FS would bring the formatting of times into the page's download.
var (
	//go:embed weights/diplomat.bin
	diplomat []byte
	//go:embed weights/rows-of-four.bin
	rowsOfFour []byte
	//go:embed weights/forty-and-eight.bin
	fortyAndEight []byte
	//go:embed weights/congress.bin
	congress []byte
	//go:embed weights/diplomat-length.bin
	diplomatLength []byte
	//go:embed weights/forty-and-eight-length.bin
	fortyAndEightLength []byte
	//go:embed weights/congress-length.bin
	congressLength []byte
)

type shipped struct {
	file []byte
	once sync.Once
	net  *Net
}

var (
	chanceNets = [...]shipped{
		solitaire.Diplomat: {file: diplomat}, solitaire.RowsOfFour: {file: rowsOfFour},
		solitaire.FortyAndEight: {file: fortyAndEight}, solitaire.Congress: {file: congress},
	}
	// Rows of Four is played for length as Diplomat.
	lengthNets = [...]shipped{
		solitaire.Diplomat: {file: diplomatLength}, solitaire.FortyAndEight: {file: fortyAndEightLength}, solitaire.Congress: {file: congressLength},
	}
)

// Fitted returns a game's network for the log-odds of winning.
func Fitted(v solitaire.Variant) *Net { return chanceNets[v].load() }

// Move is the score of one move in a network for length.
const Move = Unit / 8

// FittedLength returns a game's network for the length of the rest of a game:
// the moves that it will take beyond drawing the stock and sending each card home.
func FittedLength(v solitaire.Variant) *Net { return lengthNets[v].load() }

func (s *shipped) load() *Net {
	s.once.Do(func() {
		var w Weights
		if err := w.Decode(s.file); err != nil {
			panic(err) // the build is broken, which the tests catch
		}
		s.net = new(Net)
		s.net.Set(&w)
	})
	return s.net
}
