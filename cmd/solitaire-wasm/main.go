//go:build js && wasm

// Solitaire-wasm is the solitaire engine as the page and its workers run it. It
// defines one function, diplomatEngine(name, ...arguments), which returns
// {value} or {refusal}. web/solitaire/engine/types.ts gives each call's types.
package main

import (
	"maps"
	"syscall/js"
)

type call func(args []js.Value) (any, error)

func main() {
	calls := new(table).calls()
	maps.Copy(calls, searches())
	js.Global().Set("diplomatEngine", js.FuncOf(func(_ js.Value, args []js.Value) any {
		value, err := calls[args[0].String()](args[1:])
		if err != nil {
			return object{"refusal": err.Error()}
		}
		return object{"value": value}
	}))
	select {}
}
