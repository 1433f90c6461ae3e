// Package session is a solitaire game as the page handles it: cards are gripped
// and dropped, runs move as one, some moves are automatic, and undo takes back
// all that one action did.
package session

import (
	"errors"
	"slices"

	"diplomat/solitaire"
)

// Board is a game with its history in steps. A step is the moves of one action
// and the automatic moves that followed.
type Board struct {
	Auto Auto

	game  *solitaire.Game
	steps [][]solitaire.Move
	done  int // the steps from here on were undone
}

// Outcome is what an action did.
type Outcome struct {
	Frames []Frame // after the action itself, and after each automatic move
	Said   string  // the same in words
}

// History returns every step's moves, and how many of the steps are not undone.
func (b *Board) History() (steps []string, done int) {
	for _, step := range b.steps {
		steps = append(steps, solitaire.JoinMoves(step))
	}
	return steps, b.done
}

// Game returns a copy of the game as it stands.
func (b *Board) Game() *solitaire.Game { return b.game.Clone() }

// Play makes moves as one step, with the automatic moves that they allow.
func (b *Board) Play(moves ...solitaire.Move) (Outcome, error) {
	if len(moves) == 0 {
		return Outcome{}, errors.New("there is no move to make")
	}
	before := b.game.Clone()
	if err := b.game.Play(moves...); err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Frames: []Frame{b.Frame()}, Said: describe(before, b.game, moves)}
	automatic := b.automaticMoves()
	outcome.Said += describeAutomatic(b.game, automatic)
	for _, m := range automatic {
		_ = b.game.Play(m) // found by playing it on a copy
		outcome.Frames = append(outcome.Frames, b.Frame())
	}
	b.steps = append(b.steps[:b.done], slices.Concat(moves, automatic))
	b.done++
	return outcome, nil
}

// Draw turns a card from the stock, or redeals once the stock is empty.
func (b *Board) Draw() (Outcome, error) {
	if view := b.game.View(); len(view.Stock) == 0 && len(view.Waste) > 0 && view.Variant.Rules().Redeals > 0 {
		return b.Play(solitaire.Redeal())
	}
	return b.Play(solitaire.Draw())
}

// Undo takes back the last step.
func (b *Board) Undo() (Outcome, error) {
	if b.done == 0 {
		return Outcome{}, errors.New("there is nothing to undo")
	}
	b.goTo(b.done - 1)
	return b.jumped("Undone: " + summarise(b.game, b.steps[b.done])), nil
}

// Redo makes again the step last undone.
func (b *Board) Redo() (Outcome, error) {
	if b.done == len(b.steps) {
		return Outcome{}, errors.New("there is nothing to redo")
	}
	said := "Redone: " + summarise(b.game, b.steps[b.done])
	b.goTo(b.done + 1)
	return b.jumped(said), nil
}

// Rewind undoes all but the first n moves, splitting a step if it must. Redo
// brings them back.
func (b *Board) Rewind(n int) Outcome {
	done, left := 0, max(n, 0)
	for ; done < b.done && left > 0; done++ {
		if step := b.steps[done]; len(step) > left {
			b.steps = slices.Replace(b.steps, done, done+1, step[:left], step[left:])
		}
		left -= len(b.steps[done])
	}
	b.goTo(done)
	if done == 0 {
		return b.jumped("Back at the start of the deal.")
	}
	return b.jumped("Back at an earlier position.")
}

func (b *Board) goTo(done int) {
	b.game, b.done = b.game.After(0), done
	_ = b.game.Play(slices.Concat(b.steps[:done]...)...) // they were all played before
}

func (b *Board) jumped(said string) Outcome { return Outcome{Frames: []Frame{b.Frame()}, Said: said} }
