package room

import (
	"crypto/sha256"
	"encoding/base64"

	"diplomat/internal/table/protocol"
)

// logFormat is the version of the stored events. Every release must read
// every earlier one, so add kinds and fields, and never change their meaning.
const logFormat = 1

type kind string

const (
	opened       kind = "open"      // format, settings, record (a tutorial's script), on (round one device)
	configured   kind = "settings"  // settings
	seatAdded    kind = "addSeat"   //
	seatDropped  kind = "dropSeat"  // seat
	swapped      kind = "swap"      // seat, with
	joined       kind = "join"      // seat, name, key, program, on (auto-claim)
	vacated      kind = "vacate"    // seat, bot and name (or it is open), on (the player is barred)
	renamed      kind = "rename"    // seat, name
	hostChanged  kind = "host"      // seat, on (until the owner is back)
	said         kind = "chat"      // seat, text
	autoClaimSet kind = "autoClaim" // seat, on
	dealt        kind = "deal"      // record, seed, on (practice)
	acted        kind = "act"       // text (a record line), reading, agent
	skipped      kind = "skip"      //
	reopened     kind = "reopen"    //
	arrived      kind = "arrive"    // seat, node
	departed     kind = "depart"    // seat, node
	stoodIn      kind = "standIn"   // seat, bot
	resumed      kind = "resume"    // after an outage
	idled        kind = "idle"      // the player who is waited on has taken too long
	returned     kind = "return"    // seat, which a bot no longer stands in for
	queued       kind = "queue"     // name, key
	unqueued     kind = "unqueue"   // key
	clockSet     kind = "clock"     // the host's clock has gone back
	shutDown     kind = "close"     // by whoever runs the host
)

// event is one entry in a room's log. It records an outcome, so reading it
// back needs no policy, clock or chance.
type event struct {
	Kind kind `json:"k"`
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
	// From and Request are the seat and request that caused it, if one did.
	From    int    `json:"from,omitempty"`
	Request string `json:"request,omitempty"`

	Format   int                `json:"format,omitempty"`
	Settings *protocol.Settings `json:"settings,omitempty"`
	Seat     int                `json:"seat,omitempty"`
	With     int                `json:"with,omitempty"`
	Name     string             `json:"name,omitempty"`
	Key      key                `json:"key,omitempty"`
	Program  bool               `json:"program,omitempty"`
	On       bool               `json:"on,omitempty"`
	Bot      string             `json:"bot,omitempty"`
	Text     string             `json:"text,omitempty"`
	Reading  string             `json:"reading,omitempty"`
	Record   string             `json:"record,omitempty"`
	Seed     uint64             `json:"seed,omitempty,string"`
	Agent    protocol.Agent     `json:"agent,omitempty"`
	Node     string             `json:"node,omitempty"`
}

// key is the hash of a token. Tokens are random and long, so they need no salt.
type key string

func keyOf(token string) key {
	sum := sha256.Sum256([]byte(token))
	return key(base64.RawStdEncoding.EncodeToString(sum[:]))
}
