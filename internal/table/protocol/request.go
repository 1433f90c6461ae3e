package protocol

// RequestType says what a Request asks for.
type RequestType string

// The requests. docs/socket.md lists each one's fields.
const (
	Hello RequestType = "hello"
	Ping  RequestType = "ping"
	Sync  RequestType = "sync"

	Join         RequestType = "join"
	JoinNext     RequestType = "joinNext"
	Leave        RequestType = "leave"
	Rename       RequestType = "rename"
	Say          RequestType = "chat"
	SetAutoClaim RequestType = "autoClaim"

	Configure RequestType = "configure"
	SetSeats  RequestType = "seats"
	SetBot    RequestType = "bot"
	Swap      RequestType = "swap"
	Remove    RequestType = "remove"
	HandOver  RequestType = "handOver"
	Start     RequestType = "start"
	Rematch   RequestType = "rematch"
	Reopen    RequestType = "reopen"

	CallStandIn RequestType = "standIn"
	TakeOver    RequestType = "takeOver"
	Back        RequestType = "back"

	Ask   RequestType = "ask"
	Lay   RequestType = "lay"
	Claim RequestType = "claim"
	Pass  RequestType = "pass"
	Skip  RequestType = "skip"

	Read        RequestType = "read"
	GetNotebook RequestType = "notebook"
	GetProof    RequestType = "proof"
	GetHint     RequestType = "hint"
)

// Request is one text frame from a client. Seats count from 1.
type Request struct {
	Type RequestType `json:"type"`
	// Up to 40 bytes, new for each request. One that is sent again takes effect once.
	ID string `json:"id,omitempty"`
	// hello.
	Version int `json:"version,omitempty"`
	// hello: from an earlier welcome, from making the room, or from a private link.
	Token string `json:"token,omitempty"`
	// hello: send a finished game's record in one state, and after that only with reset.
	RecordOnce bool `json:"recordOnce,omitempty"`
	// join, joinNext, rename.
	Name string `json:"name,omitempty"`
	// join: this client is an outside bot.
	Program bool `json:"program,omitempty"`
	// ask, lay: who is asked. join (optional), bot, swap, remove, handOver: which seat.
	Seat int `json:"seat,omitempty"`
	// swap.
	With int `json:"with,omitempty"`
	// seats.
	Count int `json:"count,omitempty"`
	// bot: its name, or none to open the seat. start: fills the open seats, which otherwise go.
	Bot string `json:"bot,omitempty"`
	// ask, read: English or {formula}. chat: the line.
	Text string `json:"text,omitempty"`
	// read: the player has tried to send this text, so the host counts it if it is not understood.
	Final bool `json:"final,omitempty"`
	// lay, proof: a code such as TH.
	Card string `json:"card,omitempty"`
	// claim: one of A23456789TJQK.
	Rank string `json:"rank,omitempty"`
	// ask, lay, claim, pass (optional): refuse unless this is still the game's turnNumber.
	TurnNumber int `json:"turnNumber,omitempty"`
	// autoClaim.
	On bool `json:"on,omitempty"`
	// configure.
	Settings *SettingsChange `json:"settings,omitempty"`
}
