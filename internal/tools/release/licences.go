package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// writeLicences gathers the notices that the linked modules ask to have passed on.
func writeLicences(path string, target []string) error {
	list, err := goCommand(target, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./cmd/diplomat")
	if err != nil {
		return err
	}
	var all bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(list)))) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		before := all.Len()
		for _, pattern := range []string{"LICEN[CS]E*", "COPYING*", "NOTICE*"} {
			files, _ := filepath.Glob(filepath.Join(folder, pattern))
			for _, file := range files {
				text, err := os.ReadFile(file)
				if err != nil {
					return err
				}
				fmt.Fprintf(&all, "== %s: %s\n\n%s\n", module, filepath.Base(file), text)
			}
		}
		if all.Len() == before {
			return fmt.Errorf("%s has no licence file", module)
		}
	}
	return os.WriteFile(path, all.Bytes(), 0o644)
}
