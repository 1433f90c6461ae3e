package protocol

import "diplomat/internal/message"

// Phase is where a room is in its life.
type Phase string

// Gone appears only in a RoomStatus.
const (
	Lobby   Phase = "lobby"
	Playing Phase = "playing"
	Over    Phase = "over"
	Gone    Phase = "gone"
)

// State is the room as one client may see it. Each State replaces the one
// before, except that events and chat hold only what is new.
type State struct {
	// Forget all earlier events and chat. Set after hello and sync, when a game starts or is put away, and when one with the memory aid ends.
	Reset    bool  `json:"reset,omitempty"`
	Phase    Phase `json:"phase"`
	Tutorial bool  `json:"tutorial,omitempty"`
	// This game's deal came from a record. It counts in no score.
	Practice bool `json:"practice,omitempty"`
	// The people pass one device round.
	OneDevice bool `json:"oneDevice,omitempty"`
	// An open table. It has no host, gives the names, and passes on no free text.
	Strangers bool `json:"strangers,omitempty"`
	// In an open table's lobby: how many people wait there, you included.
	Waiting int `json:"waiting,omitempty"`
	// Milliseconds until bots fill a live open table.
	FillMs   int      `json:"fillMs,omitempty"`
	Settings Settings `json:"settings"`
	// Your aid: the room's, unless the host has given you a stronger one.
	Aids Aids `json:"aids"`
	// A rough length of a game with these seats and settings.
	Minutes int `json:"minutes"`
	// Seat n is seats[n-1].
	Seats []Seat `json:"seats"`
	// The host's seat, or 0 when no person is seated.
	Host int `json:"host"`
	// Whose room it is. Another seat is the host only while they are away or idle.
	Owner int `json:"owner,omitempty"`
	// The names of those who will have seats in the next game.
	Newcomers []string `json:"newcomers,omitempty"`
	// Your seat, or 0 when you are watching.
	You int `json:"you"`
	// Why you have no seat and cannot join now.
	Watching *Watching `json:"watching,omitempty"`
	// The host removed you. You may watch.
	Removed   bool `json:"removed,omitempty"`
	AutoClaim bool `json:"autoClaim,omitempty"`
	// The room offers you hints. Can.Hint says whether you may have one now.
	Hints bool `json:"hints,omitempty"`
	// Bots and clocks wait: no person is connected, or in a slow room bots have every seat.
	Paused bool `json:"paused,omitempty"`
	// The server cannot store moves just now. It keeps trying, and nothing is lost.
	Outage bool `json:"outage,omitempty"`
	// Games finished in this room, apart from practice.
	Played int `json:"played"`
	// In the lobby: why these seats and ranks cannot be dealt, if they cannot.
	Problem      string           `json:"problem,omitempty"`
	ProblemWords *message.Message `json:"problemWords,omitempty"`
	Can          Can              `json:"can"`
	// Absent in the lobby.
	Game   *Game      `json:"game,omitempty"`
	Events []Event    `json:"events,omitempty"`
	Chat   []ChatLine `json:"chat,omitempty"`
}

// Watching says why someone has no seat.
type Watching struct {
	Why Barrier `json:"why"`
	// The same, in a sentence or two.
	Text  string          `json:"text"`
	Words message.Message `json:"words"`
}

// Barrier is what keeps someone from a seat.
type Barrier string

// Private is a tutorial, practice, an open table or a game round one device. Queued follows joinNext.
const (
	Barred   Barrier = "removed"
	Private  Barrier = "private"
	Dealt    Barrier = "dealt"
	Ended    Barrier = "ended"
	NoSeat   Barrier = "full"
	Queued   Barrier = "queued"
	Deserted Barrier = "deserted"
)

// Occupant says who has a seat.
type Occupant string

// A Program is an outside bot on a socket.
const (
	Open    Occupant = "open"
	Person  Occupant = "person"
	Bot     Occupant = "bot"
	Program Occupant = "program"
)

// Seat is one place at the table.
type Seat struct {
	Kind Occupant `json:"kind"`
	Name string   `json:"name"`
	// Stays with a person or program through changes of seat and name. Mute by it.
	Player int `json:"player,omitempty"`
	// The built-in bot that has the seat, or that stands in for a player who is away or idle.
	Bot string `json:"bot,omitempty"`
	// A person or program with no socket open.
	Away bool `json:"away,omitempty"`
	// Connected, but has kept the others waiting: see Can.StandIn and Can.TakeOver.
	Idle bool `json:"idle,omitempty"`
	// Milliseconds until a bot stands in. Absent when no countdown runs.
	StandInMs int `json:"standInMs,omitempty"`
	// Milliseconds until the seat is idle. Present once its player has been warned.
	IdleInMs int `json:"idleInMs,omitempty"`
	// A stronger aid than the room's, which the host has given this player.
	Aids Aids `json:"aids,omitempty"`
	Score
}

// Can lists what this client may do now. What is absent is not allowed.
type Can struct {
	Join bool `json:"join,omitempty"`
	// Ask for a seat in the next game.
	JoinNext bool `json:"joinNext,omitempty"`
	// Send leave to take that back.
	Withdraw bool `json:"withdraw,omitempty"`
	// Have a bot play for the idle seat.
	StandIn bool `json:"standIn,omitempty"`
	// Be the host in place of the idle one.
	TakeOver bool `json:"takeOver,omitempty"`
	// A bot plays for you, or another hosts your room. Send back, or any change, to end that.
	Back bool `json:"back,omitempty"`
	// Also autoClaim, leave and, except at an open table, rename.
	Chat bool `json:"chat,omitempty"`
	// Configure, seats, bot, aids and swap.
	Arrange bool `json:"arrange,omitempty"`
	// Remove, handOver, and configure for pace.
	Manage      bool `json:"manage,omitempty"`
	Start       bool `json:"start,omitempty"`
	Rematch     bool `json:"rematch,omitempty"`
	Reopen      bool `json:"reopen,omitempty"`
	FinishLater bool `json:"finishLater,omitempty"`
	// The seats that you may ask a question.
	Ask []int `json:"ask,omitempty"`
	// The seats from which you may request a lay-out, and the cards that you may name.
	LayFrom []int    `json:"layFrom,omitempty"`
	Lay     []string `json:"lay,omitempty"`
	// The ranks that you may claim.
	Claim []string `json:"claim,omitempty"`
	Pass  bool     `json:"pass,omitempty"`
	Skip  bool     `json:"skip,omitempty"`
	Hint  bool     `json:"hint,omitempty"`
	// Also proof.
	Notebook bool `json:"notebook,omitempty"`
	// Private marks and notes, which the page keeps.
	Notes bool `json:"notes,omitempty"`
}

// ChatLine is something that a seated player said.
type ChatLine struct {
	// Rises through the life of the room.
	Number int    `json:"number"`
	Player int    `json:"player"`
	Name   string `json:"name"`
	Text   string `json:"text"`
	// Set for one of the set phrases, whose text is in English.
	Words *message.Message `json:"words,omitempty"`
}
