package cli

import (
	"net"
	"path/filepath"
	"strings"
	"testing"
	"time"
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

func TestOnlyAnAddressThatOthersCanReachIsShared(t *testing.T) {
	for ip, want := range map[string][2]string{
		"127.0.0.1": {"http://127.0.0.1:8080", ""},
		"::1":       {"http://[::1]:8080", ""},
		"192.0.2.1": {"http://192.0.2.1:8080", "http://192.0.2.1:8080"},
	} {
		if local, shared := addressesOf(&net.TCPAddr{IP: net.ParseIP(ip), Port: 8080}); [2]string{local, shared} != want {
			t.Errorf("%s: got %q and %q", ip, local, shared)
		}
	}
	local, shared := addressesOf(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8080})
	if local != "http://127.0.0.1:8080" || shared == local || (shared == "") != (networkAddress() == nil) {
		t.Errorf("on every interface: got %q and %q", local, shared)
	}
}

func TestTimesMayBeInDays(t *testing.T) {
	for text, want := range map[string]time.Duration{"30d": 720 * time.Hour, "720h": 720 * time.Hour, "1W 12h": 180 * time.Hour, "1.5s": 1500 * time.Millisecond, "30": 0} {
		var got duration
		if err := got.UnmarshalText([]byte(text)); time.Duration(got) != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %v, %v", text, time.Duration(got), err)
		}
	}
}
