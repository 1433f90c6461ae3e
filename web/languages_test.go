package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"diplomat/internal/message"
)

func TestEachGuideHasAnAddressInEachLanguage(t *testing.T) {
	site := Site{PublicURL: "https://cards.example", RoomLife: 30 * 24 * time.Hour}
	dir := t.TempDir()
	if err := site.Export(dir); err != nil {
		t.Fatal(err)
	}
	handler := site.Handler()
	sitemap := get(handler, "/sitemap.xml").Body.String()
	folders := map[string]string{"en": "", "es": "es/", "fr": "fr/", "de": "de/"}
	titles := map[string]bool{}
	for _, guide := range []string{"diplomat-solitaire/", "congress/", "diplomat-card-game/", "who-holds-what/", "with-real-cards/", "privacy/"} {
		for language, folder := range folders {
			exported, _ := os.ReadFile(filepath.Join(dir, folder, guide, "index.html"))
			for _, page := range []string{get(handler, "/"+folder+guide, "Accept-Language", "fr").Body.String(), string(exported)} {
				for other, itsFolder := range folders {
					link := `rel="alternate" hreflang="` + other + `" href="https://cards.example/` + itsFolder + guide + `"`
					if !strings.Contains(page, link) || !strings.Contains(sitemap, link) {
						t.Errorf("%s or the sitemap lacks %s", folder+guide, link)
					}
				}
				if !strings.Contains(page, `<html lang="`+language+`">`) || strings.Contains(page, "{{") {
					t.Fatalf("%s is not in %s, or not filled in", folder+guide, language)
				}
				titles[titleOf(page)] = true
			}
			if strings.Count(sitemap, "<loc>https://cards.example/"+folder+guide+"</loc>") != 1 {
				t.Errorf("%s is not in the sitemap once", folder+guide)
			}
		}
	}
	if len(titles) != 6*len(folders) {
		t.Errorf("the titles are %v", titles)
	}
	if page := get(handler, "/de/privacy/").Body.String(); !strings.Contains(page, "Er wird 30 Tage nach") {
		t.Error("the German privacy page does not say how long a room lasts")
	}
}

func TestAPageStartsInTheBrowsersLanguage(t *testing.T) {
	handler := Site{}.Handler()
	for target, want := range map[string]string{
		"/": "Diplomat: dos juegos de cartas gratis", "/?lang=de": "Diplomat: zwei Kartenspiele, kostenlos", "/table/?room=abc": "Te invitan a jugar a Diplomat",
	} {
		if got := titleOf(get(handler, target, "Accept-Language", "es-MX,en;q=0.5").Body.String()); got != want {
			t.Errorf("%s is titled %q", target, got)
		}
	}
	if got := get(handler, "/fr/").Header().Get("Location"); got != "/?lang=fr" {
		t.Errorf("a language's folder leads to %q", got)
	}
}

func TestAWorkerKeepsOnlyItsOwnLanguage(t *testing.T) {
	for _, language := range message.Languages {
		worker := string(edition{}.serviceWorker(language))
		for _, other := range message.Languages {
			keepsWords := strings.Contains(worker, `"assets/`+built().Bundles["table"].Catalogues[other]+`":`)
			if hasPages := strings.Contains(worker, `<html lang=\"`+other); keepsWords != (other == language) || hasPages != keepsWords {
				t.Errorf("the worker for %s has the words of %s: %v, and its pages: %v", language, other, keepsWords, hasPages)
			}
		}
	}
}
