package room

import (
	"slices"

	"diplomat/table"
)

// script is a tutorial's deal, and the actions of each of its turns.
type script struct {
	deal  *table.Game
	turns [][]table.Action
}

func readScript(record string) (*script, error) {
	game, err := table.ReadGame(record)
	if err != nil {
		return nil, err
	}
	s, ended := &script{deal: game.At(0)}, true
	for _, e := range game.View(table.Spectator).Events() {
		if ended {
			s.turns = append(s.turns, nil)
		}
		s.turns[len(s.turns)-1] = append(s.turns[len(s.turns)-1], e.Action)
		ended = e.EndsTurn()
	}
	return s, nil
}

// scripted returns the next action of a tutorial's opponent, unless the script has run out.
func (s *state) scripted() (table.Action, bool) {
	turn := s.history.Turn
	if s.script == nil || s.deals != 1 || turn > len(s.script.turns) {
		return table.Action{}, false
	}
	v, rest := s.view(s.turn()), s.script.turns[turn-1]
	for _, done := range v.Events()[s.history.StepsBefore(turn):] {
		rest = rest[slices.IndexFunc(rest, func(a table.Action) bool { return a.String() == done.Action.String() })+1:]
	}
	for _, a := range rest {
		if v.Check(a) == nil {
			return a, true
		}
	}
	return table.Action{Kind: table.Pass}, true
}
