//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"

	"diplomat/internal/solitaire/advice"
	"diplomat/internal/solitaire/session"
	"diplomat/solitaire"
)

// searches are the calls that take time. They keep no game: each is handed a record.
func searches() map[string]call {
	hinter := new(advice.Hinter)
	return map[string]call{
		"hint": onRecord(func(game *solitaire.Game) any {
			hint, found := hinter.Hint(game)
			if !found {
				return nil
			}
			value := pointerValue(game, hint.Move)
			value["reason"] = hint.Reason
			return value
		}),
		"noUsefulMove": onRecord(func(game *solitaire.Game) any { return advice.NoUsefulMove(game) }),
		"outlook": onRecord(func(game *solitaire.Game) any {
			result := advice.Outlook(game)
			return object{"result": string(result.Verdict), "moves": moveList(result.Moves)}
		}),
		"review": onRecord(review),
		"find": func(a []js.Value) (any, error) {
			variant, err := solitaire.ParseVariant(a[0].String())
			wanted := advice.Difficulty(strings.TrimPrefix(a[1].String(), "any"))
			return advice.Find(variant, uint64(a[2].Float()), wanted).String(), err
		},
	}
}

func onRecord(search func(*solitaire.Game) any) call {
	return func(args []js.Value) (any, error) {
		game, err := solitaire.ParseRecord(args[0].String())
		if err != nil {
			return nil, err
		}
		return search(game), nil
	}
}

func review(game *solitaire.Game) any {
	report := advice.Review(game)
	value := object{"result": string(report.Start), "turning": nil}
	if report.Slipped {
		then := game.After(report.Winnable)
		value["turning"] = object{
			"at":         report.Winnable,
			"frame":      frameValue(session.FrameOf(then)),
			"played":     pointerValue(then, report.Played),
			"better":     pointerValue(then, report.Better),
			"line":       moveList(report.Line),
			"provedLost": report.Proved,
			"coach":      string(report.Coach),
		}
	}
	return value
}
