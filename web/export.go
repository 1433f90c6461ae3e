package web

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"diplomat/internal/message"
)

// ledgerFile lists what exports have written into a folder, as lines of a hash and a name.
const ledgerFile = "diplomat-files.txt"

// optionalFiles are those that a host may have its own of. The site works without ours.
var optionalFiles = []string{missingPage, "robots.txt", "sitemap.xml"}

// rootlessTemplate needs no other file, since a host shows it at any depth.
//
//go:embed rootless-404.tmpl
var rootlessTemplate string

// rootlessMissingPage has every language, and its script shows the browser's.
func rootlessMissingPage() []byte {
	var page bytes.Buffer
	// The template is fixed, and a buffer takes everything.
	_ = template.Must(template.New("").Parse(rootlessTemplate)).Execute(&page, map[string]any{
		"Languages": message.Languages, "Title": message.New("home.lostTitle"), "Heading": message.New("home.lost"),
		"Advice": message.New("home.checkAddress"), "Link": message.New("page.goHome"),
	})
	return page.Bytes()
}

// Export writes both games into dir, as a static site that works under any
// path. It replaces only files that an export wrote, and deletes none, so that
// pages still open on an earlier export keep their assets. If another's file is
// in the way of one that the site needs, it writes nothing.
func (s Site) Export(dir string) error {
	e := edition{Site: s, Serverless: true}
	public, err := url.Parse(s.PublicURL)
	if err != nil {
		return err
	}
	assets, pages, rest := map[string][]byte{}, map[string][]byte{missingPage: rootlessMissingPage()}, e.rootFiles()
	for _, b := range built().Bundles {
		for _, name := range b.assets(message.Languages...) {
			assets[name] = readBuilt(name)
		}
	}
	for _, p := range built().Pages {
		if !p.ownsPath() {
			continue
		}
		if p.Path == missingPage && s.PublicURL != "" {
			pages[p.Path] = e.render(p, public.EscapedPath()+"/")
		} else if p.Path != missingPage && p.Path != notKeptPage {
			pages[p.Path+"index.html"] = e.render(p, e.rootFrom(p))
		}
	}
	// Its only news is the sitemap, and crawlers read it only at the root of a host.
	if s.PublicURL == "" || public.Path != "" {
		delete(rest, "robots.txt")
	}
	ledger, err := s.makeWay(dir, pages, rest)
	if err != nil {
		return err
	}
	// Each goes after what it needs, in case dir is being served.
	for _, files := range []map[string][]byte{{ledgerFile: ledger}, assets, pages, rest} {
		for name, content := range files {
			if err := writeWhole(filepath.Join(dir, name), content); err != nil {
				return err
			}
		}
	}
	return nil
}

// makeWay takes out of the groups those optional files that dir has another's of, and returns the new ledger.
func (s Site) makeWay(dir string, groups ...map[string][]byte) ([]byte, error) {
	entry := func(name string, content []byte) []byte {
		return fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(content), name)
	}
	ledger, err := os.ReadFile(filepath.Join(dir, ledgerFile))
	// The first two releases kept no ledger, and their exports are known by their service worker.
	worker, _ := os.ReadFile(filepath.Join(dir, "sw.js"))
	unlisted := err != nil && bytes.Contains(worker, []byte("`diplomat ${"))
	var inTheWay []string
	for _, files := range groups {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			there, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
			optional := slices.Contains(optionalFiles, name)
			ours := err != nil || bytes.Equal(there, files[name]) || bytes.Contains(ledger, entry(name, there)) ||
				unlisted && (bytes.Contains(there, []byte(`<meta name="contact"`)) || !optional && !strings.HasSuffix(name, ".html"))
			switch {
			case !ours && optional:
				delete(files, name)
				if s.LeftAlone != nil {
					s.LeftAlone(name)
				}
			case !ours:
				inTheWay = append(inTheWay, name)
			case !bytes.Contains(ledger, entry(name, files[name])):
				ledger = append(ledger, entry(name, files[name])...)
			}
		}
	}
	if len(inTheWay) > 0 {
		return nil, fmt.Errorf("%s has files that an export did not write, or that were changed since (%s): move them, or choose another folder", dir, strings.Join(inTheWay, ", "))
	}
	return ledger, nil
}

// writeWhole leaves no half-written file, which the next export would take for another's.
func writeWhole(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	partial := path + ".diplomat-partial"
	if err := os.WriteFile(partial, content, 0o644); err != nil {
		return err
	}
	return os.Rename(partial, path)
}
