// Package bridge is what the solitaire page may call. The TypeScript types of
// the calls, and the code that carries them across WebAssembly, are generated
// from the methods of [GameCalls] and [SearchCalls].
package bridge

import (
	"slices"
	"strings"

	"diplomat/internal/solitaire/session"
	"diplomat/internal/textin"
	"diplomat/solitaire"
)

// GameCalls answer at once, and act on the one open game. A count of 0 grips as much of a run as fits.
type GameCalls struct{ open *session.Session }

func (c *GameCalls) replace(s *session.Session, err error) error {
	if err == nil {
		c.open = s
	}
	return err
}

func (c *GameCalls) with(auto session.Auto) *session.Session {
	c.open.Auto = auto
	return c.open
}

// Layout returns the layout line of a numbered deal.
func (*GameCalls) Layout(game, deal string) (string, error) {
	variant, err := solitaire.ParseVariant(game)
	if err != nil {
		return "", err
	}
	number, err := solitaire.ParseNumber(deal)
	if err != nil {
		return "", err
	}
	return solitaire.Deal(variant, number).String(), nil
}

// Read returns the end of a record, and leaves the open game as it is.
func (*GameCalls) Read(text string) (View, error) {
	s, err := session.OpenRecord(text)
	if err != nil {
		return View{}, err
	}
	return viewOf(s), nil
}

// Linked returns the record of a link's layout and moves. A link has no lines, so a refusal names none.
func (*GameCalls) Linked(layout, moves string) (string, error) {
	game, err := solitaire.ParseRecord(layout + "\n" + moves)
	if err != nil {
		return "", textin.WithoutLine(err)
	}
	return game.Record(), nil
}

// Wins reports whether moves are legal, and win a deal.
func (*GameCalls) Wins(layout, moves string) bool {
	s, err := session.OpenRecord(layout + "\n" + moves)
	return err == nil && s.Game().Status() == solitaire.Won
}

// OpenRecord opens a record at its end.
func (c *GameCalls) OpenRecord(text string) error { return c.replace(session.OpenRecord(text)) }

// OpenHistory opens a saved game.
func (c *GameCalls) OpenHistory(layout string, steps []string, done int) error {
	return c.replace(session.Restore(layout, steps, done))
}

// CheckHistory refuses a saved game that would not open.
func (*GameCalls) CheckHistory(layout string, steps []string, done int) error {
	_, err := session.Restore(layout, steps, done)
	return err
}

// DealNumber reads a deal's number as people type it.
func (*GameCalls) DealNumber(typed string) (solitaire.Number, error) {
	return solitaire.ParseNumber(typed)
}

// GameName reads a game's name as people type it.
func (*GameCalls) GameName(typed string) (solitaire.Variant, error) {
	return solitaire.ParseVariant(typed)
}

// Daily returns the deal of a date written as YYYY-MM-DD.
func (*GameCalls) Daily(game, date string) (solitaire.Number, error) {
	return session.Daily(game, date)
}

// DailyDate returns the date whose deal a number is, or "".
func (*GameCalls) DailyDate(game, deal string) (string, error) {
	variant, err := solitaire.ParseVariant(game)
	return session.DailyDate(variant, deal), err
}

// View returns the open game.
func (c *GameCalls) View() View { return viewOf(c.open) }

// FrameAfter returns the open game's position after some of its moves.
func (c *GameCalls) FrameAfter(moves int) session.Frame {
	return session.FrameOf(c.open.Game().After(moves))
}

// Targets lists the slots that take the gripped cards.
func (c *GameCalls) Targets(slot session.Slot, count int) ([]session.Slot, error) {
	return c.open.Targets(session.Grip{Slot: slot, Count: count})
}

// Point shows a legal move on the board.
func (c *GameCalls) Point(move string) (Pointer, error) {
	m, err := solitaire.ParseMove(move)
	if err == nil {
		err = c.open.Game().Check(m)
	}
	if err != nil {
		return Pointer{}, err
	}
	return pointerToMove(c.open.Game(), m), nil
}

// Move carries the gripped cards to a slot.
func (c *GameCalls) Move(auto session.Auto, slot session.Slot, count int, to session.Slot) (session.Outcome, error) {
	return c.with(auto).Move(session.Grip{Slot: slot, Count: count}, to)
}

// Tap carries the gripped cards to their best place.
func (c *GameCalls) Tap(auto session.Auto, slot session.Slot, count int) (session.Outcome, error) {
	return c.with(auto).Tap(session.Grip{Slot: slot, Count: count})
}

// Draw turns a card from the stock, or redeals.
func (c *GameCalls) Draw(auto session.Auto) (session.Outcome, error) { return c.with(auto).Draw() }

// Play makes an action's moves as one step, and then the automatic moves that are given.
func (c *GameCalls) Play(auto session.Auto, action, automatic []string) (session.Outcome, error) {
	moves, err := solitaire.ParseMoves(strings.Join(slices.Concat(action, automatic), " "))
	if err != nil {
		return session.Outcome{}, err
	}
	return c.with(auto).Follow(moves[:len(action)], moves[len(action):])
}

// Undo takes back the last step.
func (c *GameCalls) Undo() (session.Outcome, error) { return c.open.Undo() }

// Redo makes again the step last undone.
func (c *GameCalls) Redo() (session.Outcome, error) { return c.open.Redo() }

// Rewind undoes all but the first moves.
func (c *GameCalls) Rewind(moves int) session.Outcome { return c.open.Rewind(moves) }
