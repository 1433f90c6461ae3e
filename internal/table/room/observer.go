package room

import "time"

// Observer hears what a hub does, to report it. Its methods must not block.
type Observer interface {
	Count(what Tally, change int)
	// Appended says how many events were stored at once, and how long that took.
	Appended(events int, took time.Duration)
}

// Tally is something that a hub counts.
type Tally int

// The tallies. Only RoomsInMemory ever falls.
const (
	RoomsInMemory Tally = iota
	RoomsMade
	Conflicts
	LogFailures
	DamagedRooms
)

type unobserved struct{}

func (unobserved) Count(Tally, int)            {}
func (unobserved) Appended(int, time.Duration) {}
