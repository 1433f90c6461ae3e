package solitaire

import (
	"errors"
	"slices"
	"strconv"
	"strings"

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
		return nil, errors.New("the record is empty: it needs a layout line")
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
			return errors.New("move " + strconv.Itoa(len(g.moves)+1) + " (" + m.String() + ") is illegal: " + err.Error())
		}
	}
	return nil
}
