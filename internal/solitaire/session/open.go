package session

import (
	"slices"
	"strings"

	"diplomat/internal/message"
	"diplomat/solitaire"
)

// MostMoves is the longest record or link that the page opens. It saves the
// whole game after every move, which a longer one would slow.
const MostMoves = 10_000

// OpenRecord returns a session on which each move of a record is a step.
func OpenRecord(text string) (*Session, error) {
	game, err := solitaire.ParseRecord(text)
	if err != nil {
		return nil, err
	}
	return open(game)
}

func open(game *solitaire.Game) (*Session, error) {
	if len(game.Moves()) > MostMoves {
		return nil, message.New("solNo.tooLong", "most", MostMoves)
	}
	var steps []step
	for moves := range slices.Chunk(game.Moves(), 1) {
		steps = append(steps, step{moves: moves})
	}
	return &Session{game: game, steps: steps, done: len(steps)}, nil
}

// Restore returns the session that [Session.History] described.
func Restore(layout string, steps []string, done int) (*Session, error) {
	game, err := solitaire.ParseRecord(layout)
	if err != nil {
		return nil, err
	}
	if done < 0 || done > len(steps) || len(game.Moves()) > 0 {
		return nil, message.New("solNo.damaged")
	}
	s := &Session{game: game}
	for _, text := range steps {
		text, isRest := strings.CutPrefix(text, restMark)
		moves, err := solitaire.ParseMoves(text)
		if err != nil {
			return nil, err
		}
		if err := game.Play(moves...); err != nil {
			return nil, err
		}
		s.steps = append(s.steps, step{moves, isRest})
	}
	s.goTo(done)
	return s, nil
}
