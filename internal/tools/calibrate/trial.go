package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"diplomat/internal/solitaire/engine"
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

// trial is a game that a careless player began and the coach finished.
type trial struct {
	game     *solitaire.Game
	handover int // the moves that the careless player made
}

const (
	// The careless player's better moves are those of a coach with this budget.
	hastyNodes = 1000
	// A careless game is handed over anyway after a random number of moves, up to this.
	longestStart = 400
)

// playTrial hands over once the chance has sunk to a level that is picked at
// random, so that every part of the scale gets positions.
func playTrial(e *engine.Engine, v solitaire.Variant, deal uint64) trial {
	random := rand.New(rand.NewPCG(deal, uint64(v)))
	carelessness, level := 0.1+0.8*random.Float64(), 0.05+0.95*random.Float64()
	g, hasty := solitaire.Start(v, solitaire.NumberOf(deal)), coach.New(hastyNodes)
	for most := random.IntN(longestStart); len(g.Moves()) < most && g.Status() == solitaire.Playing && e.Rate(g.View()).Best > level; {
		moves := carelessMove(g, random)
		if random.Float64() > carelessness {
			moves = hasty.Advise(g.View())
		}
		if len(moves) == 0 || g.Play(moves...) != nil {
			break
		}
	}
	handover := len(g.Moves())
	coach.New(0).PlayOut(g)
	return trial{g, handover}
}

// carelessMove is a blind draw or, as often, any legal move but a take-back.
func carelessMove(g *solitaire.Game, random *rand.Rand) []solitaire.Move {
	var moves []solitaire.Move
	for _, m := range g.Legal() {
		if m.From != solitaire.Foundation {
			moves = append(moves, m)
		}
	}
	switch {
	case len(moves) == 0:
		return nil
	case g.Check(solitaire.Draw()) == nil && random.IntN(2) == 0:
		return []solitaire.Move{solitaire.Draw()}
	}
	return []solitaire.Move{moves[random.IntN(len(moves))]}
}

func (t trial) String() string {
	l := t.game.Layout()
	return fmt.Sprintf("%v %v %d %s", l.Variant, l.Number, t.handover, solitaire.JoinMoves(t.game.Moves()))
}

func readTrials(from io.Reader) (trials []trial, err error) {
	lines := bufio.NewScanner(from)
	for lines.Scan() {
		t, err := parseTrial(lines.Text())
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", len(trials)+1, err)
		}
		trials = append(trials, t)
	}
	return trials, lines.Err()
}

func parseTrial(line string) (t trial, err error) {
	fields := strings.SplitN(line, " ", 4)
	if len(fields) < 4 {
		return t, fmt.Errorf("%q is not a game, a deal, a count and moves", line)
	}
	v, err := solitaire.ParseVariant(fields[0])
	if err != nil {
		return t, err
	}
	deal, err := solitaire.ParseNumber(fields[1])
	if err != nil {
		return t, err
	}
	if t.handover, err = strconv.Atoi(fields[2]); err != nil {
		return t, err
	}
	t.game, err = solitaire.ParseRecord(solitaire.Deal(v, deal).String() + "\n" + fields[3])
	return t, err
}

// Neighbouring positions say much the same, so only some are taken.
const movesBetweenPositions = 20

// positions returns the one that the coach was handed, and some that it came to. It
// went on from each of them, so the game's outcome is theirs.
func (t trial) positions() (views []solitaire.View) {
	for at := t.handover; at == t.handover || at < len(t.game.Moves()); at += movesBetweenPositions {
		views = append(views, t.game.After(at).View())
	}
	return views
}

// outcome is 1 for a win and 0 for a loss.
func (t trial) outcome() float64 {
	if t.game.Status() == solitaire.Won {
		return 1
	}
	return 0
}
