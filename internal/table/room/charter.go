package room

import (
	"sync"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// charter is what kind of room this is.
type charter struct {
	settings protocol.Settings
	script   func() *script
	// oneDevice is set when the people pass one device round, and strangers at an open table.
	oneDevice, strangers bool
	shut                 bool
}

type opened struct {
	Format   int               `json:"format"`
	Settings protocol.Settings `json:"settings"`
	// Script is a tutorial's record.
	Script    string `json:"record,omitempty"`
	OneDevice bool   `json:"on,omitempty"`
	Strangers bool   `json:"strangers,omitempty"`
}

func (e opened) apply(s *state) error {
	if e.Format > logFormat {
		return errNewer
	}
	s.phase, s.oneDevice, s.strangers = protocol.Lobby, e.OneDevice, e.Strangers
	if e.Script != "" {
		s.script = sync.OnceValue(func() *script { return readScript(e.Script) })
	}
	return configured{e.Settings}.apply(s)
}

type configured struct {
	Settings protocol.Settings `json:"settings"`
}

func (e configured) apply(s *state) error {
	s.settings = e.Settings
	_, err := table.ParseRanks(e.Settings.Ranks)
	return err
}

// slowed turns a live game into a slow one. Those who had dropped out have their seats again, and the turn starts afresh.
type slowed struct {
	Clock int `json:"clock"`
}

func (e slowed) apply(s *state) error {
	s.settings.Slow, s.settings.Clock, s.resumedAt = true, e.Clock, s.updated
	for i := range s.size {
		if p := &s.places[i]; p.hasPlayer() {
			p.bot, p.missed = "", 0
		}
	}
	return nil
}

// shutDown is by whoever runs the host.
type shutDown struct{}

func (shutDown) apply(s *state) error {
	s.shut = true
	return nil
}
