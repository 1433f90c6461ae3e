package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

// The system's own table of types is not used: on Windows it is often wrong.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
	".png":         "image/png",
	".woff2":       "font/woff2",
	".gz":          "application/gzip",
}

type file struct {
	contentType, tag string
	content          []byte
}

// Handler serves the home page at /, the solitaire at /solitaire/ and the
// table game at /table/ and below. The pages send feedback to contact, a web
// or email address; when it is empty they copy the report instead.
func Handler(contact string) http.Handler {
	files := map[string]func() file{}
	// Walking and reading embedded files cannot fail.
	_ = fs.WalkDir(dist, "dist", func(name string, _ fs.DirEntry, _ error) error {
		if _, served := contentTypes[path.Ext(name)]; served {
			name = strings.TrimPrefix(name, "dist/")
			files[name] = sync.OnceValue(func() file { return prepare(name, contact) })
		}
		return nil
	})
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := fileFor(r.URL.Path)
		switch load, found := files[name]; {
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "Pages can only be read.", http.StatusMethodNotAllowed)
		case r.URL.Path == "/solitaire" || r.URL.Path == "/table":
			target := *r.URL
			target.Path += "/"
			http.Redirect(w, r, target.RequestURI(), http.StatusMovedPermanently)
		case !found && strings.Contains(r.Header.Get("Accept"), "text/html"):
			// The home page says that the address is wrong, and shows the way on.
			home := files["index.html"]()
			w.Header().Set("Content-Type", home.contentType)
			w.WriteHeader(http.StatusNotFound)
			_, _ = w.Write(home.content)
		case !found:
			http.Error(w, "There is no such page. The games are at /solitaire/ and /table/.", http.StatusNotFound)
		default:
			load().serve(w, r, strings.HasPrefix(name, "assets/"))
		}
	}))
}

func fileFor(urlPath string) string {
	switch {
	case strings.HasPrefix(urlPath, "/table/"):
		return "table/index.html"
	case strings.HasPrefix(urlPath, "/solitaire/assets/"):
		// The solitaire's assets must lie inside its service worker's scope.
		return strings.TrimPrefix(urlPath, "/solitaire/")
	case strings.HasSuffix(urlPath, "/"):
		return urlPath[1:] + "index.html"
	}
	return strings.TrimPrefix(urlPath, "/")
}

func prepare(name, contact string) file {
	content, _ := readBuilt(name)
	if path.Ext(name) == ".html" {
		content = withSetting(content, "contact", contact)
	}
	sum := sha256.Sum256(content)
	return file{contentType: contentTypes[path.Ext(name)], tag: fmt.Sprintf(`W/"%x"`, sum[:8]), content: content}
}

func (f file) serve(w http.ResponseWriter, r *http.Request, immutable bool) {
	header := w.Header()
	header.Set("Content-Type", f.contentType)
	header.Set("ETag", f.tag)
	header.Set("Cache-Control", "no-cache")
	if immutable {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.content))
}
