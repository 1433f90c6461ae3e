package protocol

import (
	"diplomat/internal/table/formula"
	"diplomat/table"
)

// The limits on what a client may send. Texts are in characters.
const (
	MinPlayers   = table.MinPlayers
	MaxPlayers   = table.MaxPlayers
	MaxName      = 24
	MaxChat      = 300
	MaxQuestion  = formula.MaxLength
	MaxClock     = 3600
	MaxQuestions = 1000
	MaxStatuses  = 30
)

// Decks gives the ranks of each preset.
var Decks = struct {
	All   table.Ranks `json:"all"`
	Even  table.Ranks `json:"even"`
	Odd   table.Ranks `json:"odd"`
	Faces table.Ranks `json:"faces"`
}{table.AllRanks, table.EvenRanks, table.OddRanks, table.FaceRanks}
