package solitaire

import (
	"slices"
	"strings"

	"diplomat/internal/message"
	"diplomat/internal/textin"
)

const movesPerLine = 20

// Record returns the game as text: its layout line, then lines of moves.
func (g *Game) Record() string {
	var text strings.Builder
	text.WriteString(g.layout.String() + "\n")
	for line := range slices.Chunk(g.moves, movesPerLine) {
		text.WriteString(JoinMoves(line) + "\n")
	}
	return text.String()
}

// ParseRecord reads a record and plays its moves. Its errors name the line and
// the cause.
func ParseRecord(text string) (*Game, error) {
	var g *Game
	for number, line := range unwrappedLines(text) {
		var err error
		if g == nil {
			g, err = startRecord(line)
		} else {
			err = g.playLine(line)
		}
		if err != nil {
			return nil, textin.AtLine(number, err)
		}
	}
	if g == nil {
		return nil, message.New("solNo.emptyRecord")
	}
	return g, nil
}

func startRecord(line string) (*Game, error) {
	l, err := parseLayout(line)
	if err != nil {
		return nil, err
	}
	return NewGame(l)
}

func (g *Game) playLine(line string) error {
	moves, err := ParseMoves(line)
	if err != nil {
		return err
	}
	for _, m := range moves {
		if err := g.Play(m); err != nil {
			return message.New("solNo.illegalMove", "number", len(g.moves)+1, "move", m, "cause", err)
		}
	}
	return nil
}
