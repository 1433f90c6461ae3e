package value

import (
	"embed"
	"errors"
	"sync"

	"diplomat/solitaire"
)

//go:embed weights
var files embed.FS

// FileName returns the name of a network's file in the weights folder.
func FileName(v solitaire.Variant, peeks bool) string {
	if peeks {
		return v.String() + ".solver.bin"
	}
	return v.String() + ".coach.bin"
}

var fitted [4][2]struct {
	once sync.Once
	net  *Net
}

// Fitted returns the network that ships for a game's solver, which peeks, or
// for its coach.
func Fitted(v solitaire.Variant, peeks bool) *Net {
	entry := &fitted[v][0]
	if peeks {
		entry = &fitted[v][1]
	}
	entry.once.Do(func() {
		var w Weights
		data, err := files.ReadFile("weights/" + FileName(v, peeks))
		if err = errors.Join(err, w.Decode(data)); err != nil {
			panic(err) // the build is broken, which the tests catch
		}
		entry.net = &Net{Peeks: peeks}
		entry.net.Set(&w)
	})
	return entry.net
}

// Encode writes each row's weights as one signed byte, and each output's as two.
func (w *Weights) Encode() []byte {
	var data []byte
	for _, row := range w.Rows {
		for _, weight := range row {
			data = append(data, byte(weight))
		}
	}
	for _, output := range w.Outputs {
		for _, weight := range output {
			data = append(data, byte(weight), byte(weight>>8))
		}
	}
	return data
}

// Decode reads what Encode writes.
func (w *Weights) Decode(data []byte) error {
	if len(data) != Features*Hidden+2*Phases*(Hidden+1) {
		return errors.New("the weights were fitted for other features")
	}
	for f := range w.Rows {
		for unit := range w.Rows[f] {
			w.Rows[f][unit], data = int16(int8(data[0])), data[1:]
		}
	}
	for phase := range w.Outputs {
		for unit := range w.Outputs[phase] {
			w.Outputs[phase][unit], data = int16(data[0])|int16(data[1])<<8, data[2:]
		}
	}
	return nil
}
