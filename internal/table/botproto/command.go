package botproto

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"diplomat/table"
)

// command is the host's side of the protocol.
type command struct {
	args     []string
	settings Settings
	process  *process

	playing bool
	told    int   // events of this game
	untried bool  // the process is from an earlier game, and has not acted in this one
	failure error // why the process could not be started, until that is reported
}

func (c *command) See(v table.View) {
	if !c.playing {
		c.begin(v)
	}
	for ; c.told < len(v.Events()); c.told++ {
		c.send(v.Events()[c.told].String())
	}
}

func (c *command) begin(v table.View) {
	c.playing, c.told, c.untried = true, 0, c.process != nil
	if c.process == nil {
		c.process, c.failure = start(c.args, c.settings.Stderr)
	}
	questions := v.Options().Questions
	if questions == 0 {
		questions = math.MaxInt32
	}
	c.send(fmt.Sprintf("game\nseat %d\nquestions %d\ntime %d\n%s",
		v.Seat(), questions, c.settings.Time.Milliseconds(), strings.TrimSpace(v.At(0).Record())))
}

func (c *command) send(lines string) {
	if c.process != nil {
		c.process.send(lines + "\n")
	}
}

func (c *command) Act(ctx context.Context, v table.View) (table.Action, error) {
	if c.See(v); c.process == nil {
		failure := c.failure
		c.failure = nil
		return table.Action{}, failure
	}
	c.send("go")
	line, err := c.await(ctx, v)
	if err != nil {
		c.process.kill()
		c.process = nil
		// A bot that exited after its last game is owed a fresh start for this one.
		if c.untried && errors.Is(err, errExited) {
			c.playing = false
			return c.Act(ctx, v)
		}
		return table.Action{}, fmt.Errorf("%w, so it passes for the rest of the game", err)
	}
	c.untried = false
	action, err := table.ParseAction(line)
	if err == nil {
		err = v.Check(action)
	}
	if err != nil {
		c.Refused(err)
		return table.Action{}, fmt.Errorf("%.60q counts as a pass: %w", line, err)
	}
	return action, nil
}

// await answers the bot's requests for odds until it prints something else.
// Its clock stops while they are worked out, which is once for an action.
func (c *command) await(ctx context.Context, v table.View) (string, error) {
	var reply []byte
	for deadline := time.Now().Add(c.settings.Time); ; c.send("odds " + string(reply)) {
		line, err := c.process.receive(ctx, deadline)
		if errors.Is(err, errLate) {
			return "", fmt.Errorf("%w: no action came within %d ms", err, c.settings.Time.Milliseconds())
		}
		if err != nil || !strings.EqualFold(line, "odds") {
			return line, err
		}
		if reply == nil {
			left := time.Until(deadline)
			odds, err := OddsOf(ctx, v, OddsNodes)
			if err == nil {
				reply, err = json.Marshal(odds)
			}
			if err != nil {
				return "", err
			}
			deadline = time.Now().Add(left)
		}
	}
}

func (c *command) Refused(reason error) {
	c.send("error " + strings.Join(strings.Fields(reason.Error()), " "))
}

func (c *command) End(v table.View) {
	c.See(v)
	sets := make([]string, v.Options().Players)
	for i := range sets {
		sets[i] = strconv.Itoa(v.Sets(table.Seat(i + 1)).Len())
	}
	c.send("end " + strings.Join(sets, ","))
	c.playing = false
}

func (c *command) Close() {
	if c.process != nil {
		c.process.quit()
		c.process = nil
	}
}
