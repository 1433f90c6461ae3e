package protocol

import "diplomat/internal/table/tagged"

// Request is a value of one of the types in Requests. Its frame has its fields, its type and an id. Seats count from 1.
type Request any

// Requests names each type. docs/socket.md says who may make each request, and when.
var Requests = tagged.NewUnion(map[string]any{
	"hello":       Hello{},
	"ping":        Ping{},
	"sync":        Sync{},
	"read":        Read{},
	"notebook":    GetNotebook{},
	"proof":       GetProof{},
	"hint":        GetHint{},
	"join":        Join{},
	"joinNext":    JoinNext{},
	"leave":       Leave{},
	"rename":      Rename{},
	"chat":        Say{},
	"autoClaim":   SetAutoClaim{},
	"rematch":     Rematch{},
	"reopen":      Reopen{},
	"standIn":     CallStandIn{},
	"takeOver":    TakeOver{},
	"back":        Back{},
	"configure":   Configure{},
	"seats":       SetSeats{},
	"bot":         SetBot{},
	"aids":        SetAids{},
	"swap":        Swap{},
	"remove":      Remove{},
	"handOver":    HandOver{},
	"start":       Start{},
	"skip":        Skip{},
	"finishLater": FinishLater{},
	"ask":         Ask{},
	"lay":         Lay{},
	"claim":       Claim{},
	"pass":        Pass{},
})

// Hello is a socket's first frame.
type Hello struct {
	Version int `json:"version"`
	// From an earlier welcome, from making the room, or from a private link.
	Token string `json:"token,omitempty"`
}

// Ping tests the connection.
type Ping struct{}

// Sync asks for a state with reset.
type Sync struct{}

// Read asks how a question reads.
type Read struct {
	// A question in words, or a {formula}.
	Text string `json:"text"`
	// The language of the words. English if absent.
	Lang string `json:"lang,omitempty"`
	// The players by seat as the client shows them, so that the text may name one. The room's names if absent.
	Names []string `json:"names,omitempty"`
	// The player has tried to send this text, so the host counts it if it is not understood.
	Final bool `json:"final,omitempty"`
}

// GetNotebook asks for the odds of every card.
type GetNotebook struct{}

// GetProof asks why a seat is certain to have a card, or to lack it.
type GetProof struct {
	Card string `json:"card"`
	Seat int    `json:"seat"`
}

// GetHint asks what to do.
type GetHint struct{}

// Join takes a seat in the lobby.
type Join struct {
	Name string `json:"name"`
	// An open seat. If absent, the first, or else a new one.
	Seat int `json:"seat,omitempty"`
	// This client is an outside bot.
	Program bool `json:"program,omitempty"`
}

// JoinNext asks for a seat in the next game.
type JoinNext struct {
	Name string `json:"name"`
}

// Leave gives up a seat, or withdraws a JoinNext.
type Leave struct{}

// Rename changes the sender's name.
type Rename struct {
	Name string `json:"name"`
}

// Say adds a line to the chat.
type Say struct {
	Text string `json:"text,omitempty"`
	// In place of text: the kind of one of the set phrases.
	Phrase string `json:"phrase,omitempty"`
}

// SetAutoClaim says whether the room claims the sender's sets.
type SetAutoClaim struct {
	On bool `json:"on,omitempty"`
}

// Rematch deals again.
type Rematch struct{}

// Reopen goes back to the lobby.
type Reopen struct{}

// CallStandIn has a bot play for the idle seat.
type CallStandIn struct{}

// TakeOver makes the sender the host in place of the idle one.
type TakeOver struct{}

// Back takes back the sender's turns from a bot, and the room if it is theirs.
type Back struct{}

// Configure changes the room's settings.
type Configure struct {
	Settings *SettingsChange `json:"settings"`
}

// SetSeats changes the number of seats.
type SetSeats struct {
	Count int `json:"count"`
}

// SetBot seats a built-in bot.
type SetBot struct {
	Seat int `json:"seat"`
	// Its level, or none to open the seat.
	Bot string `json:"bot,omitempty"`
}

// SetAids gives one person a stronger aid than the room's.
type SetAids struct {
	Seat int `json:"seat"`
	// None takes it away.
	Aids Aids `json:"aids,omitempty"`
}

// Swap has two seats change places.
type Swap struct {
	Seat int `json:"seat"`
	With int `json:"with"`
}

// Remove takes a player out of the room for good.
type Remove struct {
	Seat int `json:"seat"`
}

// HandOver makes another person the host.
type HandOver struct {
	Seat int `json:"seat"`
}

// Start deals.
type Start struct {
	// Fills the open seats, which otherwise go.
	Bot string `json:"bot,omitempty"`
}

// Skip has the bots play without waiting, until it is a person's turn.
type Skip struct{}

// FinishLater turns a live game into a slow one.
type FinishLater struct {
	// Seconds for a turn, or none for no clock.
	Clock int `json:"clock,omitempty"`
}

// OnTurn is part of each of the four actions.
type OnTurn struct {
	// If set, refuse unless this is still the game's turnNumber.
	TurnNumber int `json:"turnNumber,omitempty"`
}

// Ask puts a question to a seat.
type Ask struct {
	Seat int `json:"seat"`
	// A question in words, or a {formula}.
	Text string `json:"text"`
	// The language of the words. English if absent.
	Lang string `json:"lang,omitempty"`
	OnTurn
}

// Lay requests a lay-out from a seat.
type Lay struct {
	Seat int `json:"seat"`
	// A code such as TH.
	Card string `json:"card"`
	OnTurn
}

// Claim takes a set.
type Claim struct {
	// One of A23456789TJQK.
	Rank string `json:"rank"`
	OnTurn
}

// Pass ends the turn.
type Pass struct {
	OnTurn
}
