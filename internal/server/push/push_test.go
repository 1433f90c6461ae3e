package push

import (
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"code.dny.dev/ssrf"

	"diplomat/internal/message"
	"diplomat/internal/server/store"
	"diplomat/internal/table/room"
	"diplomat/internal/tools/pushtest"
)

// outbox has one subscription, and a clock that the test moves.
type outbox struct {
	*testing.T
	Sender
	service *pushtest.Service
	key     string
	now     time.Time
	events  int
}

func newOutbox(t *testing.T) *outbox {
	o := &outbox{T: t, service: pushtest.New(t), now: time.Now().Truncate(time.Second)}
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	o.check(err)
	t.Cleanup(func() { _ = db.Close() })
	o.Sender = Sender{Store: db, Log: slog.New(slog.DiscardHandler), Contact: "host@example.org", Transport: pushtest.Transport()}
	o.key, err = Keys(t.Context(), db)
	o.check(err)
	o.alert(room.Alert{})
	sub := store.Subscription{Room: "room", Player: "ada", Endpoint: o.service.URL + "/ada", P256dh: o.service.P256dh, Auth: o.service.Auth, ServerKey: o.key}
	o.check(errors.Join(Check(sub), db.Subscribe(t.Context(), sub, o.now)))
	return o
}

func (o *outbox) check(err error) {
	o.Helper()
	if err != nil {
		o.Fatal(err)
	}
}

func (o *outbox) alert(a room.Alert) {
	a.To, a.Life = "ada", time.Hour
	o.check(o.Store.Append(room.Change{Room: "room", After: room.End{Events: o.events, Last: "x"}, At: o.now, Events: []string{"x"}, Alerts: []room.Alert{a}}))
	o.events++
}

// after moves the clock and sends what is due, which the service answers as given. The outcome is empty if nothing was due.
func (o *outbox) after(wait time.Duration, want Outcome, status int, headers ...string) (received pushtest.Push) {
	o.Helper()
	o.now = o.now.Add(wait)
	due, err := o.Store.TakePushes(o.Context(), o.now, lease, 9)
	o.check(err)
	var got Outcome
	for _, p := range due {
		done := make(chan Outcome)
		o.Count = func(outcome Outcome) { done <- outcome }
		go o.deliver(o.Context(), p, o.now)
		for got == "" {
			select {
			case got = <-done:
			case next := <-o.service.Received:
				if status == 0 || received.Path != "" {
					o.Errorf("a push went to %s", next.Path)
				}
				received = next
				received.Answer(max(status, http.StatusOK), headers...)
			}
		}
	}
	if got != want {
		o.Fatalf("the outcome is %q, not %q", got, want)
	}
	return received
}

func TestAnAlertIsSignedSealedAndSentOnce(t *testing.T) {
	o := newOutbox(t)
	if again, err := Keys(t.Context(), o.Store); again != o.key || err != nil {
		t.Errorf("the key changed: %v", err)
	}
	for _, c := range [][2]string{{`Bö asked “<any> ♠?”`, `Bö asked “<any> ♠?”`}, {strings.Repeat("\u2028", 999), strings.Repeat("\u2028", 240)}} {
		o.alert(room.Alert{Title: message.Verbatim(c[0]), Body: message.Verbatim(c[0])})
		p := o.after(time.Minute, Sent, http.StatusCreated)
		var shown struct{ Room, Title, Body string }
		o.check(json.Unmarshal([]byte(p.Text), &shown))
		if shown.Room != "room" || shown.Body != c[1] || p.ServerKey != o.key || p.Subject != "mailto:host@example.org" ||
			p.Header.Get("TTL") != "3540" || len(p.Header.Get("Topic")) != 24 {
			t.Errorf("%+v", p)
		}
		o.after(time.Minute, "", 0)
	}
}

func TestAnAlertIsWordedInTheDevicesLatestLanguage(t *testing.T) {
	o := newOutbox(t)
	for _, c := range []struct{ auth, lang, want string }{
		{o.service.Auth, "de", "In 2 Tagen spielt"}, {"another device's", "fr", "In 2 Tagen spielt"}, {o.service.Auth, "es", "Dentro de 2 días"},
	} {
		o.alert(room.Alert{Body: message.New("alert.botPlaysIn", "time", message.New("span.days", "n", 2))})
		o.check(o.Store.SetLanguage(t.Context(), store.Subscription{Endpoint: o.service.URL + "/ada", Auth: c.auth, Lang: c.lang}))
		if p := o.after(time.Minute, Sent, http.StatusCreated); !strings.Contains(p.Text, c.want) {
			t.Errorf("after %+v it says %s", c, p.Text)
		}
	}
}

