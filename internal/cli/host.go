package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize"
	"github.com/xhit/go-str2duration/v2"
)

type hostCommands struct {
	Version versionFlag `help:"Print the version."`

	Serve      serveCommand      `cmd:"" default:"withargs" help:"Serve both games. This is the default."`
	Backup     backupCommand     `cmd:"" help:"Copy the database to a new file. The server may be running."`
	Restore    restoreCommand    `cmd:"" help:"Add what is in a backup to the database."`
	Rooms      roomsCommands     `cmd:"" help:"List, show and close rooms. The server may be running."`
	Health     healthCommand     `cmd:"" help:"Exit with 0 if the server on this machine is ready."`
	Completion completionCommand `cmd:"" help:"Print a script that completes commands in your shell."`
}

// version is set by the linker in a release.
var version string

func release() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

type versionFlag bool

func (versionFlag) BeforeReset(app *kong.Kong) error {
	fmt.Fprintln(app.Stdout, "diplomat", release())
	app.Exit(0)
	return nil
}

// duration is a flag that also takes days and weeks.
type duration time.Duration

func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := str2duration.ParseDuration(strings.ToLower(strings.ReplaceAll(string(text), " ", "")))
	if err != nil {
		return fmt.Errorf("%q is not a time such as 45s, 10m, 12h, 30d or 2w", text)
	}
	*d = duration(parsed)
	return nil
}

// size is a flag that counts bytes.
type size int64

func (s *size) UnmarshalText(text []byte) error {
	parsed, err := humanize.ParseBytes(string(text))
	if err != nil {
		return fmt.Errorf("%q is not a size such as 500MB or 2GB", text)
	}
	*s = size(parsed)
	return nil
}

type databaseFlag struct {
	DB string `name:"db" env:"DIPLOMAT_DB" placeholder:"PATH|URL" help:"A SQLite file, or a PostgreSQL URL or connection string. The default is diplomat/diplomat.db in your data folder."`
}

func (f databaseFlag) source() (string, error) {
	if f.DB != "" {
		return f.DB, nil
	}
	folder, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("cannot find your data folder (%w): name a database file with --db", err)
	}
	return filepath.Join(folder, "diplomat", "diplomat.db"), nil
}

func dataFolder() (string, error) {
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	switch runtime.GOOS {
	case "windows":
		// This is the local AppData folder, which does not roam between machines.
		return os.UserCacheDir()
	case "darwin":
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
