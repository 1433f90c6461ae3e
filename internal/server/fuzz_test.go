package server

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/netip"
	"testing"
	"unicode/utf16"

	"diplomat/internal/table/client"
	"diplomat/internal/table/present"
	"diplomat/internal/table/protocol"
)

// FuzzCalls gives the same bytes to everything that reads a body, a header or a link.
func FuzzCalls(f *testing.F) {
	record, _ := json.Marshal(protocol.RecordQuery{Record: "# seat 1: Ada\n" + faces + "1 ask 2 \"any jacks?\" yes\n1 lay 2 JH yes\n1 pass\n", Seat: 1})
	f.Add(record)
	f.Add([]byte(`{"type":"read","id":"1","text":"any 🂡 red 5s or 6s?"}`))
	f.Add([]byte(`http://cards.example/table/?room=abc#seat=DEF`))
	f.Add([]byte(`192.0.2.1:80, [2001:db8::1%eth0]:9`))
	stopped, cancel := context.WithCancel(context.Background())
	cancel()
	f.Fuzz(func(t *testing.T, data []byte) {
		_, request, err := protocol.ReadRequest(data)
		if q, reads := request.(protocol.Read); reads && err == nil {
			r := present.Reading(q.Text, "", 0, []string{"Ada", "Jack"}, nil)
			if m := r.Mark; m != nil && (m.Start >= m.End || m.End > len(utf16.Encode([]rune(q.Text)))) || (r.Problem == "") != (len(r.Meanings) == 1) {
				t.Errorf("%+v", r)
			}
			if name := present.Clean(q.Text); present.Clean(name) != name {
				t.Errorf("%q is not clean", name)
			}
		}
		var q protocol.RecordQuery
		if protocol.Decode(data, &q) == nil {
			if study, err := present.NewStudy(t.Context(), q); err == nil {
				if replay, err := study.Replay(t.Context()); err != nil || len(replay.Frames) != len(replay.Events)+1 {
					t.Errorf("a record that reads does not replay: %v", err)
				}
				if _, err := study.Review(stopped); err != nil {
					t.Error(err)
				}
			}
		}
		if _, ticket, err := client.ParseLink(string(data)); err == nil && ticket.Room == "" {
			t.Error("a link with no room")
		}
		forged := &http.Request{RemoteAddr: "192.0.2.9:1", Header: http.Header{"X-Forwarded-For": {string(data)}}}
		if newVisitors(Config{Log: slog.New(slog.DiscardHandler), Proxies: everyone}, pools{}).address(forged).Zone() != "" {
			t.Error("an address with a zone")
		}
	})
}

var everyone = []netip.Prefix{netip.MustParsePrefix("0.0.0.0/0")}
