package room

import (
	"time"

	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

// cursor is how much a client has been sent. The zero value is nothing.
type cursor struct {
	started           bool
	epoch, step, chat int
	hasRecord         bool
}

// broadcast builds clients' states for one moment, sharing what is public.
type broadcast struct {
	*state
	shared protocol.State
	common protocol.Game
	// fresh are the events that follow freshAfter, as the last client needed them.
	fresh      []protocol.Event
	freshAfter int
}

func (s *state) broadcast(now time.Time, standIn time.Duration, outage bool) *broadcast {
	stopped := outage || !s.running()
	left := func(due time.Time, counting bool) int { return msUntil(now, due, counting && !stopped) }
	b := &broadcast{state: s, freshAfter: -1, shared: protocol.State{
		Phase: s.phase, Tutorial: s.script != nil, Settings: s.settings, Minutes: s.minutes(), Host: s.host(), Owner: s.owner(),
		Practice: s.practice, OneDevice: s.oneDevice, Strangers: s.strangers, Waiting: s.waiting(), FillMs: left(s.fillingDue(0)),
		Paused: s.phase == protocol.Playing && !s.running(), Outage: outage, Played: s.played,
		Seats: make([]protocol.Seat, s.size),
	}}
	for i := range s.size {
		p := &s.places[i]
		b.shared.Seats[i] = protocol.Seat{
			Kind: p.kind, Name: p.name, Player: p.player, Bot: p.bot, Away: p.away(), Idle: s.idler() == i+1,
			StandInMs: left(s.standInDue(i+1, standIn)), Aids: s.extraAids(i + 1), Score: p.score,
		}
	}
	if n := s.waitedOn(); n != 0 {
		b.shared.Seats[n-1].IdleInMs = left(s.idleDue(standIn))
	}
	for _, newcomer := range s.queue {
		b.shared.Newcomers = append(b.shared.Newcomers, newcomer.Name)
	}
	if s.phase == protocol.Lobby {
		if err := s.options().Check(); err != nil {
			problem := Refusal(err)
			b.shared.Problem, b.shared.ProblemWords = problem.Message, problem.Words
		}
		return b
	}
	b.common = protocol.Game{
		Number: s.deals, Dealer: int(s.dealer), Record: s.record,
		Position:      present.PublicPosition(s.history.Public(), s.history.Turn),
		QuestionsLeft: s.settings.Questions - s.history.Public().Asked(), ClockMs: left(s.clockDue(0)),
	}
	return b
}

// msUntil is a countdown, or 0 if none runs.
func msUntil(now, due time.Time, counting bool) int {
	if !counting {
		return 0
	}
	return max(1, int(due.Sub(now).Milliseconds()))
}

// stateFor builds one client's state, and moves its cursor.
func (b *broadcast) stateFor(k key, sent *cursor) *protocol.State {
	out, me := b.shared, b.seatOf(k)
	out.You, out.Aids, out.Removed, out.Can = me, b.aidsOf(me), b.isBarred(k), b.can(k, me, out.ProblemWords == nil)
	if out.Reset = !sent.started || sent.epoch != b.epoch; out.Reset {
		*sent = cursor{started: true, epoch: b.epoch}
	}
	if me != 0 {
		out.AutoClaim, out.Hints = b.seat(me).autoClaim, b.script == nil && b.checkHintsOffered(me) == nil
	} else {
		out.Watching = b.whyWatching(k)
	}
	out.Chat = b.chat[max(0, len(b.chat)-(b.lastChat()-sent.chat)):]
	sent.chat = b.lastChat()
	if b.phase == protocol.Lobby {
		return &out
	}

	game := b.common
	game.FirstStep = b.firstStep(me)
	if b.phase == protocol.Over {
		game.Position = present.OpenPosition(&b.history.Game, b.history.Turn)
		game.Result = new(b.lastResult().seenBy(k))
		if sent.hasRecord {
			game.Record = ""
		}
		sent.hasRecord = true
	} else {
		game.Position = present.WithHand(game.Position, b.view(me), b.fromMemory(me))
	}
	program := me != 0 && b.seat(me).kind == protocol.Program
	// An outside bot that stays connected hears everything, however late this node learns of it.
	if program && (!out.Reset || game.FirstStep == 1) {
		game.Dealt, game.Leftover = present.Cards(b.view(me).Dealt()), present.Cards(b.view(me).Leftover())
	} else {
		sent.step = max(sent.step, game.FirstStep-1)
	}
	if b.freshAfter != sent.step {
		b.fresh, b.freshAfter = b.history.Events(sent.step), sent.step
	}
	out.Game, out.Events, sent.step = &game, b.fresh, b.history.Steps()
	return &out
}
