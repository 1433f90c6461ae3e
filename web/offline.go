package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path"
)

// notKeptPage is shown only by the service worker, in place of a page that it lacks.
const notKeptPage = "not-kept/"

// part is what the service worker keeps or leaves as a whole: a bundle, and the pages that use it.
type part struct {
	// Files has each one's hash, in the form of Subresource Integrity.
	Files map[string]string `json:"files"`
	// Pages travel inside the worker, so they always match their files, whatever a host adds to its HTML.
	Pages map[string]string `json:"pages"`
}

// serviceWorker keeps the site in one language. It changes whenever anything that it keeps does, which is how
// browsers know to update it.
func (e edition) serviceWorker(language string) []byte {
	offline := struct {
		Release      string            `json:"release"`
		Parts        map[string]part   `json:"parts"`
		Translations []string          `json:"translations"`
		NotKept      string            `json:"notKept"`
		PageHeaders  map[string]string `json:"pageHeaders"`
	}{Parts: map[string]part{}, PageHeaders: map[string]string{"Content-Type": contentTypes[".html"]}}
	if e.ContentPolicy != "" {
		offline.PageHeaders["Content-Security-Policy"] = e.ContentPolicy
	}
	for name, b := range built().Bundles {
		files := map[string]string{}
		for _, asset := range b.assets(language) {
			files[asset] = integrity(readBuilt(asset))
		}
		if name == "home" {
			files["manifest.webmanifest"], files["icon-192.png"] = integrity(e.manifest()), integrity(readBuilt("icon-192.png"))
		}
		offline.Parts[name] = part{files, map[string]string{}}
	}
	// A game's first visit does not pay for these. Without its script, a guide lacks only the player's theme.
	extras := map[string]string{"licences.txt": integrity(readBuilt("licences.txt"))}
	for name, hash := range offline.Parts["guide"].Files {
		if ext := path.Ext(name); ext == ".js" || ext == ".json" {
			extras[name] = hash
			delete(offline.Parts["guide"].Files, name)
		}
	}
	offline.Parts["extras"] = part{extras, map[string]string{}}
	for _, p := range built().Pages {
		switch {
		case p.Language != language && p.Guide != "":
			offline.Translations = append(offline.Translations, p.Path)
		case p.Language != language || p.Path == missingPage:
		case p.Path == notKeptPage:
			offline.NotKept = string(e.render(p, "/-/"))
		default:
			offline.Parts[p.Bundle].Pages[p.Path] = string(e.render(p, e.rootFrom(p)))
		}
	}
	// It is plain data.
	unnamed, _ := json.Marshal(offline)
	offline.Release = fmt.Sprintf("%.6x", sha256.Sum256(unnamed))
	script := bytes.NewBufferString("const OFFLINE=")
	encoder := json.NewEncoder(script)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(offline)
	return fmt.Appendf(script.Bytes(), ";%s", readBuilt("sw.js"))
}

func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
