package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"diplomat/internal/server/store"
)

type backupCommand struct {
	File     string       `arg:"" help:"The file to write. It must not exist."`
	Database databaseFlag `embed:""`
}

func (cmd *backupCommand) Run(ctx context.Context, c *console) error {
	if cmd.File == "-" {
		return refuse(errors.New("a backup is a SQLite file, and cannot go to standard output: give a file's name"))
	}
	source, err := cmd.Database.source()
	if err != nil {
		return err
	}
	from, err := store.Inspect(ctx, source)
	if err != nil {
		return err
	}
	defer from.Close()
	copied, err := store.Backup(ctx, cmd.File, from)
	if err != nil {
		return err
	}
	return reportCopy(c, copied)
}

type restoreCommand struct {
	File     string       `arg:"" help:"A file that backup wrote, or - for standard input."`
	Database databaseFlag `embed:""`
}

func (cmd *restoreCommand) Run(ctx context.Context, c *console) error {
	destination, err := cmd.Database.source()
	if err != nil {
		return err
	}
	if cmd.File == "-" {
		if cmd.File, err = spool(c.in); err != nil {
			return err
		}
		defer os.Remove(cmd.File)
	}
	from, err := store.OpenBackup(ctx, cmd.File)
	if err != nil {
		return refuse(err)
	}
	defer from.Close()
	to, err := store.Open(ctx, destination)
	if err != nil {
		return err
	}
	defer to.Close()
	copied, err := store.Copy(ctx, to, from)
	if err != nil {
		return err
	}
	return reportCopy(c, copied)
}

// spool saves a stream, since SQLite reads only files.
func spool(stream io.Reader) (path string, err error) {
	file, err := os.CreateTemp("", "diplomat-standard-input-")
	if err != nil {
		return "", err
	}
	_, err = io.Copy(file, stream)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(file.Name())
	}
	return file.Name(), err
}

func reportCopy(c *console, copied store.Copied) error {
	if copied.Present > 0 {
		fmt.Fprintf(c.errs, "Rooms already there, and left as they were: %d\n", copied.Present)
	}
	if copied.Mended > 0 {
		fmt.Fprintf(c.errs, "Damaged rooms replaced: %d\n", copied.Mended)
	}
	err := c.printf("Rooms copied: %d\n", copied.Rooms)
	if err == nil && copied.Vaults > 0 {
		err = c.printf("Players' sealed copies: %d\n", copied.Vaults)
	}
	for _, damage := range copied.Damage {
		fmt.Fprintln(c.errs, damage)
		err = errors.New("all that could be read was copied, but not all was whole")
	}
	return err
}
