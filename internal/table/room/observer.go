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

// The tallies. Only the first two ever fall.
const (
	RoomsInMemory Tally = iota
	PeopleConnected
	RoomsMade
	GamesStarted
	GamesFinished
	NotUnderstood
	Conflicts
	LogFailures
	DamagedRooms
)

type unobserved struct{}

func (unobserved) Count(Tally, int)            {}
func (unobserved) Appended(int, time.Duration) {}

// report tells of the games that began or ended between two states. It names nobody.
func (h *Hub) report(id string, before, after *state) {
	if after.deals > before.deals {
		bots := 0
		for _, p := range after.seats() {
			if !p.isPerson() {
				bots++
			}
		}
		h.Observer.Count(GamesStarted, 1)
		h.Logger.Info("game started", "room", id, "people", after.size-bots, "bots", bots)
	}
	if len(after.results) > len(before.results) {
		h.Observer.Count(GamesFinished, 1)
		h.Logger.Info("game finished", "room", id, "actions", after.history.Steps())
	}
}

// Logger is the part of a slog.Logger that rooms use. The browser's engine would otherwise carry that package.
type Logger interface {
	Info(message string, attributes ...any)
	Error(message string, attributes ...any)
}

type unlogged struct{}

func (unlogged) Info(string, ...any)  {}
func (unlogged) Error(string, ...any) {}
