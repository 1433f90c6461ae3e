// Package protocol has the messages that pass between a table page, or an
// outside bot, and the server. docs/socket.md explains them, and
// web/table/protocol.ts is generated from this package.
package protocol

// Version rises only if a client written for the one before would break.
const Version = 1

// MessageType says which fields of a Message are set.
type MessageType string

// The messages that the server sends.
const (
	Welcome MessageType = "welcome"
	Update  MessageType = "state"
	Ack     MessageType = "ack"
	Refused MessageType = "refused"
	Goodbye MessageType = "goodbye"
)

// Message is one text frame from the server.
type Message struct {
	Type MessageType `json:"type"`
	// ack, refused: the request that this answers.
	ID string `json:"id,omitempty"`
	// welcome: the secret to send in every later hello to this room.
	Token string `json:"token,omitempty"`
	// welcome.
	Server *ServerInfo `json:"server,omitempty"`
	// state.
	State *State `json:"state,omitempty"`
	// refused, goodbye.
	Error *Error `json:"error,omitempty"`
	// The ack of read.
	Reading *Reading `json:"reading,omitempty"`
	// The ack of notebook.
	Notebook *Notebook `json:"notebook,omitempty"`
	// The ack of proof.
	Proof *Proof `json:"proof,omitempty"`
	// The ack of hint.
	Hint *Hint `json:"hint,omitempty"`
}

// ServerInfo describes the server.
type ServerInfo struct {
	Protocol int    `json:"protocol"`
	Release  string `json:"release"`
	// Where others reach this server, with no final slash. Empty when it listens on loopback only.
	PublicURL string `json:"publicUrl"`
	// The bots that a host may seat.
	Bots []string `json:"bots"`
	// The longest name, chat line and question, in characters.
	MaxName     int `json:"maxName"`
	MaxChat     int `json:"maxChat"`
	MaxQuestion int `json:"maxQuestion"`
	// POST /api/tables seats strangers together.
	OpenTables bool `json:"openTables,omitempty"`
	// A room is deleted this long after the last thing that happened in it. A slow game is kept longer.
	RoomHours int `json:"roomHours"`
	// The applicationServerKey to subscribe to alerts with, in base64url.
	PushKey string `json:"pushKey,omitempty"`
}
