package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"diplomat/card"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

const (
	keptRequests = 64
	keptChat     = 100
)

var errNewer = errors.New("a newer release wrote it")

// replay applies stored events. After an error the state is of no use.
func (s *state) replay(stored []string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("event %d: %v", s.events+1, cause)
		}
	}()
	for _, data := range stored {
		var e event
		err := json.Unmarshal([]byte(data), &e)
		if err == nil {
			err = s.apply(e, len(data))
		}
		if err != nil {
			return fmt.Errorf("event %d: %w", s.events+1, err)
		}
	}
	return nil
}

func (s *state) apply(e event, size int) error {
	if (e.Kind == opened) != (s.events == 0) {
		return errors.New("a room is opened once, first")
	}
	if e.From != 0 && e.Request != "" {
		s.seat(e.From).requests = slide(s.seat(e.From).requests, e.Request, keptRequests)
	}
	s.updated = time.UnixMilli(e.At)
	wasRunning := s.running()
	if err := s.change(e); err != nil {
		return err
	}
	if !wasRunning {
		s.resumedAt = s.updated
	}
	s.skipping = s.skipping && s.botToPlay()
	s.events, s.bytes = s.events+1, s.bytes+size
	return nil
}

func (s *state) change(e event) (err error) {
	if s.phase != protocol.Lobby && slices.Contains([]kind{seatAdded, seatDropped, swapped, joined}, e.Kind) {
		return errors.New("seats change only in the lobby")
	}
	switch e.Kind {
	case opened:
		if e.Format > logFormat {
			return errNewer
		}
		s.phase, s.settings = protocol.Lobby, *e.Settings
		if e.Record != "" {
			s.script, err = readScript(e.Record)
		}
	case configured:
		s.settings = *e.Settings
	case seatAdded:
		s.places[s.size] = seat{kind: protocol.Open}
		s.size++
	case seatDropped:
		s.size = len(slices.Delete(s.seats(), e.Seat-1, e.Seat))
	case swapped:
		*s.seat(e.Seat), *s.seat(e.With) = *s.seat(e.With), *s.seat(e.Seat)
	case joined:
		s.joins++
		*s.seat(e.Seat) = seat{kind: protocol.Person, name: e.Name, player: s.joins, key: e.Key, autoClaim: e.On, leftAt: s.updated}
		if e.Program {
			s.seat(e.Seat).kind = protocol.Program
		}
	case vacated:
		if e.On {
			s.barred = append(s.barred, s.seat(e.Seat).key)
		}
		*s.seat(e.Seat) = seat{kind: protocol.Open}
		if e.Bot != "" {
			*s.seat(e.Seat) = seat{kind: protocol.Bot, name: e.Name, bot: e.Bot}
		}
	case renamed:
		s.seat(e.Seat).name = e.Name
	case hostChanged:
		for i := range s.size {
			s.places[i].host = i+1 == e.Seat
		}
	case said:
		line := protocol.ChatLine{Number: s.lastChat() + 1, Player: s.seat(e.Seat).player, Name: s.seat(e.Seat).name, Text: e.Text}
		s.chat = slide(s.chat, line, keptChat)
	case autoClaimSet:
		s.seat(e.Seat).autoClaim = e.On
	case dealt:
		return s.deal(e)
	case acted:
		return s.act(e)
	case skipped:
		s.skipping = true
	case reopened:
		s.phase, s.history, s.record = protocol.Lobby, present.History{}, ""
		s.epoch++
	case arrived:
		p := s.seat(e.Seat)
		if p.bot != "" && s.turn() == e.Seat {
			s.turnAt = s.updated
		}
		p.nodes, p.bot = append(p.nodes, e.Node), ""
	case departed:
		p := s.seat(e.Seat)
		p.nodes = slices.DeleteFunc(slices.Clone(p.nodes), func(node string) bool { return node == e.Node })
		p.leftAt = s.updated
	case stoodIn:
		s.seat(e.Seat).bot = e.Bot
	case resumed:
		s.resumedAt = s.updated
	default:
		return fmt.Errorf("its kind, %q, is unknown: perhaps %w", e.Kind, errNewer)
	}
	return err
}

func (s *state) lastChat() int {
	if len(s.chat) == 0 {
		return 0
	}
	return s.chat[len(s.chat)-1].Number
}

func (s *state) deal(e event) error {
	game, err := table.ReadGame(e.Record)
	if err != nil {
		return err
	}
	// A record has no place for the limit on questions.
	options, hands := game.View(table.Spectator).Options(), make([]card.Set, s.size)
	options.Questions = s.settings.Questions
	for i := range hands {
		hands[i] = game.Hand(table.Seat(i + 1))
	}
	if game, err = table.New(options, hands); err != nil {
		return err
	}
	s.phase, s.history, s.record = protocol.Playing, present.Begin(game), ""
	s.dealer, s.seed, s.spoken = options.Dealer, e.Seed, 0
	s.actedAt, s.turnAt, s.resumedAt = s.updated, s.updated, s.updated
	s.deals++
	s.epoch++
	return nil
}

func (s *state) act(e event) error {
	action, err := table.ParseEvent(e.Text)
	if err != nil {
		return err
	}
	if err := s.history.Add(action, e.Agent, e.Reading); err != nil {
		return err
	}
	s.actedAt, s.spoken = s.updated, s.spoken+len(e.Text)+len(e.Reading)
	if action.EndsTurn() {
		s.turnAt = s.updated
	}
	if s.history.Game.Over() {
		s.finish()
	}
	return nil
}

func (s *state) finish() {
	public := s.history.Public()
	for i := range s.size {
		s.places[i].sets += public.Sets(table.Seat(i + 1)).Len()
	}
	for _, winner := range public.Winners() {
		s.seat(int(winner)).wins++
	}
	s.phase, s.record = protocol.Over, present.Record(&s.history.Game, s.names())
	s.played++
	if s.settings.Aids == protocol.AidMemory {
		s.epoch++
	}
}
