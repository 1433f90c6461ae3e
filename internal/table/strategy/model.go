package strategy

import (
	_ "embed"
	"sync"

	"diplomat/internal/table/network"
	"diplomat/internal/table/tells"
)

// Model is all that the strong bots have learnt.
type Model struct {
	// Reader weighs a player's holdings by their tells.
	Reader network.Network
	// Policy scores an attempt by its [Attempt.Inputs].
	Policy network.Network
	Race   Race
}

//go:embed learnt.bin
var learnt []byte

// Learnt returns the model that `make bots` last fitted. The caller must not change it.
var Learnt = sync.OnceValue(func() *Model { return Decode(learnt) })

// The steps to which weights are rounded. The reader's is coarse because it is most of the file.
const readerStep, fineStep = 1.0 / 16, 1.0 / 256

// Encode returns the model as learnt.bin holds it.
func (m *Model) Encode() []byte {
	var race network.Layer
	copy(race[:], m.Race[:])
	return network.Network{race}.Append(m.Policy.Append(m.Reader.Append(nil, readerStep), fineStep), fineStep)
}

// Decode reads what [Model.Encode] wrote.
func Decode(data []byte) *Model {
	m := new(Model)
	m.Reader, data = network.Decode(data, tells.Rows, readerStep)
	m.Policy, data = network.Decode(data, 1+AttemptInputs, fineStep)
	race, _ := network.Decode(data, 1, fineStep)
	copy(m.Race[:], race[0][:])
	return m
}
