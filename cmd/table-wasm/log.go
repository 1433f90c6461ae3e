//go:build js && wasm

package main

import (
	"context"

	"diplomat/internal/table/room"
)

// pageLog is one room's log. It has one writer, and the page stores what is added.
type pageLog struct {
	events []string
	page   listener
}

// Append implements room.Log.
func (l *pageLog) Append(c room.Change) error {
	l.events = append(l.events, c.Events...)
	l.page.tell("events", c.Events, 0)
	return nil
}

// Load implements room.Log.
func (l *pageLog) Load(_ context.Context, _ string, after int) ([]string, error) {
	if len(l.events) == 0 {
		return nil, room.ErrNoLog
	}
	return l.events[after:], nil
}
