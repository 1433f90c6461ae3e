package room

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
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

// replay applies stored events, and calls each, if set, after every one. After an error the state is of no use.
func (s *state) replay(ctx context.Context, stored []string, each func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("event %d: %v", s.events+1, cause)
		}
	}()
	for _, data := range stored {
		if err := ctx.Err(); err != nil {
			return err
		}
		var e event
		err := json.Unmarshal([]byte(data), &e)
		if err == nil {
			err = s.apply(e, data)
		}
		if err != nil {
			return fmt.Errorf("event %d: %w", s.events+1, err)
		}
		if each != nil {
			each()
		}
	}
	return nil
}

func (s *state) apply(e event, stored string) error {
	if (e.Kind == opened) != (s.events == 0) {
		return errors.New("a room is opened once, first")
	}
	if e.From != 0 && e.Request != "" {
		s.seat(e.From).requests = slide(s.seat(e.From).requests, e.Request, keptRequests)
	}
	s.setTime(time.UnixMilli(e.At))
	wasRunning := s.running()
	if err := s.change(e); err != nil {
		return err
	}
	if !wasRunning {
		s.resumedAt = s.updated
	}
	s.skipping = s.skipping && s.botToPlay()
	s.noteProgress(e)
	s.events, s.bytes, s.last = s.events+1, s.bytes+len(stored), stored
	return nil
}

// setTime keeps any wait from starting in the future, as it would after a clock went back.
func (s *state) setTime(now time.Time) {
	s.updated = now
	starts := []*time.Time{&s.actedAt, &s.turnAt, &s.progressAt, &s.resumedAt}
	for i := range s.places {
		starts = append(starts, &s.places[i].leftAt)
	}
	for _, start := range starts {
		if start.After(now) {
			*start = now
		}
	}
}

func (s *state) change(e event) error {
	if s.phase != protocol.Lobby && slices.Contains([]kind{seatAdded, seatDropped, swapped, joined}, e.Kind) {
		return errors.New("seats change only in the lobby")
	}
	switch e.Kind {
	case opened:
		if e.Format > logFormat {
			return errNewer
		}
		s.phase, s.settings, s.oneDevice = protocol.Lobby, *e.Settings, e.On
		if e.Record != "" {
			s.script = sync.OnceValue(func() *script { return readScript(e.Record) })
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
		s.vacate(e)
	case renamed:
		s.seat(e.Seat).name = e.Name
	case hostChanged:
		for i := range s.size {
			if s.places[i].host = i+1 == e.Seat; !e.On {
				s.places[i].owner = s.places[i].host
			}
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
		s.practice, s.queue = false, nil
		s.epoch++
	case arrived:
		s.seat(e.Seat).nodes = append(s.seat(e.Seat).nodes, e.Node)
		s.dismissStandIn(e.Seat)
	case returned:
		s.dismissStandIn(e.Seat)
	case departed:
		p := s.seat(e.Seat)
		p.nodes = slices.DeleteFunc(slices.Clone(p.nodes), func(node string) bool { return node == e.Node })
		p.leftAt = s.updated
	case stoodIn:
		s.seat(e.Seat).bot = e.Bot
	case resumed:
		s.resumedAt = s.updated
	case idled:
		s.idle = true
	case queued:
		s.queue = append(slices.Clip(s.queue), newcomer{e.Name, e.Key})
	case unqueued:
		s.queue = slices.DeleteFunc(slices.Clone(s.queue), func(n newcomer) bool { return n.key == e.Key })
	case shutDown:
		s.shut = true
	case clockSet:
	default:
		return fmt.Errorf("its kind, %q, is unknown: perhaps %w", e.Kind, errNewer)
	}
	return nil
}

func (s *state) vacate(e event) {
	p := s.seat(e.Seat)
	if e.On {
		s.barred = append(s.barred, p.key)
	}
	if s.phase == protocol.Playing && p.hasPlayer() {
		s.leavers = append(slices.Clip(s.leavers), leaver{present.Leaver{Seat: e.Seat, Name: p.name, Steps: s.history.Steps()}, p.key})
	}
	switch {
	case e.Bot == "":
		*p = seat{kind: protocol.Open}
	case p.kind == protocol.Bot:
		// It is the same player at another level, and keeps its score.
		p.bot = e.Bot
	default:
		*p = seat{kind: protocol.Bot, name: e.Name, bot: e.Bot}
	}
}

func (s *state) dismissStandIn(n int) {
	if s.botToPlay() && s.turn() == n {
		s.turnAt, s.progressAt = s.updated, s.updated
	}
	s.seat(n).bot = ""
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
	s.practice, s.leavers, s.unreadFrom = e.On, nil, 0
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
	switch {
	case s.botToPlay() && s.botWait() == 0:
		s.unreadFrom = cmp.Or(s.unreadFrom, max(1, s.history.Turn-1))
	case !s.botToPlay() && action.EndsTurn():
		s.unreadFrom = 0
	}
	if err := s.history.Add(action, present.Note{By: e.Agent, Reading: e.Reading, Names: s.names()}); err != nil {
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
