package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// licences gathers the licences of all that the pages carry, as those ask.
func licences() ([]byte, error) {
	manifest, err := os.ReadFile("package.json")
	if err != nil {
		return nil, err
	}
	var project struct{ Dependencies map[string]string }
	if err := json.Unmarshal(manifest, &project); err != nil {
		return nil, err
	}
	goRoot, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// Some systems' packages of Go move its licence away, but its copy in x/text stays.
	folders := map[string]string{"Diplomat": ".", "Go": filepath.Join(goRoot, "src/vendor/golang.org/x/text")}
	const lru = "github.com/hashicorp/golang-lru/v2"
	if folders[lru], err = goTool("list", "-m", "-f", "{{.Dir}}", lru); err != nil {
		return nil, err
	}
	for name := range project.Dependencies {
		folders[name] = filepath.Join("node_modules", name)
	}
	var all []byte
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		files, _ := filepath.Glob(filepath.Join(folders[name], "LICENSE*"))
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence in %s", name, folders[name])
		}
		text, err := os.ReadFile(files[0])
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "==== %s ====\n\n%s\n\n", name, text)
	}
	return all, nil
}
