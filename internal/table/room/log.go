package room

import (
	"context"
	"errors"
	"time"
)

// Log keeps each room's events. It does not look inside them.
type Log interface {
	// Append adds events to a log that ends as the writer thinks, and returns
	// once they are safe. After the zero End it makes the room. All are stored
	// or none; after an error other than ErrConflict it is unknown which.
	Append(Change) error
	// Load returns the events that follow the first few.
	Load(ctx context.Context, room string, after int) ([]string, error)
}

// Change is some events, and what follows from them. A Log stores it in one transaction.
type Change struct {
	Room   string
	After  End
	At     time.Time
	Events []string
	// Projection is nil if the events leave it as it was.
	Projection *Projection
	Alerts     []Alert
}

// End is where a log ends: how many events it has, and the last of them.
type End struct {
	Events int
	Last   string
}

// The errors of a Log that a room acts on. Any other is an outage.
var (
	ErrConflict = errors.New("the room's log has moved on")
	ErrNoLog    = errors.New("no such room")
	ErrGap      = errors.New("the room's log has a gap")
)
