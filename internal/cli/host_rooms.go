package cli

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"diplomat/internal/server/store"
	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
	"diplomat/internal/table/room"
)

type roomsCommands struct {
	List  listRoomsCommand `cmd:"" help:"List the rooms, the last used first."`
	Show  showRoomCommand  `cmd:"" help:"Show a room's players, settings and chat."`
	Close closeRoomCommand `cmd:"" help:"Close a room for good, and tell its players."`
}

// withRooms opens the database beside any server that is using it.
func (f databaseFlag) withRooms(ctx context.Context, c *console, open store.Opener, use func(*store.Store, *room.Hub) error) error {
	source, err := f.source()
	if err != nil {
		return err
	}
	db, err := open(ctx, source)
	if err != nil {
		return err
	}
	defer db.Close()
	hub := room.NewHub(room.Config{Log: db, Logger: slog.New(slog.NewTextHandler(c.errs, nil))})
	defer hub.Close()
	if err = use(db, hub); isMissing(err) {
		return refuse(errors.New("there is no such room: diplomat rooms list names them"))
	}
	return err
}

func isMissing(err error) bool {
	refusal, ok := errors.AsType[*protocol.Error](err)
	return ok && refusal.Code == protocol.NotFound
}

type listRoomsCommand struct {
	Database databaseFlag `embed:""`
	JSON     bool         `help:"Print one line of JSON a room."`
}

func (cmd *listRoomsCommand) Run(ctx context.Context, c *console) error {
	return cmd.Database.withRooms(ctx, c, store.Inspect, func(db *store.Store, _ *room.Hub) error {
		rooms, listErr := db.Rooms(ctx)
		if listErr == nil && len(rooms) == 0 {
			fmt.Fprintln(c.errs, "There are no rooms.")
		}
		for _, r := range rooms {
			var err error
			if cmd.JSON {
				err = c.printJSON(struct {
					room.Summary
					Label string `json:"label"`
				}{r, labelOf(r.Room)})
			} else {
				err = c.printf("%s\n", summaryLine(r))
			}
			if err != nil {
				return err
			}
		}
		if listErr != nil {
			return fmt.Errorf("cannot list every room: %w", listErr)
		}
		return nil
	})
}

// labelOf is what the log calls a room.
func labelOf(id string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(id))) }

func summaryLine(s room.Summary) string {
	seated := slices.DeleteFunc(slices.Clone(s.Names), func(name string) bool { return name == "" })
	return fmt.Sprintf("%s  %-7s  %s  %s  %s", s.Room, s.Phase, time.UnixMilli(s.Updated).Format("2006-01-02 15:04"), labelOf(s.Room), strings.Join(seated, ", "))
}

type roomArgument struct {
	Room     string       `arg:"" help:"The room's name, or its link."`
	Database databaseFlag `embed:""`
}

func (a roomArgument) name() string {
	if _, ticket, err := client.ParseLink(a.Room); err == nil {
		return ticket.Room
	}
	return client.Unpunctuated(a.Room)
}

type showRoomCommand struct {
	roomArgument `embed:""`
	JSON         bool `help:"Print one line of JSON."`
}

func (cmd *showRoomCommand) Run(ctx context.Context, c *console) error {
	return cmd.Database.withRooms(ctx, c, store.Inspect, func(_ *store.Store, hub *room.Hub) error {
		a, err := hub.Inspect(ctx, cmd.name())
		switch {
		case err != nil:
			return err
		case cmd.JSON:
			return c.printJSON(a)
		}
		var report strings.Builder
		s := a.Settings
		fmt.Fprintf(&report, "%s\nranks %s, laid-out %s, sets %s, aids %s, pace %s, clock %d s, questions %d\ngames finished: %d\n",
			summaryLine(a.Summary), s.Ranks, s.LaidOut, s.Sets, s.Aids, s.Pace, s.Clock, s.Questions, a.Played)
		for _, line := range a.Chat {
			fmt.Fprintf(&report, "  %s: %s\n", line.Name, line.Text)
		}
		return c.printf("%s", &report)
	})
}

type closeRoomCommand struct {
	roomArgument `embed:""`
}

func (cmd *closeRoomCommand) Run(ctx context.Context, c *console) error {
	return cmd.Database.withRooms(ctx, c, store.Amend, func(db *store.Store, hub *room.Hub) error {
		a, err := hub.Inspect(ctx, cmd.name())
		if err == nil && a.Phase == room.Damaged {
			// Nothing can follow a damaged log, so an empty room takes its place, and that is closed.
			maker := room.NewHub(room.Config{Log: replacement{db, a.Room}})
			defer maker.Close()
			_, err = maker.Create(ctx, room.Unlimited, protocol.NewRoom{Name: "(damaged)"})
		}
		if err != nil {
			return err
		}
		if err := hub.Shut(ctx, cmd.name()); err != nil {
			return err
		}
		return c.printf("Room %s is closed.\n", cmd.name())
	})
}

// replacement is a log that stores a new room under an old one's name.
type replacement struct {
	*store.Store
	id string
}

func (r replacement) Append(c room.Change) error {
	return r.Replace(context.Background(), r.id, c.Events)
}
