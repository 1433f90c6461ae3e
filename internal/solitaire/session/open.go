package session

import (
	"errors"
	"slices"

	"diplomat/solitaire"
)

// OpenRecord returns a session on which each move of a record is a step.
func OpenRecord(text string) (*Session, error) {
	game, err := solitaire.ParseRecord(text)
	if err != nil {
		return nil, err
	}
	return open(game), nil
}

// OpenDeal returns the session that a link names.
func OpenDeal(variant, number, moves string) (*Session, error) {
	v, err := solitaire.ParseVariant(variant)
	if err != nil {
		return nil, err
	}
	n, err := solitaire.ParseNumber(number)
	if err != nil {
		return nil, err
	}
	played, err := solitaire.ParseMoves(moves)
	if err != nil {
		return nil, err
	}
	game := solitaire.Start(v, n)
	if err := game.Play(played...); err != nil {
		return nil, errors.New("one of its moves is illegal: " + err.Error())
	}
	return open(game), nil
}

func open(game *solitaire.Game) *Session {
	steps := slices.Collect(slices.Chunk(game.Moves(), 1))
	return &Session{game: game, steps: steps, done: len(steps)}
}

// Restore returns the session that [Session.History] described.
func Restore(layout string, steps []string, done int) (*Session, error) {
	game, err := solitaire.ParseRecord(layout)
	if err != nil {
		return nil, err
	}
	if done < 0 || done > len(steps) || len(game.Moves()) > 0 {
		return nil, errors.New("its history is damaged")
	}
	s := &Session{game: game}
	for _, text := range steps {
		step, err := solitaire.ParseMoves(text)
		if err != nil {
			return nil, err
		}
		if err := game.Play(step...); err != nil {
			return nil, err
		}
		s.steps = append(s.steps, step)
	}
	s.goTo(done)
	return s, nil
}
