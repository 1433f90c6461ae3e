package web

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// ExportSolitaire writes the solitaire into dir as a static site that works
// under any path. Other files in dir stay, so that pages still open on an
// earlier export keep their assets. See [Handler] for contact.
func ExportSolitaire(dir, contact string) error {
	list, err := readBuilt("solitaire/files.json")
	if err != nil {
		return err
	}
	var names []string
	if err := json.Unmarshal(list, &names); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, "assets"), 0o755); err != nil {
		return err
	}
	// The page goes after what it needs, in case dir is being served.
	for _, name := range append(names, "index.html", "sw.js") {
		source := name
		if !strings.HasPrefix(name, "assets/") {
			source = "solitaire/" + name
		}
		content, err := readBuilt(source)
		if err != nil {
			return err
		}
		if name == "index.html" {
			content = withSetting(withSetting(content, "contact", contact), "standalone", "true")
		}
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
