package present

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

const longestReplay = 10_000

// Record writes a game's record under comments that name its players.
func Record(g *table.Game, names []string) string {
	var text strings.Builder
	for i, name := range names {
		fmt.Fprintf(&text, "# seat %d: %s\n", i+1, name)
	}
	return text.String() + g.Record()
}

var nameComment = regexp.MustCompile(`(?i)(?:^|[\r\n])[\x{feff}\t ]*#[\t ]*seat ([1-8]): *([^\r\n]{1,100})`)

// Study is a record that someone wants to look at.
type Study struct {
	game  *table.Game
	names []string
	seat  table.Seat
}

// NewStudy reads the record in a query.
func NewStudy(q protocol.RecordQuery) (*Study, error) {
	game, err := table.ReadGame(q.Record)
	if err != nil {
		return nil, protocol.Errorf(protocol.BadRequest, "The record cannot be read: %v.", err)
	}
	v := game.View(table.Spectator)
	players := v.Options().Players
	if q.Seat < 0 || q.Seat > players {
		return nil, protocol.Errorf(protocol.BadRequest, "There is no seat %d: the seats are 1 to %d.", q.Seat, players)
	}
	if len(v.Events()) > longestReplay {
		return nil, protocol.Errorf(protocol.BadRequest, "The record has %d actions, and the limit here is %d.", len(v.Events()), longestReplay)
	}
	names := make([]string, table.MaxPlayers)
	for i := range names {
		names[i] = fmt.Sprint("Seat ", i+1)
	}
	for _, match := range nameComment.FindAllStringSubmatch(q.Record, table.MaxPlayers) {
		if name := Clean(match[2]); name != "" {
			names[match[1][0]-'1'] = name
		}
	}
	return &Study{game: game, names: names[:players], seat: table.Seat(q.Seat)}, nil
}

// Replay gives every position, through the eyes of the study's seat.
func (s *Study) Replay(ctx context.Context) (*protocol.Replay, error) {
	whole := s.game.View(table.Spectator)
	o := whole.Options()
	r := &protocol.Replay{Names: s.names, Ranks: o.Ranks.String(), Dealer: int(o.Dealer)}
	r.LaidOut, r.Sets = Variations(o)
	h := Begin(s.game)
	r.Frames = append(r.Frames, s.frame(&h))
	for _, e := range whole.Events() {
		if ctx.Err() != nil {
			return nil, protocol.Errorf(protocol.Limited, "The record took too long to replay. Try again shortly.")
		}
		if err := h.Add(e, "", ""); err != nil {
			return nil, err
		}
		r.Frames = append(r.Frames, s.frame(&h))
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
