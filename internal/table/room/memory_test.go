package room

import (
	"context"
	"slices"
	"sync"
)

// memoryLog is a Log for one process. The zero value is empty and ready.
type memoryLog struct {
	mu          sync.Mutex
	logs        map[string][]string
	projections map[string]Projection
	alerts      []Alert
}

// Put replaces a room's log. With no events, the room is gone.
func (m *memoryLog) Put(room string, events []string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.put(room, slices.Clone(events))
}

func (m *memoryLog) put(room string, events []string) {
	if m.logs == nil {
		m.logs, m.projections = map[string][]string{}, map[string]Projection{}
	}
	m.logs[room] = events
}

func (m *memoryLog) Append(c Change) error {
	room, after, events := c.Room, c.After, c.Events
	m.mu.Lock()
	defer m.mu.Unlock()
	log := m.logs[room]
	if len(log) != after.Events || len(log) > 0 && log[len(log)-1] != after.Last {
		return ErrConflict
	}
	m.put(room, append(log, events...))
	if m.alerts = append(m.alerts, c.Alerts...); c.Projection != nil {
		m.projections[room] = *c.Projection
	}
	return nil
}

func (m *memoryLog) Load(_ context.Context, room string, after int) ([]string, error) {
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

func (m *memoryLog) projection(room string) Projection {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.projections[room]
}

// alertsTo lists all that a token has been sent.
func (m *memoryLog) alertsTo(token string) (texts []string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, a := range m.alerts {
		if a.To == string(keyOf(token)) {
			texts = append(texts, a.Title.String()+": "+a.Body.String())
		}
	}
	return texts
}
