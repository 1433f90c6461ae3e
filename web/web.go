// Package web holds the built pages of both games.
package web

import (
	"bytes"
	"embed"
	"html"
	"io/fs"
	"strings"
)

//go:generate go run diplomat/internal/tools/pagebuild

//go:embed all:dist
var dist embed.FS

func readBuilt(name string) ([]byte, error) { return fs.ReadFile(dist, "dist/"+name) }

// withSetting hands the page a setting, in a tag that needs no inline script.
func withSetting(page []byte, name, value string) []byte {
	tag := `<meta name="` + name + `" content="` + html.EscapeString(strings.TrimSpace(value)) + `">`
	return bytes.Replace(page, []byte("</head>"), []byte(tag+"\n</head>"), 1)
}
