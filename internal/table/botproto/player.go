// Package botproto speaks both sides of the bot protocol. It runs commands, so
// only the command line may import it, and never the server.
package botproto

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
	"unicode"

	"diplomat/table"
	"diplomat/table/bot"
)

// DefaultTime is how long a bot has for an action.
const DefaultTime = 5 * time.Second

const execPrefix = "exec:"

// Player is a bot as its host sees it. It plays one game at a time.
type Player interface {
	// See tells the bot what has happened. Act and End do so too.
	See(v table.View)
	// Act returns a legal action. With an error to report, that is a pass.
	Act(ctx context.Context, v table.View) (table.Action, error)
	// Refused tells the bot that the host turned its action down after all.
	Refused(reason error)
	// End closes a game. The next view starts a new one.
	End(v table.View)
	Close()
}

// Settings are a host's terms for a bot.
type Settings struct {
	// Seed is for a built-in bot. A command never learns it.
	Seed uint64
	// Time is for each action. Zero means [DefaultTime].
	Time time.Duration
	// Stderr takes a command's own messages.
	Stderr io.Writer
}

// IsCommand reports whether a bot's name is exec:COMMAND.
func IsCommand(name string) bool { return strings.HasPrefix(name, execPrefix) }

// Open returns the bot of a built-in name or exec:COMMAND. A command is not
// started until its first game.
func Open(name string, s Settings) (Player, error) {
	if !IsCommand(name) {
		b, err := bot.New(name, s.Seed)
		if err != nil {
			return nil, fmt.Errorf("%w, or exec:COMMAND", err)
		}
		return &builtIn{bot: b}, nil
	}
	args, err := splitCommand(strings.TrimPrefix(name, execPrefix))
	if err == nil {
		_, err = exec.LookPath(args[0])
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if s.Time <= 0 {
		s.Time = DefaultTime
	}
	return &command{args: args, settings: s}, nil
}

type builtIn struct{ bot bot.Bot }

func (b *builtIn) Act(ctx context.Context, v table.View) (table.Action, error) {
	if err := ctx.Err(); err != nil {
		return table.Action{}, err
	}
	return b.bot.Act(v), nil
}

func (*builtIn) See(table.View) {}
func (*builtIn) Refused(error)  {}
func (*builtIn) End(table.View) {}
func (*builtIn) Close()         {}

// splitCommand splits at spaces outside single or double quotes. A backslash
// is an ordinary character, as Windows paths need.
func splitCommand(line string) ([]string, error) {
	var args []string
	var word strings.Builder
	var quote rune
	inWord := false
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			args, inWord = append(args, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("a %c is never closed", quote)
	}
	if len(args) == 0 {
		return nil, errors.New("the command is missing")
	}
	return args, nil
}
