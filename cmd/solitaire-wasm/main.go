//go:build js && wasm

// Solitaire-wasm is the solitaire engine as the page and its workers run it. It
// defines one function, diplomatEngine(name, ...arguments), which returns
// {value} or {refusal}. Package bridge has the calls.
package main

import (
	"syscall/js"

	"diplomat/internal/message"
	"diplomat/internal/solitaire/bridge"
)

type calls struct {
	bridge.GameCalls
	bridge.SearchCalls
}

func main() {
	c := new(calls)
	js.Global().Set("diplomatEngine", js.FuncOf(func(_ js.Value, args []js.Value) any {
		value, err := c.call(args[0].String(), args[1:])
		if err != nil {
			return object{"refusal": messageValue(message.Of(err))}
		}
		return object{"value": value}
	}))
	select {}
}
