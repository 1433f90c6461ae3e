//go:build js && wasm

package main

import (
	"syscall/js"

	"diplomat/card"
	"diplomat/internal/solitaire/session"
	"diplomat/solitaire"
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

func texts(array js.Value) []string {
	items := make([]string, array.Length())
	for i := range items {
		items[i] = array.Index(i).String()
	}
	return items
}

func moveList(moves []solitaire.Move) []any {
	return list(moves, func(m solitaire.Move) any { return m.String() })
}

// Each string that crosses is decoded anew, so the cards' codes cross only once.
var cardCodes = func() (codes [52]js.Value) {
	for c := range card.Deck.All() {
		codes[c] = js.ValueOf(c.String())
	}
	return codes
}()

func frameValue(f session.Frame) object {
	slots := list(f.Cards[:], func(cards []card.Card) any {
		return list(cards, func(c card.Card) any { return cardCodes[c] })
	})
	return object{"cards": slots, "stock": f.Stock}
}

func outcomeValue(o session.Outcome, err error) (any, error) {
	return object{"said": o.Said, "frames": list(o.Frames, func(f session.Frame) any { return frameValue(f) })}, err
}

func pointerValue(game *solitaire.Game, m solitaire.Move) object {
	from, to := session.Locate(game, m)
	return object{"move": m.String(), "from": int(from), "to": int(to), "words": session.Words(game, m)}
}

func viewValue(b *session.Board) object {
	game, view := b.Game(), frameValue(b.Frame())
	steps, done := b.History()
	view["game"] = game.Layout().Variant.String()
	view["deal"] = b.Deal()
	view["layout"] = game.Layout().String()
	view["record"] = game.Record()
	view["moves"] = moveList(game.Moves())
	view["steps"] = list(steps, func(step string) any { return step })
	view["done"] = done
	view["status"] = string(game.Status())
	view["home"] = game.Home()
	view["redealsLeft"] = game.View().RedealsLeft
	view["last"] = int(b.Last())
	return view
}
