//go:build js && wasm

package main

import (
	"syscall/js"

	"diplomat/internal/solitaire/session"
	"diplomat/solitaire"
)

// table holds the one game that the page has open.
type table struct{ board *session.Board }

func (t *table) calls() map[string]call {
	return map[string]call{
		"openDeal": func(a []js.Value) (any, error) {
			return t.open(session.OpenDeal(a[0].String(), a[1].String(), a[2].String()))
		},
		"openRecord": func(a []js.Value) (any, error) { return t.open(session.OpenRecord(a[0].String())) },
		"openHistory": func(a []js.Value) (any, error) {
			return t.open(session.Restore(a[0].String(), texts(a[1]), a[2].Int()))
		},
		"checkHistory": func(a []js.Value) (any, error) {
			_, err := session.Restore(a[0].String(), texts(a[1]), a[2].Int())
			return nil, err
		},
		"dealNumber": func(a []js.Value) (any, error) {
			number, err := solitaire.ParseNumber(a[0].String())
			return number.String(), err
		},
		"gameName": func(a []js.Value) (any, error) {
			variant, err := solitaire.ParseVariant(a[0].String())
			return variant.String(), err
		},
		"daily": func(a []js.Value) (any, error) {
			number, err := session.Daily(a[0].String(), a[1].String())
			return number.String(), err
		},
		"view": func([]js.Value) (any, error) { return viewValue(t.board), nil },
		"targets": func(a []js.Value) (any, error) {
			targets, err := t.board.Targets(grip(a))
			return list(targets, func(s session.Slot) any { return int(s) }), err
		},
		"point": func(a []js.Value) (any, error) {
			m, err := solitaire.ParseMove(a[0].String())
			return pointerValue(t.board.Game(), m), err
		},
		"move": func(a []js.Value) (any, error) {
			return outcomeValue(t.with(a[0]).Move(grip(a[1:]), session.Slot(a[3].Int())))
		},
		"tap":  func(a []js.Value) (any, error) { return outcomeValue(t.with(a[0]).Tap(grip(a[1:]))) },
		"draw": func(a []js.Value) (any, error) { return outcomeValue(t.with(a[0]).Draw()) },
		"play": func(a []js.Value) (any, error) {
			m, err := solitaire.ParseMove(a[1].String())
			if err != nil {
				return nil, err
			}
			return outcomeValue(t.with(a[0]).Play(m))
		},
		"undo":   func([]js.Value) (any, error) { return outcomeValue(t.board.Undo()) },
		"redo":   func([]js.Value) (any, error) { return outcomeValue(t.board.Redo()) },
		"rewind": func(a []js.Value) (any, error) { return outcomeValue(t.board.Rewind(a[0].Int()), nil) },
	}
}

func (t *table) open(b *session.Board, err error) (any, error) {
	if err == nil {
		t.board = b
	}
	return nil, err
}

func (t *table) with(auto js.Value) *session.Board {
	t.board.Auto = session.Auto(auto.String())
	return t.board
}

func grip(args []js.Value) session.Grip {
	return session.Grip{Slot: session.Slot(args[0].Int()), Count: args[1].Int()}
}
