package cli

import (
	"net"
	"path/filepath"
	"strings"
	"testing"
)

func TestATakenPortGetsOneLine(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	var out strings.Builder
	err = run(t.Context(), []string{"--addr", taken.Addr().String(), "--db", filepath.Join(t.TempDir(), "db")}, &console{out: &out, errs: &out})
	if want := "cannot listen on " + taken.Addr().String() + ": address already in use; choose another with --addr"; err == nil || err.Error() != want || out.Len() > 0 {
		t.Errorf("got %v and %q", err, out.String())
	}
}

func TestThePublicURLBecomesAnOrigin(t *testing.T) {
	for text, want := range map[string]string{
		" HTTPS://Cards.Example:443/ ": "https://cards.example",
		"http://192.0.2.1:8080":        "http://192.0.2.1:8080",
		"https://cards.example/games":  "",
		"ftp://cards.example":          "",
	} {
		if got, err := parseOrigin(text); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
