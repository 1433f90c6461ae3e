package room

import (
	"cmp"
	"errors"
	"fmt"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

// game is the game in progress, or the one just finished.
type game struct {
	phase protocol.Phase
	// epoch rises whenever clients must forget the events that they have.
	epoch, deals int
	dealer       table.Seat
	practice     bool
	history      present.History
	// record is set once the game is over.
	record string
	seed   uint64
	// spoken weighs the actions, in bytes.
	spoken   int
	skipping bool
	// unreadFrom is the first turn that went by too fast to read since a player last ended theirs, or 0.
	unreadFrom int
	leavers    []leaver
	attendance [table.MaxPlayers]attendance
}

// turn is the seat to play, or 0.
func (g *game) turn() int {
	if g.phase != protocol.Playing {
		return 0
	}
	return int(g.history.Game.Turn())
}

func (g *game) view(seat int) table.View { return g.history.Game.View(table.Seat(seat)) }

func (s *state) botToPlay() bool { return s.turn() != 0 && s.seat(s.turn()).bot != "" }

type dealt struct {
	Practice bool   `json:"on,omitempty"`
	Record   string `json:"record"`
	// Seed is the bots'.
	Seed uint64 `json:"seed,string"`
}

func (e dealt) apply(s *state) error {
	deal, err := table.ReadGame(e.Record)
	if err != nil {
		return err
	}
	options, hands := deal.View(table.Spectator).Options(), make([]card.Set, s.size)
	if options.Players != s.size {
		return fmt.Errorf("it deals %d hands to %d seats", options.Players, s.size)
	}
	// A record has no place for the limit on questions.
	options.Questions = s.settings.Questions
	for i := range hands {
		hands[i] = deal.Hand(table.Seat(i + 1))
	}
	if deal, err = table.New(options, hands); err != nil {
		return err
	}
	s.game = game{
		phase: protocol.Playing, epoch: s.epoch + 1, deals: s.deals + 1,
		dealer: options.Dealer, practice: e.Practice, history: present.Begin(deal), seed: e.Seed,
	}
	s.actedAt, s.resumedAt = s.updated, s.updated
	s.startTurn()
	return nil
}

type acted struct {
	// Line is in record notation.
	Line string `json:"text"`
	// Shape is a text that gives a question its shape, in place of the one in Line, and is never shown.
	// It is what a stranger typed, or in the first releases our own reading.
	Shape string         `json:"reading,omitempty"`
	Agent protocol.Agent `json:"agent,omitempty"`
	// words spare the node that takes a question from reading it again.
	words func() message.Message
}

func (e acted) apply(s *state) error {
	n, turn := s.turn(), s.history.Turn
	if n == 0 {
		return errors.New("no game is in progress")
	}
	action, err := table.ParseEvent(e.Line)
	if err != nil {
		return err
	}
	switch {
	case s.botToPlay() && s.readingTime() == 0:
		s.unreadFrom = cmp.Or(s.unreadFrom, max(1, turn-1))
	case !s.botToPlay() && action.EndsTurn():
		s.unreadFrom = 0
	}
	if e.words == nil && action.Kind == table.Ask {
		e.words = present.Wording(action.Question, cmp.Or(e.Shape, action.Text))
	}
	if err := s.history.Add(action, present.Note{By: e.Agent, Words: e.words, Names: s.names()}); err != nil {
		return err
	}
	s.actedAt, s.spoken = s.updated, s.spoken+len(e.Line)+len(e.Shape)
	if action.Kind == table.Ask {
		s.spoken += wordsWeight * len(action.Question.String())
	}
	over := s.history.Game.Over()
	s.attendance[n-1].note(turn, e.Agent, action.EndsTurn())
	s.seat(n).countMissed(e.Agent, action.EndsTurn() || over)
	if action.EndsTurn() {
		s.startTurn()
	}
	if over {
		s.finish()
	}
	return nil
}

// skipped has the bots play without waiting.
type skipped struct{}

func (skipped) apply(s *state) error {
	s.skipping = true
	return nil
}

// reopened goes back to the lobby.
type reopened struct{}

func (reopened) apply(s *state) error {
	s.game = game{phase: protocol.Lobby, epoch: s.epoch + 1, deals: s.deals, dealer: s.dealer}
	s.queue = nil
	return nil
}

// fromMemory reports whether a seat must now do without the history.
func (s *state) fromMemory(n int) bool {
	return s.aidsOf(n) == protocol.AidMemory && s.phase == protocol.Playing
}

// firstStep is the first event that a seat may see. From memory, that is of the turn before this one,
// but turns that the player cannot have heard stay until they have played.
func (s *state) firstStep(n int) int {
	if !s.fromMemory(n) {
		return 1
	}
	turn := cmp.Or(s.unreadFrom, s.history.Turn-1)
	if s.settings.Slow && n != 0 {
		turn = min(turn, s.attendance[n-1].lastFinished+1)
	}
	return 1 + s.history.StepsBefore(turn)
}
