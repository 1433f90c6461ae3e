package session

import (
	"errors"
	"slices"

	"diplomat/solitaire"
)

// OpenRecord returns a board on which each move of a record is a step.
func OpenRecord(text string) (*Board, error) {
	game, err := solitaire.ParseRecord(text)
	if err != nil {
		return nil, err
	}
	return open(game), nil
}

// OpenDeal returns the board that a link names.
func OpenDeal(variant, number, moves string) (*Board, error) {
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

func open(game *solitaire.Game) *Board {
	steps := slices.Collect(slices.Chunk(game.Moves(), 1))
	return &Board{game: game, steps: steps, done: len(steps)}
}

// Restore returns the board that [Board.History] described.
func Restore(layout string, steps []string, done int) (*Board, error) {
	game, err := solitaire.ParseRecord(layout)
	if err != nil {
		return nil, err
	}
	if done < 0 || done > len(steps) || len(game.Moves()) > 0 {
		return nil, errors.New("its history is damaged")
	}
	b := &Board{game: game}
	for _, text := range steps {
		step, err := solitaire.ParseMoves(text)
		if err != nil {
			return nil, err
		}
		if err := game.Play(step...); err != nil {
			return nil, err
		}
		b.steps = append(b.steps, step)
	}
	b.goTo(done)
	return b, nil
}
