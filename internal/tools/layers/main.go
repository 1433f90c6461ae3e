// Layers checks the imports of the pages' sources: no folders import each other
// in a circle, neither game imports the other, and web/shared imports neither.
// Run it from the module's root.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

func main() {
	if err := check(os.DirFS("web")); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// graph holds, for each folder and each folder that it imports, a file that does so.
type graph map[string]map[string]string

var relativeImport = regexp.MustCompile(`(?:from |import\()"(\.[^"]*)"`)

func readImports(web fs.FS) (graph, error) {
	imports := graph{}
	err := fs.WalkDir(web, ".", func(file string, _ fs.DirEntry, err error) error {
		if ext := path.Ext(file); err != nil || (ext != ".ts" && ext != ".tsx") || strings.HasSuffix(file, ".test.ts") {
			return err
		}
		source, err := fs.ReadFile(web, file)
		from := path.Dir(file)
		for _, match := range relativeImport.FindAllSubmatch(source, -1) {
			if to := path.Dir(path.Join(from, string(match[1]))); to != from {
				if imports[from] == nil {
					imports[from] = map[string]string{}
				}
				imports[from][to] = file
			}
		}
		return err
	})
	return imports, err
}

// barred lists what each top folder may not import.
var barred = map[string][]string{"shared": {"solitaire", "table", "app"}, "solitaire": {"table"}, "table": {"solitaire"}}

func top(folder string) string { return strings.Split(folder, "/")[0] }

func check(web fs.FS) error {
	imports, err := readImports(web)
	cleared := map[string]bool{}
	var visit func(trail []string)
	visit = func(trail []string) {
		from := trail[len(trail)-1]
		for _, to := range slices.Sorted(maps.Keys(imports[from])) {
			if slices.Contains(barred[top(from)], top(to)) {
				err = errors.Join(err, fmt.Errorf("web/%s may not import %s", imports[from][to], to))
			}
			if i := slices.Index(trail, to); i >= 0 {
				err = errors.Join(err, fmt.Errorf("web/%s closes a circle: %s → %s", imports[from][to], strings.Join(trail[i:], " → "), to))
			} else if !cleared[to] {
				visit(append(trail, to))
			}
		}
		cleared[from] = true
	}
	for _, folder := range slices.Sorted(maps.Keys(imports)) {
		if !cleared[folder] {
			visit([]string{folder})
		}
	}
	return err
}
