package present

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
	"diplomat/internal/textin"
	"diplomat/table"
)

var errTooSlow = protocol.Refuse(protocol.Limited, message.New("refusal.recordTooSlow"))

// Leaver is a player who gave up a seat after some steps of a game.
type Leaver struct {
	Seat, Steps int
	Name        string
}

// Record writes a game's record under comments that name its players, and the level of each built-in bot.
func Record(g *table.Game, players []protocol.Player, bots []string, leavers []Leaver) string {
	var text strings.Builder
	comment := func(seat int, label, value string) {
		if value != "" {
			fmt.Fprintf(&text, "# seat %d%s: %s\n", seat, label, value)
		}
	}
	for i, p := range players {
		comment(i+1, "", p.Name)
		comment(i+1, " bot", bots[i])
		comment(i+1, " for", p.For)
		comment(i+1, " missed", string(p.Missed))
	}
	for _, l := range leavers {
		comment(l.Seat, " until "+strconv.Itoa(l.Steps), l.Name)
	}
	return text.String() + g.Record()
}

// ReadGame reads a record that a client sent.
func ReadGame(ctx context.Context, record string) (*table.Game, error) {
	game, err := table.ReadGameContext(ctx, record)
	switch {
	case err == nil:
		return game, nil
	case ctx.Err() != nil:
		return nil, errTooSlow
	}
	return nil, protocol.Refuse(protocol.BadRequest, message.New("refusal.badRecord", "cause", textin.Cause(err)))
}

// readPlayers reads the comments that Record writes.
func readPlayers(record string, seats int) (players []protocol.Player, bots []string, leavers []Leaver) {
	const longest = 100
	players, bots = make([]protocol.Player, seats), make([]string, seats)
	for line := range strings.FieldsFuncSeq(record, func(r rune) bool { return r == '\n' || r == '\r' }) {
		comment, isComment := strings.CutPrefix(strings.TrimLeft(line, "\ufeff\t "), "#")
		if !isComment {
			continue
		}
		head, value, _ := strings.Cut(comment, ":")
		var seat, steps int
		var label string
		read, _ := fmt.Sscanf(strings.ToLower(strings.TrimSpace(head)), "seat %d %s %d", &seat, &label, &steps)
		letters := []rune(value)
		switch value = Clean(string(letters[:min(len(letters), longest)])); {
		case seat < 1 || seat > seats || value == "":
		case len(strings.Fields(head)) == 2:
			players[seat-1].Name = value
		case label == "bot":
			bots[seat-1] = strings.ToLower(value)
		case label == "for":
			players[seat-1].For = value
		case label == "missed" && strings.EqualFold(value, string(protocol.ByClock)):
			players[seat-1].Missed = protocol.ByClock
		case label == "missed" && strings.EqualFold(value, string(protocol.ByStandIn)):
			players[seat-1].Missed = protocol.ByStandIn
		case label == "until" && read == 3 && len(leavers) < seats:
			leavers = append(leavers, Leaver{seat, steps, value})
		}
	}
	return players, bots, leavers
}
