//go:build js && wasm

package main

import (
	"context"

	"diplomat/internal/table/api"
	"diplomat/internal/table/present"
	"diplomat/internal/table/room"
)

// answer makes a call. A room that it makes is only told to the page, which may then open it.
func answer(name, query string, page listener) {
	hub := room.NewLocalHub(room.Config{Log: &pageLog{page: page}})
	defer hub.Close()
	ctx := present.WithProgress(context.Background(), func(share float64) { page.tell("progress", share, 0) })
	body, err := api.BrowserCalls[name].Answer(ctx, hub, room.Unlimited, []byte(query))
	if err != nil {
		page.tell("refusal", room.Refusal(err), 0)
		return
	}
	page.tell("answer", body, 0)
}
