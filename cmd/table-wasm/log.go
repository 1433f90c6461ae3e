//go:build js && wasm

package main

import (
	"context"
	"syscall/js"

	"diplomat/internal/table/room"
)

// storedLog keeps rooms in the browser, by way of web/table/engine/logs.ts.
type storedLog struct{}

// Append implements room.Log.
func (storedLog) Append(c room.Change) error {
	list := make([]any, len(c.Events))
	for i, e := range c.Events {
		list[i] = e
	}
	if !await(worker.Call("append", c.Room, c.After.Events, list)).Bool() {
		return room.ErrConflict
	}
	return nil
}

// Load implements room.Log.
func (storedLog) Load(_ context.Context, id string, after int) ([]string, error) {
	stored := await(worker.Call("load", id))
	switch {
	case stored.Length() == 0:
		return nil, room.ErrNoLog
	case stored.Length() < after:
		return nil, room.ErrGap
	}
	events := make([]string, stored.Length()-after)
	for i := range events {
		events[i] = stored.Index(after + i).String()
	}
	return events, nil
}

// await waits for a promise that never rejects.
func await(promise js.Value) js.Value {
	settled := make(chan js.Value, 1)
	then := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer then.Release()
	promise.Call("then", then)
	return <-settled
}

// tabs is the browser's tabs, which share the log. They go by one name, since a
// tab that closes cannot say so, and nobody must be thought away because of it.
type tabs struct{ watcher room.Watcher }

func (*tabs) Node() string                                { return "browser" }
func (*tabs) Alive(context.Context, string) (bool, error) { return true, nil }
func (t *tabs) Watch(w room.Watcher)                      { t.watcher = w }
