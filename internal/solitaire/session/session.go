// Package session is a solitaire game as the page handles it: cards are gripped
// and dropped, runs move as one, some moves are automatic, and undo takes back
// all that one action did.
package session

import (
	"slices"

	"diplomat/internal/message"
	"diplomat/solitaire"
)

// Session is a game with its history in steps. A step is the moves of one action
// and the automatic moves that followed.
type Session struct {
	Auto Auto

	game  *solitaire.Game
	steps []step
	done  int // the steps from here on were undone
}

// step is the rest of the one before it if Rewind split them. Redo joins them
// again, so that an automatic move never passes for the player's.
type step struct {
	moves  []solitaire.Move
	isRest bool
}

const restMark = "+ "

func (s step) String() string {
	if s.isRest {
		return restMark + solitaire.JoinMoves(s.moves)
	}
	return solitaire.JoinMoves(s.moves)
}

// Outcome is what an action did.
type Outcome struct {
	Frames []Frame         // after the action itself, and after each automatic move
	Said   message.Message // the same in words
}

// History returns every step's moves, and how many of the steps are not undone.
func (s *Session) History() (steps []string, done int) {
	for _, step := range s.steps {
		steps = append(steps, step.String())
	}
	return steps, s.done
}

// Game returns a copy of the game as it stands.
func (s *Session) Game() *solitaire.Game { return s.game.Clone() }

// Play makes moves as one step, with the automatic moves that they allow.
func (s *Session) Play(moves ...solitaire.Move) (Outcome, error) { return s.Follow(moves, nil) }

// Follow is [Session.Play] for a plan, which names the first automatic moves itself.
func (s *Session) Follow(moves, planned []solitaire.Move) (Outcome, error) {
	if len(moves) == 0 {
		return Outcome{}, message.New("solNo.noMove")
	}
	before, ahead := s.game.Clone(), s.game.Clone()
	if err := ahead.Play(slices.Concat(moves, planned)...); err != nil {
		return Outcome{}, err
	}
	_ = s.game.Play(moves...)
	outcome := Outcome{Frames: []Frame{s.Frame()}, Said: describe(before, s.game, moves)}
	automatic := slices.Concat(planned, s.automaticMoves(ahead))
	outcome.Said = message.Sentences(outcome.Said, describeAutomatic(s.game, automatic))
	for _, m := range automatic {
		_ = s.game.Play(m) // found by playing it on a copy
		outcome.Frames = append(outcome.Frames, s.Frame())
	}
	s.steps = append(s.steps[:s.done], step{moves: slices.Concat(moves, automatic)})
	s.done++
	return outcome, nil
}

// Draw turns a card from the stock, or redeals once the stock is empty.
func (s *Session) Draw() (Outcome, error) {
	if view := s.game.View(); len(view.Stock) == 0 && len(view.Waste) > 0 && view.Variant.Rules().Redeals > 0 {
		return s.Play(solitaire.Redeal())
	}
	return s.Play(solitaire.Draw())
}

// Undo takes back the last step.
func (s *Session) Undo() (Outcome, error) {
	if s.done == 0 {
		return Outcome{}, message.New("solNo.nothingToUndo")
	}
	s.goTo(s.done - 1)
	return s.jumped(summarise("solMove.undone", s.game, s.steps[s.done].moves)), nil
}

// Redo makes again the step last undone.
func (s *Session) Redo() (Outcome, error) {
	if s.done == len(s.steps) {
		return Outcome{}, message.New("solNo.nothingToRedo")
	}
	said := summarise("solMove.redone", s.game, s.steps[s.done].moves)
	if next := s.steps[s.done]; next.isRest && s.done > 0 {
		s.done--
		joined := step{moves: slices.Concat(s.steps[s.done].moves, next.moves)}
		s.steps = slices.Replace(s.steps, s.done, s.done+2, joined)
	}
	s.goTo(s.done + 1)
	return s.jumped(said), nil
}

// Rewind undoes all but the first n moves, splitting a step if it must. Redo
// brings them back.
func (s *Session) Rewind(n int) Outcome {
	done, left := 0, max(n, 0)
	for ; done < s.done && left > 0; done++ {
		if moves := s.steps[done].moves; len(moves) > left {
			s.steps = slices.Replace(s.steps, done, done+1, step{moves: moves[:left]}, step{moves[left:], true})
		}
		left -= len(s.steps[done].moves)
	}
	s.goTo(done)
	if done == 0 {
		return s.jumped(message.New("solMove.backAtStart"))
	}
	return s.jumped(message.New("solMove.backEarlier"))
}

func (s *Session) goTo(done int) {
	s.game, s.done = s.game.After(0), done
	for _, step := range s.steps[:done] {
		_ = s.game.Play(step.moves...) // they were all played before
	}
}

func (s *Session) jumped(said message.Message) Outcome {
	return Outcome{Frames: []Frame{s.Frame()}, Said: said}
}
