package present

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"diplomat/internal/table/protocol"
	"diplomat/table"
)

var errTooSlow = protocol.Errorf(protocol.Limited, "The record needs more work than it can be given just now. Try again shortly.")

// Leaver is a player who gave up a seat after some steps of a game.
type Leaver struct {
	Seat, Steps int
	Name        string
}

// Record writes a game's record under comments that name its players, and the level of each built-in bot.
func Record(g *table.Game, names, bots []string, leavers []Leaver) string {
	var text strings.Builder
	for i, name := range names {
		fmt.Fprintf(&text, "# seat %d: %s\n", i+1, name)
		if bots[i] != "" {
			fmt.Fprintf(&text, "# seat %d bot: %s\n", i+1, bots[i])
		}
	}
	for _, l := range leavers {
		fmt.Fprintf(&text, "# seat %d until %d: %s\n", l.Seat, l.Steps, l.Name)
	}
	return text.String() + g.Record()
}

// ReadGame reads a record that a client sent. A refusal calls it what.
func ReadGame(ctx context.Context, what, record string) (*table.Game, error) {
	game, err := table.ReadGameContext(ctx, record)
	switch {
	case err == nil:
		return game, nil
	case ctx.Err() != nil:
		return nil, errTooSlow
	}
	return nil, protocol.Errorf(protocol.BadRequest, "The %s cannot be read: %v.", what, err)
}

// readNames reads the comments that Record writes. A seat that has none is "Seat 1" and so on.
func readNames(record string, players int) (names, bots []string, leavers []Leaver) {
	const longest = 100
	bots = make([]string, players)
	for i := range players {
		names = append(names, "Seat "+strconv.Itoa(i+1))
	}
	for line := range strings.FieldsFuncSeq(record, func(r rune) bool { return r == '\n' || r == '\r' }) {
		comment, isComment := strings.CutPrefix(strings.TrimLeft(line, "\ufeff\t "), "#")
		if !isComment {
			continue
		}
		label, name, _ := strings.Cut(comment, ":")
		var l Leaver
		read, _ := fmt.Sscanf(strings.ToLower(strings.TrimSpace(label)), "seat %d until %d", &l.Seat, &l.Steps)
		letters := []rune(name)
		switch l.Name = Clean(string(letters[:min(len(letters), longest)])); {
		case l.Seat < 1 || l.Seat > players || l.Name == "":
		case read == 1 && len(strings.Fields(label)) == 2:
			names[l.Seat-1] = l.Name
		case read == 1 && strings.HasSuffix(strings.ToLower(strings.TrimSpace(label)), " bot"):
			bots[l.Seat-1] = strings.ToLower(l.Name)
		case read == 2 && len(leavers) < players:
			leavers = append(leavers, l)
		}
	}
	return names, bots, leavers
}
