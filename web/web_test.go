package web

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"diplomat/internal/message"
)

var pageLinks = regexp.MustCompile(`(?:src|href)="([^"]+)"`)

func get(handler http.Handler, target string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, target, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func TestPagesAndAllThatTheyLinkAreServed(t *testing.T) {
	handler := Site{}.Handler()
	for _, page := range []string{"/", "/solitaire/", "/table/", "/table/some/room"} {
		response := get(handler, page)
		links := pageLinks.FindAllStringSubmatch(response.Body.String(), -1)
		if response.Code != http.StatusOK || response.Header().Get("Cache-Control") != "no-cache" || len(links) == 0 {
			t.Fatalf("%s: status %d, %d links, headers %v", page, response.Code, len(links), response.Header())
		}
		for _, link := range links {
			target := link[1]
			if !strings.HasPrefix(target, "/") {
				target = page + target
			}
			asset := get(handler, target)
			keptForEver := strings.Contains(asset.Header().Get("Cache-Control"), "immutable")
			if asset.Code != http.StatusOK || keptForEver != strings.Contains(target, "/assets/") {
				t.Errorf("%s: status %d, headers %v", target, asset.Code, asset.Header())
			}
		}
	}
}

func TestStatuses(t *testing.T) {
	handler := Site{}.Handler()
	for target, want := range map[string]int{
		"/nothing": http.StatusNotFound, "/assets/": http.StatusNotFound, "/sources.sha256": http.StatusNotFound,
		"/assets/../../web.go": http.StatusNotFound, "/table": http.StatusMovedPermanently,
	} {
		if got := get(handler, target).Code; got != want {
			t.Errorf("%s: status %d, want %d", target, got, want)
		}
	}
	if got := get(handler, "/solitaire?deal=7").Header().Get("Location"); got != "/solitaire/?deal=7" {
		t.Errorf("redirected to %q", got)
	}
	if got := get(handler, "/TABLE/?ROOM=ABC").Header().Get("Location"); got != "/table/?room=abc" {
		t.Errorf("a link in capitals is redirected to %q", got)
	}
	if got := get(handler, "/", "If-None-Match", get(handler, "/").Header().Get("ETag")).Code; got != http.StatusNotModified {
		t.Errorf("an unchanged page has status %d", got)
	}
}

func TestCompressesOnlyForThoseWhoAsk(t *testing.T) {
	handler := Site{}.Handler()
	plain := get(handler, "/solitaire/", "Accept-Encoding", "br, gzip;q=0").Body.String()
	unpacker, err := gzip.NewReader(get(handler, "/solitaire/", "Accept-Encoding", "deflate, gzip;q=0.5").Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, err := io.ReadAll(unpacker); err != nil || string(unpacked) != plain {
		t.Errorf("the two forms differ: %v", err)
	}
}

func TestContactStaysText(t *testing.T) {
	page := get(Site{Contact: `"><b>&`}.Handler(), "/solitaire/").Body.String()
	if !strings.Contains(page, `<meta name="contact" content="&#34;&gt;&lt;b&gt;&amp;">`) {
		t.Errorf("the page is %s", page)
	}
}

func TestExportMakesItsFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	if err := (Site{Contact: "host@example.org"}).Export(dir); err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile(filepath.Join(dir, "index.html"))
	if err != nil || !strings.Contains(string(page), "host@example.org") {
		t.Fatalf("the page is %s: %v", page, err)
	}
	if (Site{}).Export(filepath.Join(dir, "index.html")) == nil {
		t.Error("exporting into a file gave no error")
	}
}

func TestEachGameHasAPageOfItsOwn(t *testing.T) {
	handler := Site{PublicURL: "https://cards.example"}.Handler()
	sitemap, titles := get(handler, "/sitemap.xml").Body.String(), map[string]bool{}
	for _, path := range []string{"diplomat-solitaire", "rows-of-four", "forty-and-eight", "congress", "diplomat-card-game", "who-holds-what"} {
		page, address := get(handler, "/"+path+"/").Body.String(), "https://cards.example/"+path+"/"
		for _, want := range []string{
			`<link rel="canonical" href="` + address + `">`, `"og:image" content="https://cards.example/preview.jpg"`,
			"How to play", "Strategy", `data-card="`, `class="button primary large"`, `href="/congress/"`,
		} {
			if !strings.Contains(page, want) {
				t.Errorf("%s lacks %s", path, want)
			}
		}
		if !strings.Contains(sitemap, "<loc>"+address+"</loc>") || strings.Contains(page, "{{") {
			t.Errorf("%s is not in the sitemap, or not filled in", path)
		}
		titles[titleOf(page)] = true
	}
	if len(titles) != 6 || strings.Contains(sitemap, "404") {
		t.Errorf("the titles are %v, and the sitemap is %s", titles, sitemap)
	}
	if title := titleOf(get(handler, "/solitaire/?game=congress&deal=4").Body.String()); !strings.HasPrefix(title, "Congress solitaire") {
		t.Errorf("a game of Congress is titled %q", title)
	}
	if robots := get(handler, "/robots.txt").Body.String(); !strings.Contains(robots, "Sitemap: https://cards.example/sitemap.xml") {
		t.Errorf("robots.txt is %q", robots)
	}
}

func titleOf(page string) string {
	return regexp.MustCompile(`<title>(.*)</title>`).FindStringSubmatch(page)[1]
}

func TestAnInvitationNamesItsHostAsTextAndIsNotIndexed(t *testing.T) {
	hosts := map[string]string{"known": `"><b>{{root}}`}
	handler := Site{PublicURL: "https://cards.example", HostOf: func(_ context.Context, room string) string { return hosts[room] }}.Handler()
	for target, want := range map[string]string{
		"/table/?room=known.":        "&#34;&gt;&lt;b&gt;{{root}} invites you to play Diplomat",
		"/table/?room=other":         "You are invited to play Diplomat",
		"/table/?room=other&from=de": message.New("page.invited").In("de"),
	} {
		page := get(handler, target).Body.String()
		if !strings.Contains(page, `"og:title" content="`+want+`"`) || !strings.Contains(page, `"noindex"`) || strings.Contains(page, "canonical") {
			t.Errorf("%s is %s", target, page)
		}
	}
}

func TestTheExportHoldsBothGamesAndPromisesNoServer(t *testing.T) {
	dir := t.TempDir()
	if err := (Site{PublicURL: "https://example.org/cards"}).Export(dir); err != nil {
		t.Fatal(err)
	}
	site := os.DirFS(dir)
	pages, _ := fs.Glob(site, "*/index.html")
	for _, name := range append(pages, "index.html", "solitaire/index.html", "table/index.html") {
		page, err := fs.ReadFile(site, name)
		if err != nil || strings.Contains(string(page), "On the server") {
			t.Errorf("%s is missing, or speaks of a server: %v", name, err)
		}
		for _, link := range pageLinks.FindAllStringSubmatch(string(page), -1) {
			target, _, _ := strings.Cut(link[1], "?")
			if _, err := fs.Stat(site, path.Join(path.Dir(name), target)); err != nil && !strings.HasPrefix(target, "https://example.org/cards/") {
				t.Errorf("%s links to %s", name, target)
			}
		}
	}
	if missing, _ := fs.ReadFile(site, "404.html"); !strings.Contains(string(missing), `href="/cards/congress/"`) {
		t.Errorf("the 404 page is %s", missing)
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := errors.Join(archive.AddFS(site), archive.Close()); err != nil || packed.Len() > 5e6 {
		t.Errorf("zipped, it is %d bytes: %v", packed.Len(), err)
	}
	if page := get(Site{RoomLife: 72 * time.Hour}.Handler(), "/privacy/").Body.String(); !strings.Contains(page, "deleted 3 days after") {
		t.Errorf("the server's privacy page is %s", page)
	}
}

func TestAGameNamesNoOtherAddressForAPhoneToShare(t *testing.T) {
	handler := Site{PublicURL: "https://cards.example"}.Handler()
	for target, canonical := range map[string]string{
		"/table/": "table/", "/table/?puzzle=2026-12-25": "who-holds-what/", "/solitaire/?game=congress&deal=4": "congress/",
	} {
		response := get(handler, target)
		if page := response.Body.String(); strings.Contains(page, "canonical") || strings.Contains(page, "og:url") ||
			response.Header().Get("Link") != `<https://cards.example/`+canonical+`>; rel="canonical"` {
			t.Errorf("%s: %v\n%s", target, response.Header(), page)
		}
	}
}

func TestThePagesLearnThatSyncIsOff(t *testing.T) {
	for _, off := range []bool{false, true} {
		page := get(Site{NoSync: off}.Handler(), "/privacy/").Body.String()
		if strings.Contains(page, `name="no-sync"`) != off || strings.Contains(page, "If you pair devices") == off || strings.Contains(page, "{{") {
			t.Errorf("with NoSync %t: %s", off, page)
		}
	}
}

func TestTheServiceWorkerChangesWithAllThatItKeeps(t *testing.T) {
	releases := map[string]bool{}
	editions := []edition{{}, {Serverless: true}, {Site: Site{Contact: "a"}}, {Site: Site{PublicURL: "https://a.example"}}, {Site: Site{RoomLife: time.Hour}}, {Site: Site{NoSync: true}}}
	for _, e := range append(editions, edition{}) {
		releases[regexp.MustCompile(`"release":"\w+"`).FindString(string(e.serviceWorker("en")))] = true
	}
	if len(releases) != len(editions) {
		t.Errorf("%d editions have the releases %v", len(editions), releases)
	}
}

func TestExportReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := t.TempDir()
	read := func(name string) string {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		return string(text)
	}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write("index.html", "mine")
	if err := (Site{}).Export(dir); err == nil || !strings.Contains(err.Error(), "(index.html)") || read("index.html")+read("sw.js") != "mine" {
		t.Fatalf("over another's home page: %v", err)
	}
	_ = os.Remove(filepath.Join(dir, "index.html"))
	if err := (Site{}).Export(dir); err != nil || !strings.Contains(read("404.html"), "no such page") || read("robots.txt") != "" {
		t.Fatalf("with no address: %v", err)
	}
	write("robots.txt", "mine")
	for _, contact := range []string{"listed", "as an earlier release left it", "after an edit"} {
		var left []string
		err := Site{Contact: contact, PublicURL: "https://example.org", LeftAlone: func(name string) { left = append(left, name) }}.Export(dir)
		if err != nil || !slices.Contains(left, "robots.txt") || read("robots.txt") != "mine" || !strings.Contains(read("table/index.html"), contact) {
			t.Fatalf("%s: %v, and it left %q", contact, err, left)
		}
		if edited := contact == "after an edit"; strings.Contains(read("404.html"), contact) == edited {
			t.Errorf("%s: the 404 page is %s", contact, read("404.html"))
		}
		if contact == "listed" {
			_ = os.Remove(filepath.Join(dir, ledgerFile))
		} else {
			write("404.html", read("404.html")+"<p>Mine too</p>")
		}
	}
}
