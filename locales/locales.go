// Package locales holds the catalogue: every sentence that a player sees, in
// ICU MessageFormat, with a folder for each language. docs/languages.md
// explains it.
package locales

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

//go:embed */*.json
var files embed.FS

// Entry is one message of the catalogue.
type Entry struct {
	Text string
	// File is where it stands in its language's folder, such as "table-proof.json".
	File string
}

// Part names the pages that the message is for, such as "table" or "shared".
func (e Entry) Part() string {
	part, _, _ := strings.Cut(strings.TrimSuffix(e.File, ".json"), "-")
	return part
}

// Read returns a language's messages, by kind.
func Read(language string) (map[string]Entry, error) {
	names, err := fs.Glob(files, language+"/*.json")
	entries := map[string]Entry{}
	for _, name := range names {
		content, _ := files.ReadFile(name)
		var texts map[string]string
		if err := json.Unmarshal(content, &texts); err != nil {
			return nil, fmt.Errorf("locales/%s: %w", name, err)
		}
		for kind, text := range texts {
			if other, taken := entries[kind]; taken {
				return nil, fmt.Errorf("locales/%s: %s is also in %s", name, kind, other.File)
			}
			entries[kind] = Entry{text, path.Base(name)}
		}
	}
	return entries, err
}
