// Package web holds the built pages of both games.
package web

import (
	"context"
	"embed"
	"encoding/json"
	"io/fs"
	"sync"
	"time"
)

//go:generate go run diplomat/internal/tools/pagebuild

//go:embed all:dist
var dist embed.FS

// Site is the pages as one host offers them. Every field may be left empty.
type Site struct {
	// Contact is the web or email address that the pages send feedback to.
	// Without one they copy the report instead.
	Contact string
	// PublicURL is the address of the home page, with no final slash. Canonical
	// links and the sitemap need it.
	PublicURL string
	// RoomLife is how long the server keeps a room, for the privacy page.
	RoomLife time.Duration
	// NoSync tells the pages that the server keeps no copies of players' games.
	NoSync bool
	// NoOpenTables tells them that it does not seat strangers together.
	NoOpenTables bool
	// ContentPolicy is the Content-Security-Policy that the host sends, for pages that are shown offline.
	ContentPolicy string
	// LeftAlone is told of each 404.html, robots.txt or sitemap.xml that [Site.Export] found and did not replace.
	LeftAlone func(name string)
	// HostOf names a room's host, for the preview of an invitation, or returns "".
	HostOf func(ctx context.Context, room string) string
}

// bundle is the assets of one part of the site. Its page links some, and its script loads the rest.
type bundle struct {
	Early, Linked, Loaded []string
	// Catalogues are by language.
	Catalogues map[string]string
}

type index struct {
	Pages   []page
	Bundles map[string]bundle
}

// built lists what the page build made.
var built = sync.OnceValue(func() (all index) {
	_ = json.Unmarshal(readBuilt("site.json"), &all)
	return all
})

// readBuilt returns nil for a file that the build did not make.
func readBuilt(name string) []byte {
	content, _ := fs.ReadFile(dist, "dist/"+name)
	return content
}
