//go:build js && wasm

package main

import "diplomat/internal/table/room"

// game is a room that the page has open. Each has a hub of its own, so the page can open it afresh from another log.
type game struct {
	hub     *room.Hub
	room    string
	page    listener
	sockets map[int]*socket
}

func openGame(id string, events []string, page listener) *game {
	return &game{room.NewLocalHub(room.Config{Log: &pageLog{events, page}}), id, page, map[int]*socket{}}
}

func (g *game) send(id int, frame string) {
	s := g.sockets[id]
	if s == nil {
		s = &socket{game: g, id: id}
		g.sockets[id] = s
	}
	s.inTurn(func() { s.handle(frame) })
}

func (g *game) hangUp(id int) {
	if s := g.sockets[id]; s != nil {
		s.inTurn(s.detach)
		delete(g.sockets, id)
	}
}
