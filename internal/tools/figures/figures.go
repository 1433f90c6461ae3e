// Package figures keeps the win rates that the benchmarks measure in
// docs/figures.json, which the guides read. The docs quote one as a link, such
// as [99.95%](figures.json "solver.diplomat"), and recording it mends those too.
package figures

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const file = "docs/figures.json"

// Rate is how often a player won.
type Rate struct {
	Percent float64 `json:"percent"`
	// Games of solitaire are the deals from 1 up to this.
	Games int `json:"games"`
}

// Record stores the share of so many games that was won. Call it from the module's root.
func Record(name string, share float64, games int) error {
	rates, err := read(".")
	if err != nil {
		return err
	}
	// A second decimal says something only of more than a thousand games.
	precision := 10.0
	if games > 1000 {
		precision = 100
	}
	rates[name] = Rate{math.Round(100*share*precision) / precision, games}
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(rates)) {
		rate, _ := json.Marshal(rates[name])
		lines = append(lines, fmt.Sprintf("  %q: %s", name, rate))
	}
	mended, err := staleDocs(".", rates)
	mended[file] = "{\n" + strings.Join(lines, ",\n") + "\n}\n"
	for path, text := range mended {
		err = errors.Join(err, os.WriteFile(path, []byte(text), 0o644))
	}
	return err
}

func read(root string) (rates map[string]Rate, err error) {
	content, err := os.ReadFile(filepath.Join(root, file))
	if err == nil {
		err = json.Unmarshal(content, &rates)
	}
	return rates, err
}

var quotation = regexp.MustCompile(`\[[^\]]*(\]\((?:docs/)?figures\.json "([^"]+)"\))`)

// staleDocs returns the right text of each doc that misquotes a rate, by path.
func staleDocs(root string, rates map[string]Rate) (map[string]string, error) {
	docs, problem := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	stale := map[string]string{}
	for _, doc := range append(docs, filepath.Join(root, "README.md")) {
		text, err := os.ReadFile(doc)
		mended := quotation.ReplaceAllStringFunc(string(text), func(link string) string {
			parts := quotation.FindStringSubmatch(link)
			rate, known := rates[parts[2]]
			if !known {
				err = fmt.Errorf("%s quotes %s, which is not in %s", doc, parts[2], file)
				return link
			}
			return fmt.Sprintf("[%g%%%s", rate.Percent, parts[1])
		})
		if problem = errors.Join(problem, err); mended != string(text) {
			stale[doc] = mended
		}
	}
	return stale, problem
}
