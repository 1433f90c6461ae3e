package web

import (
	"cmp"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Export writes both games into dir, as a static site that works under any
// path. Other files in dir stay, so that pages still open on an earlier export
// keep their assets.
func (s Site) Export(dir string) error {
	e := edition{Site: s, Serverless: true}
	public, err := url.Parse(s.PublicURL)
	if err != nil {
		return err
	}
	pages := map[string][]byte{}
	for _, p := range built().Pages {
		if p.Path != missingPage {
			pages[p.Path+"index.html"] = e.render(p, cmp.Or(strings.Repeat("../", strings.Count(p.Path, "/")), "./"))
		} else if s.PublicURL != "" {
			// A host shows this at any depth, so it must know where the site is.
			pages[p.Path] = e.render(p, public.EscapedPath()+"/")
		}
	}
	return e.write(dir, slices.Collect(maps.Values(built().Bundles)), pages)
}

func (e edition) write(dir string, bundles []bundle, pages map[string][]byte) error {
	assets := map[string][]byte{}
	for _, b := range bundles {
		for _, name := range b.assets() {
			assets[name] = readBuilt(name)
		}
	}
	// Each goes after what it needs, in case dir is being served.
	for _, files := range []map[string][]byte{assets, pages, e.rootFiles()} {
		for name, content := range files {
			file := filepath.Join(dir, name)
			if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
				return err
			}
			if err := os.WriteFile(file, content, 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
