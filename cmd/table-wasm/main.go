//go:build js && wasm

// Table-wasm hosts the table game in a browser: the server's rooms and calls,
// with the page for a database. It defines diplomatEngine, whose methods are
// listed in web/table/engine/engine.ts.
package main

import (
	"encoding/json"
	"syscall/js"
)

func main() {
	games := map[int]*game{}
	methods := map[string]func(args []js.Value){
		"call": func(args []js.Value) {
			go answer(args[0].String(), args[1].String(), listener(args[2]))
		},
		"open": func(args []js.Value) {
			games[args[0].Int()] = openGame(args[1].String(), texts(args[2]), listener(args[3]))
		},
		"send": func(args []js.Value) {
			if g := games[args[0].Int()]; g != nil {
				g.send(args[1].Int(), args[2].String())
			}
		},
		"hangUp": func(args []js.Value) {
			if g := games[args[0].Int()]; g != nil {
				g.hangUp(args[1].Int())
			}
		},
		"close": func(args []js.Value) {
			if g := games[args[0].Int()]; g != nil {
				go g.hub.Close()
				delete(games, args[0].Int())
			}
		},
	}
	engine := map[string]any{}
	for name, method := range methods {
		// None may block, or the browser would hang.
		engine[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			method(args)
			return nil
		})
	}
	js.Global().Set("diplomatEngine", engine)
	select {}
}

func texts(array js.Value) []string {
	items := make([]string, array.Length())
	for i := range items {
		items[i] = array.Index(i).String()
	}
	return items
}

// listener is a function of the page's, which is told a kind of news, its JSON, and the socket that it is for.
type listener js.Value

func (l listener) tell(kind string, value any, socket int) {
	body, isJSON := value.(json.RawMessage)
	if !isJSON {
		body, _ = json.Marshal(value) // the protocol's values always encode
	}
	js.Value(l).Invoke(kind, string(body), socket)
}
