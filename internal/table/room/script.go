package room

import (
	"slices"

	"diplomat/table"
)

// script is a tutorial's actions, turn by turn.
type script struct {
	turns [][]table.Action
}

// writeScript gives each question as its formula alone.
func writeScript(game *table.Game) string {
	bare := game.At(0)
	for _, e := range game.View(table.Spectator).Events() {
		_, _ = bare.Play(e.Seat, unworded(e.Action)) // It was legal with its words.
	}
	return bare.Record()
}

// readScript gives no turns for a record that no longer reads, so that the bots play for themselves.
func readScript(record string) *script {
	game, err := table.ReadGame(record)
	if err != nil {
		return new(script)
	}
	s, ended := new(script), true
	for _, e := range game.View(table.Spectator).Events() {
		if ended {
			s.turns = append(s.turns, nil)
		}
		s.turns[len(s.turns)-1] = append(s.turns[len(s.turns)-1], unworded(e.Action))
		ended = e.EndsTurn()
	}
	return s
}

func (s *state) teaching() bool { return s.script != nil && s.deals == 1 }

// scripted returns the next action of a tutorial's opponent, unless the script has run out.
func (s *state) scripted() (table.Action, bool) {
	turn := s.history.Turn
	if !s.teaching() || turn > len(s.script().turns) {
		return table.Action{}, false
	}
	v, rest := s.view(s.turn()), s.script().turns[turn-1]
	for _, done := range v.Events()[s.history.StepsBefore(turn):] {
		rest = rest[slices.IndexFunc(rest, func(a table.Action) bool { return a.String() == unworded(done.Action).String() })+1:]
	}
	for _, a := range rest {
		if v.Check(a) == nil {
			return a, true
		}
	}
	return table.Action{Kind: table.Pass}, true
}
