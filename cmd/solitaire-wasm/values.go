//go:build js && wasm

package main

import (
	"syscall/js"

	"diplomat/card"
	"diplomat/internal/message"
)

// Values cross as plain objects and arrays: encoding/json would add a third to the download.
type object = map[string]any

func list[T any](items []T, convert func(T) any) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func nullable[T any](item *T, convert func(T) any) any {
	if item == nil {
		return nil
	}
	return convert(*item)
}

func messageValue(m message.Message) any {
	args := object{}
	for name, value := range m.Args {
		if phrase, is := value.(message.Message); is {
			value = messageValue(phrase)
		}
		args[name] = value
	}
	return object{"kind": m.Kind, "args": args}
}

func texts(array js.Value) []string {
	items := make([]string, array.Length())
	for i := range items {
		items[i] = array.Index(i).String()
	}
	return items
}

// Each string that crosses is decoded anew, so the cards' codes cross only once.
var cardCodes = func() (codes [52]js.Value) {
	for c := range card.Deck.All() {
		codes[c] = js.ValueOf(c.String())
	}
	return codes
}()
