package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/zstd"

	"diplomat/internal/message"
)

const missingPage = "404.html"

// The system's own table of types is not used: on Windows it is often wrong.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".json":        "application/json",
	".txt":         "text/plain; charset=utf-8",
	".xml":         "application/xml",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
	".png":         "image/png",
	".jpg":         "image/jpeg",
	".woff2":       "font/woff2",
	".bin":         "application/gzip",
}

type file struct {
	name, tag string
	content   []byte
}

func newFile(name string, content []byte) file {
	return file{name, fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content)), content}
}

type handler struct {
	edition
	files map[string]file
}

// Handler serves the home page at /, the solitaire at /solitaire/ and the table game at /table/.
func (s Site) Handler() http.Handler {
	h := handler{edition{Site: s}, map[string]file{}}
	for name, content := range h.rootFiles() {
		h.files[name] = newFile(name, content)
	}
	for _, b := range built().Bundles {
		for _, name := range b.assets(message.Languages...) {
			h.files[name] = newFile(name, readBuilt(name))
		}
	}
	// The fastest level, which is the default, would add 20 KB to a first visit. This one is valid.
	compress, _ := gzhttp.NewWrapper(gzhttp.ZstdCompressionLevel(int(zstd.SpeedDefault)))
	return compress(h)
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimSuffix(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	if strings.HasPrefix(name, "table/") {
		name = "table/"
	}
	f, isFile := h.files[name]
	// A page's script follows the player's own choice. This is for what shows before it runs, and for previews.
	language := message.English
	if !isFile {
		language = message.Match(r.URL.Query().Get("lang"), r.Header.Get("Accept-Language"))
		w.Header().Add("Vary", "Accept-Language")
	}
	p, isPage := pageAt(name, language)
	// A link may have lost its final slash, gained a sentence's full stop, or been put in capitals.
	mended := strings.TrimLeft(strings.TrimRight(strings.ToLower(name), "/.,;:!)")+"/", "/")
	_, isMended := pageAt(mended, language)
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "Pages can only be read.", http.StatusMethodNotAllowed)
	case isFile:
		f.serve(w, r)
	case isPage && name != missingPage:
		p = h.describe(p, r)
		if p.IsGame() && !p.Unlisted && h.PublicURL != "" {
			// Search engines read this header, and phones do not.
			w.Header().Set("Link", fmt.Sprintf(`<%s/%s>; rel="canonical"`, h.PublicURL, p.Path))
		}
		newFile("index.html", h.render(p, "/")).serve(w, r)
	case isMended:
		query := r.URL.RawQuery
		if name != strings.ToLower(name) {
			query = strings.ToLower(query)
		}
		http.Redirect(w, r, (&url.URL{Path: "/" + mended, RawQuery: query}).RequestURI(), http.StatusMovedPermanently)
	case slices.Contains(message.Languages, strings.TrimSuffix(mended, "/")):
		http.Redirect(w, r, "/?lang="+strings.TrimSuffix(mended, "/"), http.StatusFound)
	case strings.Contains(r.Header.Get("Accept"), "text/html"):
		p, _ = pageAt(missingPage, language)
		w.Header().Set("Content-Type", contentTypes[".html"])
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(h.render(p, "/"))
	default:
		http.Error(w, "There is no such page. The games are at /solitaire/ and /table/.", http.StatusNotFound)
	}
}

// describe titles a page after what its address opens.
func (h handler) describe(p page, r *http.Request) page {
	query := r.URL.Query()
	if guide, found := p.guideTo(query); found {
		p.Title, p.Description, p.Path = guide.Title, guide.Description, guide.Path
	}
	if p.Bundle != "table" {
		return p
	}
	p.Unlisted = query.Has("room") || query.Has("game") || query.Has("replay")
	if room := query.Get("room"); room != "" {
		// The sender chose the language of the chat in which this preview shows.
		language := message.Match(query.Get("from"), p.Language)
		p.Title = message.New("page.invited").In(language)
		p.Description = message.New("page.invitation").In(language)
		if h.HostOf != nil {
			if host := h.HostOf(r.Context(), strings.TrimRight(room, ".,;:!?)")); host != "" {
				p.Title = message.New("page.invitedBy", "host", message.Player(host)).In(language)
			}
		}
	}
	return p
}

func (f file) serve(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Type", contentTypes[path.Ext(f.name)])
	header.Set("ETag", f.tag)
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(f.name, "assets/") {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.content))
}
