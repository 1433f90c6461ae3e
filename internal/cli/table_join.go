package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"diplomat/internal/table/botproto"
	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/say"
)

type joinCommand struct {
	URL   string        `arg:"" name:"url" help:"The room's link."`
	Bot   string        `required:"" placeholder:"NAME" help:"A built-in bot, or exec:COMMAND."`
	Name  string        `help:"The name that others see."`
	Games int           `placeholder:"N" help:"Leave after this many games. The default is to stay for rematches until Ctrl-C."`
	Time  time.Duration `default:"5s" help:"The bot's time for each action."`
}

func (cmd *joinCommand) Run(ctx context.Context, c *console) error {
	server, ticket, err := client.ParseLink(cmd.URL)
	if err != nil {
		return refuse(err)
	}
	player, err := botproto.Open(cmd.Bot, botproto.Settings{Seed: rand.Uint64(), Time: cmd.Time, Stderr: c.errs})
	if err != nil {
		return refuse(err)
	}
	defer player.Close()
	// The session outlives Ctrl-C, so that the bot can give its seat up.
	sessionCtx, endSession := context.WithCancel(context.WithoutCancel(ctx))
	defer endSession()
	seated := context.AfterFunc(ctx, endSession)
	session, err := client.Connect(sessionCtx, client.Options{Server: func() string { return server }, Ticket: ticket})
	if err != nil {
		return blame(err)
	}
	defer session.Close()
	if session.State().You != 0 {
		return refuse(errors.New("that is a player's private link: give the one that the room shares"))
	}
	name := cmd.Bot + " (outside)"
	if botproto.IsCommand(cmd.Bot) {
		name = "Outside bot"
	}
	if _, err := session.Do(ctx, protocol.Join{Name: cmp.Or(cmd.Name, name), Program: true}); err != nil {
		return blame(err)
	}
	seated()
	defer func() {
		leaving, cancel := context.WithTimeout(sessionCtx, 2*time.Second)
		defer cancel()
		_, _ = session.Do(leaving, protocol.Leave{})
	}()
	fmt.Fprintf(c.errs, "Seated in seat %d. Waiting for the host to deal.\n", session.State().You)
	if err := cmd.play(ctx, c, session, player); ctx.Err() == nil {
		return err
	}
	return nil
}

// blame marks the server's lasting refusals as the fault of the input.
func blame(err error) error {
	if client.Passing(err) {
		return err
	}
	return refuse(err)
}

func (cmd *joinCommand) play(ctx context.Context, c *console, session *client.Session, player botproto.Player) error {
	var follower client.Follower
	var game, step, finished int
	for cmd.Games <= 0 || finished < cmd.Games {
		state, err := session.Await(ctx, func(s protocol.State) bool {
			return s.You == 0 || s.Game != nil && (s.Game.Number != game || s.Game.Position.Step != step)
		})
		if err != nil {
			return err
		}
		if state.You == 0 {
			return errors.New("the host removed the bot from the room")
		}
		if last := follower.View(); game != 0 && game != state.Game.Number && !last.Over() {
			// The rematch began while the bot was thinking.
			player.End(last)
			finished++
			game = 0
			continue
		}
		view, err := follower.Follow(state)
		if err != nil {
			return err
		}
		game, step = state.Game.Number, state.Game.Position.Step
		switch {
		case view.Over():
			player.End(view)
			finished++
			names := make([]string, len(state.Seats))
			for i, seat := range state.Seats {
				names[i] = seat.Name
			}
			if err := c.printf("%s\n", tableHeadline(view, say.Roster{Names: names})); err != nil {
				return err
			}
		case state.Can.Pass:
			if err := takeTurn(ctx, c, session, player, state, &follower); err != nil {
				return err
			}
		default:
			player.See(view)
		}
	}
	return nil
}

// takeTurn plays one action. One that the room refuses counts as a pass.
func takeTurn(ctx context.Context, c *console, session *client.Session, player botproto.Player, state protocol.State, follower *client.Follower) error {
	action, err := player.Act(ctx, follower.View())
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		fmt.Fprintln(c.errs, "The bot passes:", err)
	}
	turn := protocol.OnTurn{TurnNumber: state.Game.Position.TurnNumber}
	if _, err = session.Do(ctx, client.RequestFor(action, turn)); err == nil || client.Passing(err) {
		return err
	}
	fmt.Fprintln(c.errs, "The room refused the bot's action:", err)
	player.Refused(err)
	if _, err = session.Do(ctx, protocol.Pass{OnTurn: turn}); err != nil && client.Passing(err) {
		return err
	}
	return nil
}
