//go:build js && wasm

// Table-wasm hosts the table game in a browser's worker: the server's rooms and
// calls, with the browser's storage for a database. web/table/engine/worker.ts
// runs it.
package main

import (
	"encoding/json"
	"syscall/js"

	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

// worker is what the script that runs us provides.
var worker = js.Global().Get("diplomatWorker")

type host struct {
	hub     *room.Hub
	sockets map[int]*socket
}

func main() {
	tabs := new(tabs)
	h := host{room.NewHub(room.Config{Log: storedLog{}, Cluster: tabs}), map[int]*socket{}}
	worker.Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var e protocol.Envelope
		if json.Unmarshal([]byte(args[0].String()), &e) == nil {
			h.receive(e)
		}
		return nil
	}))
	worker.Set("appended", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A room with no socket here would record that its players had left.
		if id := args[0].String(); h.isIn(id) {
			tabs.watcher.Appended(id, args[1].Int())
		}
		return nil
	}))
	select {}
}

func (h host) isIn(room string) bool {
	for _, s := range h.sockets {
		if s.room == room {
			return true
		}
	}
	return false
}

// receive must not block, since storage answers only once it has returned.
func (h host) receive(e protocol.Envelope) {
	switch e.Kind {
	case protocol.CallMade:
		go h.answer(e)
	case protocol.SocketOpened:
		h.sockets[e.ID] = &socket{id: e.ID, hub: h.hub, room: e.Name}
	case protocol.SocketFrame:
		s := h.sockets[e.ID]
		s.inTurn(func() { s.handle(e.Body) })
	case protocol.SocketClosed:
		s := h.sockets[e.ID]
		s.inTurn(s.detach)
		delete(h.sockets, e.ID)
	}
}

func post(kind protocol.EnvelopeKind, id int, value any) {
	body, _ := json.Marshal(value)
	postJSON(kind, id, body)
}

func postJSON(kind protocol.EnvelopeKind, id int, body json.RawMessage) {
	worker.Call("post", map[string]any{"kind": string(kind), "id": id, "body": string(body)})
}
