package protocol

import (
	"diplomat/internal/message"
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
	MaxSlowClock = 7 * 24 * 3600
	MaxQuestions = 1000
	MaxStatuses  = 30
)

// Decks gives the ranks of each preset.
var Decks = struct {
	All     table.Ranks `json:"all"`
	Numbers table.Ranks `json:"numbers"`
	Even    table.Ranks `json:"even"`
	Odd     table.Ranks `json:"odd"`
	Faces   table.Ranks `json:"faces"`
}{table.AllRanks, table.NumberRanks, table.EvenRanks, table.OddRanks, table.FaceRanks}

// SlowKeptDays is the least time for which a slow game that waits on no clock is kept.
const SlowKeptDays = 366

// GuestName is the name of someone who gave none. Pages put it into words, as they do "#2" for "Player 2".
const GuestName = message.Guest

// Phrases are all that can be said at an open table. Logs store their kinds, which must therefore never change.
var Phrases = []message.Message{
	message.New("chat.hello"), message.New("chat.goodLuck"), message.New("chat.niceOne"), message.New("chat.oops"),
	message.New("chat.thanks"), message.New("chat.goodGame"), message.New("chat.anotherGame"), message.New("chat.goodbye"),
}
