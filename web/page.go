package web

import (
	"bytes"
	"cmp"
	"html/template"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"diplomat/internal/message"
)

// page is one entry of web/site/pages.tsx, as drawn at build time.
type page struct {
	Path, Language, Title, Description, Bundle, Body string
	Unlisted                                         bool
	// Guide names a guide, in all its languages.
	Guide string
	// Opens is the game that a guide is about, as a path and query.
	Opens string
}

// IsGame is true of a page whose address says what is on screen, and changes as it is played. Such a page names
// no canonical address, since a phone's Share button would pass that on instead.
func (p page) IsGame() bool { return p.Bundle == "solitaire" || p.Bundle == "table" }

// ownsPath is false of the translations of a page that has one path for all languages.
func (p page) ownsPath() bool { return p.Guide != "" || p.Language == message.English }

// Translations returns a guide in every language, its own too.
func (p page) Translations() []page {
	return slices.DeleteFunc(slices.Clone(built().Pages), func(other page) bool { return p.Guide == "" || other.Guide != p.Guide })
}

// pageAt returns a guide in the language of its path, and any other page in the one that is wanted.
func pageAt(path, language string) (page, bool) {
	i := slices.IndexFunc(built().Pages, func(p page) bool {
		return p.Path == path && path != notKeptPage && (p.Guide != "" || p.Language == language)
	})
	if i < 0 {
		return page{}, false
	}
	return built().Pages[i], true
}

// guideTo returns the guide to the game that a page opens with that query.
func (p page) guideTo(query url.Values) (page, bool) {
	for _, guide := range built().Pages {
		opened, asked, _ := strings.Cut(guide.Opens, "?")
		name, value, _ := strings.Cut(asked, "=")
		if opened == p.Path && guide.Language == p.Language && query.Has(name) && (value == "" || query.Get(name) == value) {
			return guide, true
		}
	}
	return page{}, false
}

// edition is a way of hosting the site.
type edition struct {
	Site
	// Serverless is a static site.
	Serverless bool
}

var pageTemplate = template.Must(template.New("page").Funcs(template.FuncMap{"ext": path.Ext}).Parse(`<!doctype html>
<html lang="{{.Language}}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover{{if eq .Bundle "table"}}, interactive-widget=resizes-content{{end}}">
<meta name="darkreader-lock" content="">
<meta name="theme-color" content="#0d402b">
<title>{{.Title}}</title>
<meta name="description" content="{{.Description}}">
{{if .Unlisted}}<meta name="robots" content="noindex">
{{else if and .PublicURL (not .IsGame)}}<link rel="canonical" href="{{.PublicURL}}/{{.Path}}">
<meta property="og:url" content="{{.PublicURL}}/{{.Path}}">
{{end -}}
{{range .Translations}}<link rel="alternate" hreflang="{{.Language}}" href="{{$.Base}}{{.Path}}">
{{end -}}
<meta property="og:type" content="website">
<meta property="og:site_name" content="Diplomat">
<meta property="og:title" content="{{.Title}}">
<meta property="og:description" content="{{.Description}}">
<meta property="og:image" content="{{.Base}}preview.jpg">
<meta name="twitter:card" content="summary_large_image">
<meta name="contact" content="{{.Contact}}">
{{if .Serverless}}<meta name="serverless" content="true">
{{end}}{{if .NoOpenTables}}<meta name="no-open-tables" content="true">
{{end}}{{if .NoSync}}<meta name="no-sync" content="true">
{{end -}}
<link rel="manifest" href="{{.Root}}manifest.webmanifest">
<link rel="icon" href="{{.Root}}icon-192.png">
<link rel="apple-touch-icon" href="{{.Root}}icon-192.png">
{{range $language, $file := .Assets.Catalogues}}<link rel="catalogue" hreflang="{{$language}}" href="{{$.Root}}assets/{{$file}}">
{{end}}{{range .Assets.Early}}<script src="{{$.Root}}assets/{{.}}"></script>
{{end}}{{range .Assets.Linked}}{{if eq (ext .) ".css"}}<link rel="stylesheet" href="{{$.Root}}assets/{{.}}">
{{else if eq (ext .) ".js"}}<script type="module" src="{{$.Root}}assets/{{.}}"></script>
{{else if eq (ext .) ".woff2"}}<link rel="preload" as="font" crossorigin href="{{$.Root}}assets/{{.}}">
{{end}}{{end -}}
</head>
<body>
<div id="app">{{.Content}}</div>
</body>
</html>
`))

func (e edition) roomLife() message.Message {
	const day = 24 * time.Hour
	n, unit := e.RoomLife.Minutes(), "minutes"
	switch d := e.RoomLife; {
	case d == 0:
		return message.New("privacy.roomLifeUnknown")
	case d > day && d%day == 0:
		n, unit = d.Hours()/24, "days"
	case d > time.Hour && d%time.Hour == 0:
		n, unit = d.Hours(), "hours"
	}
	return message.New("privacy.roomLife", "n", n, "unit", unit)
}

func (e edition) contact() message.Message {
	if e.Contact == "" {
		return message.New("privacy.writeToHost")
	}
	return message.New("privacy.writeTo", "contact", e.Contact)
}

// rootFrom returns the way from a page to the home page.
func (e edition) rootFrom(p page) string {
	if !e.Serverless {
		return "/"
	}
	return cmp.Or(strings.Repeat("../", strings.Count(p.Path, "/")), "./")
}

// render writes a page whose links start from root.
func (e edition) render(p page, root string) []byte {
	e.Contact = strings.TrimSpace(e.Contact)
	for mark, shown := range map[string]bool{"{{server}}": !e.Serverless, "{{sync}}": !e.Serverless && !e.NoSync} {
		if parts := strings.Split(p.Body, mark); !shown && len(parts) == 3 {
			p.Body = parts[0] + parts[2]
		}
	}
	body := strings.NewReplacer(
		"{{root}}", template.HTMLEscapeString(root), "{{roomLife}}", e.roomLife().In(p.Language), "{{server}}", "", "{{sync}}", "",
		"{{contact}}", template.HTMLEscapeString(e.contact().In(p.Language)),
	).Replace(p.Body)
	// Crawlers want whole addresses.
	base := root
	if e.PublicURL != "" {
		base = e.PublicURL + "/"
	}
	var out bytes.Buffer
	// The template is fixed, and a buffer takes everything.
	_ = pageTemplate.Execute(&out, struct {
		edition
		page
		Root, Base string
		Assets     bundle
		Content    template.HTML
	}{e, p, root, base, built().Bundles[p.Bundle], template.HTML(body)})
	return out.Bytes()
}
