package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"slices"
)

const publicDir = "web/site/public"

// bundle is the assets of one part of the site. Its page links some, and its script loads the rest.
type bundle struct {
	// Early scripts run before the page is parsed.
	Early  []string `json:"early,omitempty"`
	Linked []string `json:"linked"`
	Loaded []string `json:"loaded,omitempty"`
	// Catalogues are by language.
	Catalogues map[string]string `json:"catalogues,omitempty"`
}

// addPages builds everything, and lists it in site.json for package web.
func (s site) addPages() (err error) {
	var index struct {
		Pages   json.RawMessage   `json:"pages"`
		Bundles map[string]bundle `json:"bundles"`
	}
	index.Bundles = map[string]bundle{}
	entries := map[string]string{"home": "web/home/main.tsx", "guide": "web/site/guide.ts"}
	constants := map[string]string{}
	for _, game := range games {
		entries[game] = "web/" + game + "/page/main.tsx"
		if index.Bundles[game], err = s.addGame(game, constants); err != nil {
			return err
		}
	}
	linked, err := s.addBundles(entries, constants)
	if err != nil {
		return err
	}
	drawn, err := drawPages()
	if err != nil {
		return err
	}
	index.Pages = drawn.Pages
	for name, assets := range linked {
		b := index.Bundles[name]
		b.Linked = assets
		if name != onDemand {
			if b.Catalogues, err = s.addCatalogues(name, assets, drawn.Catalogues); err != nil {
				return err
			}
		}
		index.Bundles[name] = b
	}
	if s["site.json"], err = json.MarshalIndent(index, "", " "); err != nil {
		return err
	}
	if s["sw.js"], err = script("web/site/service-worker.ts"); err != nil {
		return err
	}
	return s.addPublicFiles()
}

// drawing is what web/site/draw.ts prints.
type drawing struct {
	Pages      json.RawMessage
	Catalogues map[string]compiled
}

// drawPages renders the pages' first content with the components that the browser uses, and compiles the catalogue.
func drawPages() (drawn drawing, err error) {
	program, err := script("web/site/draw.ts")
	if err != nil {
		return drawn, err
	}
	texts, err := readTexts()
	if err != nil {
		return drawn, err
	}
	// It is plain data.
	written, _ := json.Marshal(texts)
	printed, err := runNode(fmt.Appendf(nil, "const TEXTS=%s;%s", written, program))
	if err != nil {
		return drawn, err
	}
	err = json.Unmarshal(printed, &drawn)
	return drawn, err
}

// runNode returns what a JavaScript module prints.
func runNode(program []byte) ([]byte, error) {
	node := exec.Command("node", "--input-type=module")
	node.Stdin, node.Stderr = bytes.NewReader(program), os.Stderr
	out, err := node.Output()
	if err != nil {
		return nil, fmt.Errorf("node: %w", err)
	}
	return out, nil
}

// script bundles a program that is no asset, and returns its text.
func script(entry string) ([]byte, error) {
	scratch := site{}
	assets, err := scratch.addBundle("script", entry, nil)
	if err != nil {
		return nil, err
	}
	return scratch["assets/"+assets[slices.IndexFunc(assets, func(name string) bool { return path.Ext(name) == ".js" })]], nil
}

// addPublicFiles adds the files that must keep their names.
func (s site) addPublicFiles() error {
	entries, err := os.ReadDir(publicDir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if s[entry.Name()], err = os.ReadFile(path.Join(publicDir, entry.Name())); err != nil {
			return err
		}
	}
	s["licences.txt"], err = licences()
	return err
}
