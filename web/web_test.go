package web

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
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
	handler := Handler("")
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
	handler := Handler("")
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
	if got := get(handler, "/", "If-None-Match", get(handler, "/").Header().Get("ETag")).Code; got != http.StatusNotModified {
		t.Errorf("an unchanged page has status %d", got)
	}
}

func TestCompressesOnlyForThoseWhoAsk(t *testing.T) {
	handler := Handler("")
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
	page := get(Handler(`"><b>&`), "/solitaire/").Body.String()
	if !strings.Contains(page, `<meta name="contact" content="&#34;&gt;&lt;b&gt;&amp;">`) {
		t.Errorf("the page is %s", page)
	}
}

func TestExportHoldsAllThatItsPageLinks(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	if err := ExportSolitaire(dir, "host@example.org"); err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile(filepath.Join(dir, "index.html"))
	if err != nil || !strings.Contains(string(page), "host@example.org") {
		t.Fatalf("the page is %s: %v", page, err)
	}
	for _, link := range pageLinks.FindAllStringSubmatch(string(page), -1) {
		if _, err := os.Stat(filepath.Join(dir, link[1])); err != nil || strings.HasPrefix(link[1], "/") {
			t.Errorf("%s is missing or not relative", link[1])
		}
	}
	if ExportSolitaire(filepath.Join(dir, "index.html"), "") == nil {
		t.Error("exporting into a file gave no error")
	}
}
