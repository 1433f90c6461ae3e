package web

import (
	"encoding/json"
	"fmt"
	"html"
	"slices"

	"diplomat/internal/message"
)

// publicFiles keep their names from release to release.
var publicFiles = []string{"icon-192.png", "icon-512.png", "preview.jpg", "licences.txt"}

func (b bundle) assets(languages ...string) (names []string) {
	for _, name := range slices.Concat(b.Early, b.Linked, b.Loaded) {
		names = append(names, "assets/"+name)
	}
	for _, language := range languages {
		if name, found := b.Catalogues[language]; found {
			names = append(names, "assets/"+name)
		}
	}
	return names
}

// rootFiles are those beside the home page, by name.
func (e edition) rootFiles() map[string][]byte {
	files := map[string][]byte{
		"sw.js": e.serviceWorker(message.English), "manifest.webmanifest": e.manifest(), "robots.txt": e.robots(),
	}
	for _, language := range message.Languages[1:] {
		files["sw-"+language+".js"] = e.serviceWorker(language)
	}
	for _, name := range publicFiles {
		files[name] = readBuilt(name)
	}
	if e.PublicURL != "" {
		files["sitemap.xml"] = e.sitemap()
	}
	return files
}

func (e edition) manifest() []byte {
	root := "./"
	manifest := map[string]any{
		"name": "Diplomat", "short_name": "Diplomat", "description": "Diplomat solitaire, and Diplomat at the table.",
		"display": "standalone", "background_color": "#0d402b", "theme_color": "#0d402b",
	}
	if !e.Serverless {
		// With another id, browsers would take installed copies for a different app.
		root, manifest["id"] = "/", "/solitaire/"
	}
	icon := func(size int, purpose string) map[string]string {
		return map[string]string{
			"src": fmt.Sprintf("%sicon-%d.png", root, size), "sizes": fmt.Sprintf("%[1]dx%[1]d", size), "type": "image/png", "purpose": purpose,
		}
	}
	manifest["start_url"], manifest["scope"] = root, root
	manifest["icons"] = []any{icon(192, "any"), icon(512, "any"), icon(512, "maskable")}
	text, _ := json.MarshalIndent(manifest, "", " ")
	return text
}

// robots lets rooms be fetched, since previews need that, and their pages say not to index them.
func (e edition) robots() []byte {
	text := []byte("User-agent: *\nDisallow: /api/\n")
	if e.PublicURL != "" {
		text = fmt.Appendf(text, "Sitemap: %s/sitemap.xml\n", e.PublicURL)
	}
	return text
}

func (e edition) sitemap() []byte {
	text := []byte(`<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">` + "\n")
	for _, p := range built().Pages {
		if p.Unlisted || !p.ownsPath() {
			continue
		}
		text = fmt.Appendf(text, "<url><loc>%s</loc>", html.EscapeString(e.PublicURL+"/"+p.Path))
		for _, other := range p.Translations() {
			text = fmt.Appendf(text, `<xhtml:link rel="alternate" hreflang="%s" href="%s"/>`, other.Language, html.EscapeString(e.PublicURL+"/"+other.Path))
		}
		text = append(text, "</url>\n"...)
	}
	return append(text, "</urlset>\n"...)
}
