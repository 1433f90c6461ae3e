//go:build js && wasm

package main

import (
	"context"
	"errors"

	"diplomat/internal/table/api"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

func (h host) answer(e protocol.Envelope) {
	ctx := present.WithProgress(context.Background(), func(share float64) { post(protocol.CallProgress, e.ID, share) })
	body, err := api.BrowserCalls[e.Name].Answer(ctx, h.hub, room.Unlimited, []byte(e.Body))
	if err != nil {
		post(protocol.CallRefused, e.ID, refusal(err))
		return
	}
	postJSON(protocol.CallAnswered, e.ID, body)
}

func refusal(err error) *protocol.Error {
	if refusal, ok := errors.AsType[*protocol.Error](room.Worded(err)); ok {
		return refusal
	}
	return &protocol.Error{Code: protocol.Illegal, Message: present.Sentence(err.Error())}
}
