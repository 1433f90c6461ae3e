package present

import (
	"context"
	"slices"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
	"diplomat/table"
)

const longestReplay = 10_000

// Study is a record that someone wants to look at.
type Study struct {
	game    *table.Game
	players []protocol.Player
	names   []string
	bots    []string
	leavers []Leaver
	seat    table.Seat
}

// NewStudy reads the record in a query.
func NewStudy(ctx context.Context, q protocol.RecordQuery) (*Study, error) {
	game, err := ReadGame(ctx, q.Record)
	if err != nil {
		return nil, err
	}
	v := game.View(table.Spectator)
	players := v.Options().Players
	if q.Seat < 0 || q.Seat > players {
		return nil, protocol.Because(protocol.BadRequest, message.New("rule.noSeat", "seat", q.Seat, "players", players))
	}
	if len(v.Events()) > longestReplay {
		return nil, protocol.Refuse(protocol.BadRequest, message.New("refusal.recordTooLong", "n", len(v.Events()), "most", longestReplay))
	}
	s := &Study{game: game, seat: table.Seat(q.Seat)}
	s.players, s.bots, s.leavers = readPlayers(q.Record, players)
	for _, p := range s.players {
		s.names = append(s.names, p.Name)
	}
	return s, nil
}

// namesAfter gives the seats' names as they were after some steps.
func (s *Study) namesAfter(steps int) []string {
	names := slices.Clone(s.names)
	for _, l := range s.leavers {
		if steps < l.Steps {
			names[l.Seat-1] = l.Name
		}
	}
	return names
}

// Replay gives every position, through the eyes of the study's seat.
func (s *Study) Replay(ctx context.Context) (*protocol.Replay, error) {
	whole := s.game.View(table.Spectator)
	o := whole.Options()
	r := &protocol.Replay{Names: EnglishNames(s.players), Players: s.players, Bots: s.bots, Ranks: o.Ranks.String(), Dealer: int(o.Dealer)}
	r.LaidOut, r.Sets = Variations(o)
	h := Begin(s.game)
	r.Frames = append(r.Frames, s.frame(&h))
	for _, e := range whole.Events() {
		if ctx.Err() != nil {
			return nil, errTooSlow
		}
		if err := h.Add(e, Note{Names: s.namesAfter(h.Steps())}); err != nil {
			return nil, err
		}
		r.Frames = append(r.Frames, s.frame(&h))
	}
	if h.Word(ctx) != nil {
		return nil, errTooSlow
	}
	r.Events = h.Events(0)
	return r, nil
}

func (s *Study) frame(h *History) protocol.Position {
	if s.seat == table.Spectator {
		return OpenPosition(&h.Game, h.Turn)
	}
	return Position(h.Game.View(s.seat), h.Turn, false)
}
