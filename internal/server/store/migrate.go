package store

import (
	"embed"
	"fmt"
	"io/fs"
)

//go:embed migrations
var migrationFiles embed.FS

// pending returns the scripts that bring a schema from its version to the
// latest. A schema's version is the number of scripts that it has had.
func pending(dialect string, version int) ([]string, error) {
	names, err := fs.Glob(migrationFiles, "migrations/"+dialect+"/*.sql")
	if err != nil {
		return nil, err
	}
	if version < 0 || version > len(names) {
		return nil, fmt.Errorf("it was written by a newer release of Diplomat (schema %d; this release knows %d), and has not been changed", version, len(names))
	}
	var scripts []string
	for _, name := range names[version:] {
		script, err := migrationFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, string(script))
	}
	return scripts, nil
}