func TestRetriesWaitAsAskedAndEndWithTheAlertsLife(t *testing.T) {
	o := newOutbox(t)
	o.alert(room.Alert{})
	o.after(0, Retried, http.StatusTooManyRequests, "Retry-After", "120")
	o.after(119*time.Second, "", 0)
	o.after(time.Second, Retried, http.StatusServiceUnavailable, "Retry-After", o.now.Add(301*time.Second).UTC().Format(http.TimeFormat))
	o.after(299*time.Second, "", 0)
	o.after(time.Second, Retried, http.StatusInternalServerError)
	o.after(7*time.Second, "", 0)
	o.after(time.Second, Expired, http.StatusTooManyRequests, "Retry-After", "3600")
	o.after(time.Hour, "", 0)

	o.alert(room.Alert{})
	o.after(time.Hour, Expired, 0)
}

func TestOnlyAnExpiredSubscriptionIsDeletedAndNoRedirectIsFollowed(t *testing.T) {
	for _, gone := range []int{http.StatusNotFound, http.StatusGone} {
		o := newOutbox(t)
		for _, status := range []int{http.StatusForbidden, http.StatusSeeOther, http.StatusTemporaryRedirect} {
			o.alert(room.Alert{})
			o.after(0, Refused, status, "Location", o.service.URL+"/elsewhere")
		}
		o.alert(room.Alert{})
		o.after(0, Gone, gone)
		o.alert(room.Alert{})
		o.after(time.Minute, "", 0)
	}
}

func TestTheRealTransportDoesNotReachOurOwnServiceOnLoopback(t *testing.T) {
	o := newOutbox(t)
	o.Transport = guardedTransport()
	o.alert(room.Alert{})
	o.after(0, Refused, 0)
}

// The guard is called as a function. Nothing is dialled.
func TestOnlyPublicAddressesPassTheGuard(t *testing.T) {
	guard := guardedDialer().Control
	for _, address := range []string{
		"127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1", "255.255.255.255",
		"[::1]", "[::]", "[fe80::1%eth0]", "[fd00::1]", "[ff02::1]", "[::ffff:10.0.0.1]", "[64:ff9b::a00:1]", "[2002:a00:1::]",
	} {
		if err := guard("tcp6", address+":443", nil); !errors.Is(err, ssrf.ErrProhibitedIP) {
			t.Errorf("%s: %v", address, err)
		}
	}
	for address, allowed := range map[string]bool{"11.0.0.1:443": true, "[2a00::1]:443": true, "11.0.0.1:80": false} {
		if err := guard("tcp4", address, nil); (err == nil) != allowed {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func TestASubscriptionNeedsHTTPSAndRealKeys(t *testing.T) {
	service := pushtest.New(t)
	good := store.Subscription{Endpoint: "https://push.example/a", P256dh: service.P256dh, Auth: service.Auth}
	bad := []store.Subscription{{Endpoint: good.Endpoint, P256dh: good.Auth, Auth: good.Auth}, {Endpoint: good.Endpoint, P256dh: good.P256dh}}
	for _, endpoint := range []string{"", "http://push.example/", "https:///a", "https://me:pw@push.example/", "https://push.example/\x00", good.Endpoint + strings.Repeat("a", 2000)} {
		bad = append(bad, store.Subscription{Endpoint: endpoint, P256dh: good.P256dh, Auth: good.Auth})
	}
	for _, sub := range bad {
		if Check(good) != nil || Check(sub) == nil {
			t.Errorf("%+v: %v", sub, Check(good))
		}
	}
}

func TestTheContactIsOneThatServicesTake(t *testing.T) {
	for contact, want := range map[string]string{
		"mailto:a@example.org": "a@example.org", "Ada <a@example.org>": "a@example.org", "http://example.org": "https://cards.example", "": "https://cards.example",
	} {
		if got := Contact(contact, "https://cards.example"); got != want {
			t.Errorf("%q gives %q", contact, got)
		}
	}
}
