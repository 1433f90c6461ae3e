package protocol

import "diplomat/internal/message"

// NewRoom is the body of POST /api/rooms. Its sender becomes the host, in seat 1 unless it is practice.
type NewRoom struct {
	Name     string          `json:"name"`
	Settings *SettingsChange `json:"settings,omitempty"`
	// Seats 2 and up: a bot's name, or "" for an open seat. Three open seats if absent.
	Bots []string `json:"bots,omitempty"`
	// Deal at once.
	Start bool `json:"start,omitempty"`
	// A record. It makes a tutorial: its deal is dealt at once, and the other seats play their turns from it.
	Script string `json:"script,omitempty"`
	// Plays a record's deal again, at once. Bots then gives the other seats in order, and is medium where it is silent.
	Practice *Practice `json:"practice,omitempty"`
	// For a game round one device, seats 2 and up: a person's name, or "" to leave that seat to bots.
	People []string `json:"people,omitempty"`
}

// Practice says where in a record to play on from.
type Practice struct {
	Record string `json:"record"`
	// The sender's seat.
	Seat int `json:"seat"`
	// How many of the record's actions stand. With none, the deal is played afresh.
	Step int `json:"step,omitempty"`
	// Who sat where. The seats take these names, cut to length, so that it is the same table.
	Names []string `json:"names,omitempty"`
}

// Ticket names a room and a seat in it. It answers NewRoom.
type Ticket struct {
	Room  string `json:"room"`
	Token string `json:"token"`
	// When NewRoom has people: each person's token by seat, and "" for other seats.
	Tokens []string `json:"tokens,omitempty"`
}

// TableQuery is the body of POST /api/tables, which a Ticket answers.
type TableQuery struct {
	Slow bool `json:"slow"`
	// 26 to 64 random letters of base 32, to use as the seat's. Asking again with them gives the same seat.
	Token string `json:"token,omitempty"`
}

// GameQuery is the body of POST /api/record. The token must have played in that game.
type GameQuery struct {
	Room   string `json:"room"`
	Token  string `json:"token"`
	Number int    `json:"number"`
}

// GameRecord answers a GameQuery.
type GameRecord struct {
	Record string `json:"record"`
}

// StatusQuery is the body of POST /api/status.
type StatusQuery struct {
	// At most 30.
	Rooms []Ticket `json:"rooms"`
}

// Statuses answers a StatusQuery, in its order.
type Statuses struct {
	Rooms []RoomStatus `json:"rooms"`
}

// RoomStatus is a room in brief.
type RoomStatus struct {
	Room      string `json:"room"`
	Phase     Phase  `json:"phase"`
	Tutorial  bool   `json:"tutorial,omitempty"`
	Practice  bool   `json:"practice,omitempty"`
	OneDevice bool   `json:"oneDevice,omitempty"`
	// It is gone because whoever runs the server closed it.
	Closed bool `json:"closed,omitempty"`
	// It is gone because the server has no such room, as happens to every room in time.
	Expired bool `json:"expired,omitempty"`
	// Once gone: why, in a sentence.
	Reason      string           `json:"reason,omitempty"`
	ReasonWords *message.Message `json:"reasonWords,omitempty"`
	Slow        bool             `json:"slow,omitempty"`
	Strangers   bool             `json:"strangers,omitempty"`
	You         int              `json:"you"`
	// A bot plays for you until you are back.
	StandIn bool `json:"standIn,omitempty"`
	// You will have a seat in the next game.
	Queued bool `json:"queued,omitempty"`
	// Milliseconds left in this turn. Absent when no clock runs.
	ClockMs int `json:"clockMs,omitempty"`
	Turn    int `json:"turn"`
	// By seat. An open seat's name is empty. Once over, as in the game's Result.
	Names   []string `json:"names"`
	Sets    []int    `json:"sets,omitempty"`
	Winners []int    `json:"winners,omitempty"`
	// Every game finished in the room, oldest first.
	Games []Result `json:"games,omitempty"`
	// When something last happened, in milliseconds since 1970.
	Updated int64 `json:"updated"`
}

// RecordQuery is the body of POST /api/replay and POST /api/review.
type RecordQuery struct {
	Record string `json:"record"`
	// Whose eyes to use, or whom to review. Absent: all hands open, or everyone.
	Seat int `json:"seat,omitempty"`
}

// Replay is a record, frame by frame.
type Replay struct {
	// From the record's comments, else "Seat 1" and so on. They are in English, as a Result's are.
	Names []string `json:"names"`
	// The same, for any language. A seat that the record does not name has an empty name.
	Players []Player `json:"players"`
	// By seat: the level of a built-in bot, else empty.
	Bots    []string `json:"bots"`
	Ranks   string   `json:"ranks"`
	LaidOut LaidOut  `json:"laidOut"`
	Sets    Sets     `json:"sets"`
	Dealer  int      `json:"dealer"`
	Events  []Event  `json:"events"`
	// frames[n] is the position after n events.
	Frames []Position `json:"frames"`
}
