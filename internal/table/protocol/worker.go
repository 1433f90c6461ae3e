package protocol

// EnvelopeKind says what an Envelope carries.
type EnvelopeKind string

// A call has an answer or a refusal, perhaps after some progress. A socket is
// opened, carries frames both ways, and is closed by either end.
const (
	CallMade     EnvelopeKind = "call"
	CallProgress EnvelopeKind = "progress"
	CallAnswered EnvelopeKind = "answer"
	CallRefused  EnvelopeKind = "refusal"
	SocketOpened EnvelopeKind = "open"
	SocketFrame  EnvelopeKind = "frame"
	SocketClosed EnvelopeKind = "close"
)

// Envelope passes between the table page and its worker, in place of HTTP and sockets.
type Envelope struct {
	Kind EnvelopeKind `json:"kind"`
	// Names the call or the socket. The page chooses it.
	ID int `json:"id"`
	// call: its name. open: the room.
	Name string `json:"name,omitempty"`
	// JSON, as it would cross the network. For progress, the share done.
	Body string `json:"body,omitempty"`
}
