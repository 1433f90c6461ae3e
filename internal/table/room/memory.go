package room

import (
	"context"
	"slices"
	"sync"
	"time"
)

// MemoryLog is a Log for one process. The zero value is empty and ready.
type MemoryLog struct {
	// Persist, if set, is given each append before it counts, with the number
	// of events that it follows. Its error fails the append.
	Persist func(room string, after int, events []string) error

	mu   sync.Mutex
	logs map[string][]string
}

// Put replaces a room's log, without persisting it. With no events, the room is gone.
func (m *MemoryLog) Put(room string, events []string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.put(room, slices.Clone(events))
}

func (m *MemoryLog) put(room string, events []string) {
	if m.logs == nil {
		m.logs = map[string][]string{}
	}
	m.logs[room] = events
}

// Append implements Log.
func (m *MemoryLog) Append(room string, after End, _ time.Time, events []string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	log := m.logs[room]
	if len(log) != after.Events || len(log) > 0 && log[len(log)-1] != after.Last {
		return ErrConflict
	}
	if m.Persist != nil {
		if err := m.Persist(room, len(log), events); err != nil {
			return err
		}
	}
	m.put(room, append(log, events...))
	return nil
}

// Load implements Log.
func (m *MemoryLog) Load(_ context.Context, room string, after int) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch log := m.logs[room]; {
	case len(log) == 0:
		return nil, ErrNoLog
	case len(log) < after:
		return nil, ErrGap
	default:
		return slices.Clip(log[after:]), nil
	}
}
