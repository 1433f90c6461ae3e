package protocol

import "diplomat/internal/message"

// Game is the game in progress, or the one just finished.
type Game struct {
	// Counts this room's deals from 1.
	Number   int      `json:"number"`
	Dealer   int      `json:"dealer"`
	Position Position `json:"position"`
	// Events with a lower step must no longer be shown. Above 1 only with the memory aid.
	FirstStep int `json:"firstStep"`
	// How many more questions this turn allows.
	QuestionsLeft int `json:"questionsLeft"`
	// Milliseconds left in this turn. Absent when no clock runs.
	ClockMs int `json:"clockMs,omitempty"`
	// For a program: the hand that it was dealt, and the cards that the deal left on the table.
	Dealt    []string `json:"dealt,omitempty"`
	Leftover []string `json:"leftover,omitempty"`
	// Once over: the whole record, with the names in comments. It comes in one state, and again only with reset.
	Record string `json:"record,omitempty"`
	// Once over.
	Result *Result `json:"result,omitempty"`
}

// Result is a finished game. Later changes of seats and names leave it as it is.
type Result struct {
	// The game's number in its room.
	Number int `json:"number"`
	// The seat that you were dealt into, or 0.
	Seat int `json:"seat,omitempty"`
	// That seat, if the result is yours: you played most of its turns, and did not give it up. Else 0.
	You int `json:"you"`
	// By seat, in English. A bot that took over from a player is "Basil (for Ada)". A player who missed half their turns is "A bot (for Ada)", or if the clock passed them "Ada (away)".
	Names []string `json:"names"`
	// The same, for any language.
	Players []Player `json:"players"`
	// By seat: the level of a built-in bot, else empty.
	Bots    []string `json:"bots"`
	Sets    []int    `json:"sets"`
	Winners []int    `json:"winners"`
	// By seat: the running score after this game, of whoever finished it there.
	Scores []Score `json:"scores,omitempty"`
	// In milliseconds since 1970.
	Ended int64 `json:"ended"`
	// The room's, but with the aid that you had.
	Settings  Settings `json:"settings"`
	Practice  bool     `json:"practice,omitempty"`
	Tutorial  bool     `json:"tutorial,omitempty"`
	Strangers bool     `json:"strangers,omitempty"`
}

// Player is who finished a game in a seat.
type Player struct {
	Name string `json:"name"`
	// The player who gave the seat up to this bot.
	For string `json:"for,omitempty"`
	// They missed half their turns, which this took for them.
	Missed Agent `json:"missed,omitempty"`
}

// Score adds up a player's own results in a room.
type Score struct {
	Games int `json:"games,omitempty"`
	// Games won or shared.
	Wins      int `json:"wins"`
	TotalSets int `json:"totalSets"`
}

// Position is what lies where.
type Position struct {
	// How many events have happened.
	Step int `json:"step"`
	// Whose turn it is, or 0 once over.
	Turn int `json:"turn"`
	// Counts the game's turns from 1.
	TurnNumber int `json:"turnNumber"`
	// Seat n is hands[n-1].
	Hands []Hand      `json:"hands"`
	Table []TableCard `json:"table"`
	// Once over.
	Winners []int `json:"winners,omitempty"`
	// The game ended with ranks unclaimed.
	Stalemate bool `json:"stalemate,omitempty"`
}

// Hand is what one seat has.
type Hand struct {
	Size int `json:"size"`
	// Sorted. Present for your own hand, and for all once the game is over, unless empty.
	Cards []string `json:"cards,omitempty"`
	Sets  int      `json:"sets"`
	// The ranks of those sets, where you may see them.
	Ranks []string `json:"ranks,omitempty"`
}

// TableCard is a card that lies face up.
type TableCard struct {
	Card string `json:"card"`
	// Who laid it out, or 0 for a card left over from the deal.
	Owner int `json:"owner"`
}

// EventKind says what a player did.
type EventKind string

// The four actions.
const (
	Asked     EventKind = "ask"
	Requested EventKind = "lay"
	Claimed   EventKind = "claim"
	Passed    EventKind = "pass"
)

// Event is one action and its answer. Everyone sees the same events.
type Event struct {
	// Counts the game's events from 1.
	Step       int       `json:"step"`
	TurnNumber int       `json:"turnNumber"`
	Kind       EventKind `json:"kind"`
	Seat       int       `json:"seat"`
	// ask, lay: who was asked.
	To int `json:"to,omitempty"`
	// The names that seat and to had at the time. A seat may since have changed hands.
	Name   string `json:"name,omitempty"`
	ToName string `json:"toName,omitempty"`
	// ask, lay: the answer. Absent means no.
	Yes bool `json:"yes,omitempty"`
	// ask: the words as typed, and how they were read, in English.
	Text    string `json:"text,omitempty"`
	Reading string `json:"reading,omitempty"`
	// ask: the reading, for any language.
	Words *message.Message `json:"words,omitempty"`
	// ask: text is the asker's own. Otherwise it repeats the reading.
	Typed bool `json:"typed,omitempty"`
	// ask: where the reading names single cards.
	Cards []CardSpan `json:"cards,omitempty"`
	// ask: all that the answer said of the hand. Absent if counts of cards cannot say it.
	Facts []Fact `json:"facts,omitempty"`
	// lay.
	Card string `json:"card,omitempty"`
	// claim.
	Rank string `json:"rank,omitempty"`
	// The cards of the deck that the event is about, to light up and to filter by.
	About []string `json:"about,omitempty"`
	// Cards that went back to their owners because the event ended the turn.
	Returned []TableCard `json:"returned,omitempty"`
	EndsTurn bool        `json:"endsTurn,omitempty"`
	// Set when the player did not do this themselves.
	By Agent `json:"by,omitempty"`
	// The event in record notation.
	Line string `json:"line"`
}

// Fact says how many of some cards a hand had.
type Fact struct {
	Cards []string `json:"cards"`
	Least int      `json:"least"`
	Most  int      `json:"most"`
}

// Agent is what acted for a player.
type Agent string

// The agents.
const (
	ByClock     Agent = "clock"
	ByAutoClaim Agent = "autoClaim"
	ByStandIn   Agent = "standIn"
)
