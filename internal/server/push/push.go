// Package push delivers the outbox's alerts by Web Push (RFC 8030, 8291 and 8292).
package push

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/mail"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"code.dny.dev/ssrf"
	webpush "github.com/SherClockHolmes/webpush-go"

	"diplomat/internal/server/store"
)

const (
	// atOnce is large, so that slow services do not hold up the others.
	atOnce   = 256
	patience = 10 * time.Second
	// lease is how soon another node sends what one took and never settled.
	lease = 2 * patience
	// recordSize is what every message is padded to. Firefox on Android takes less than the RFC's 4,096 bytes.
	recordSize = 2048
)

// Outcome is what came of one attempt.
type Outcome string

// Only Retried leaves the alert in the outbox, and Gone deletes its subscription too.
const (
	Sent    Outcome = "sent"
	Retried Outcome = "retried"
	Gone    Outcome = "gone"
	Refused Outcome = "refused"
	Expired Outcome = "expired"
)

// Sender empties the outbox. Any number may share a database.
type Sender struct {
	Store *store.Store
	Log   *slog.Logger
	Count func(Outcome)
	// Contact is how a push service can reach the host: see [Contact].
	Contact string
	// Transport is nil, except in tests, whose push service is on loopback.
	Transport http.RoundTripper
}

// Keys returns the server's public key, and makes the pair if the database has none.
func Keys(ctx context.Context, db *store.Store) (public string, err error) {
	var keys store.PushKeys
	if keys.Private, keys.Public, err = webpush.GenerateVAPIDKeys(); err == nil {
		keys, err = db.PushKeys(ctx, keys)
	}
	return keys.Public, err
}

// Contact picks the first candidate that is an email or HTTPS address, as RFC 8292 asks.
func Contact(candidates ...string) string {
	for _, text := range candidates {
		if text = strings.TrimSpace(text); strings.HasPrefix(text, "https://") {
			return text
		} else if address, err := mail.ParseAddress(strings.TrimPrefix(text, "mailto:")); err == nil {
			return address.Address
		}
	}
	return "nobody@diplomat.invalid"
}

// Run sends until ctx ends.
func (s Sender) Run(ctx context.Context) {
	if s.Transport == nil {
		s.Transport = guardedTransport()
	}
	var sending sync.WaitGroup
	defer sending.Wait()
	slots := make(chan struct{}, atOnce)
	for ticks := time.Tick(time.Second); ctx.Err() == nil; {
		free := atOnce - len(slots)
		// A failure here is the database's, which the rooms report.
		pushes, _ := s.Store.TakePushes(ctx, time.Now(), lease, free)
		for _, p := range pushes {
			slots <- struct{}{}
			sending.Go(func() {
				defer func() { <-slots }()
				s.deliver(ctx, p, time.Now())
			})
		}
		var soon <-chan time.Time
		if len(pushes) == free {
			soon = time.After(50 * time.Millisecond)
		}
		select {
		case <-ctx.Done():
		case <-ticks:
		case <-soon:
		case <-s.Store.Alerted():
		}
	}
}

func (s Sender) deliver(ctx context.Context, p store.Push, now time.Time) {
	// A server that is stopping lets a send finish, or its alert would go twice.
	ctx = context.WithoutCancel(ctx)
	outcome, wait := s.send(ctx, p, now)
	var again time.Time
	if outcome == Retried {
		again = now.Add(max(wait, backoff(p.Attempts)))
		if again.After(p.Expires) {
			outcome, again = Expired, time.Time{}
		}
	}
	var err error
	if outcome == Gone {
		err = s.Store.Unsubscribe(ctx, p.Subscription)
	} else {
		err = s.Store.Settle(ctx, p, again)
	}
	if err != nil {
		s.Log.Error("cannot record that an alert was sent", "error", err)
	}
	s.Count(outcome)
}

// backoff doubles from two seconds to about an hour.
func backoff(attempts int) time.Duration { return time.Second << min(attempts, 12) }

// send returns how long the service asked to be left alone, too.
func (s Sender) send(ctx context.Context, p store.Push, now time.Time) (Outcome, time.Duration) {
	if !now.Before(p.Expires) {
		return Expired, 0
	}
	// The subscription was removed while this alert was being written, or its keys were lost from a backup.
	if p.PrivateKey == "" {
		return Gone, 0
	}
	client := &http.Client{
		Transport: s.Transport, Timeout: patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := webpush.SendNotificationWithContext(ctx, payload(p),
		&webpush.Subscription{Endpoint: p.Endpoint, Keys: webpush.Keys{P256dh: p.P256dh, Auth: p.Auth}},
		&webpush.Options{
			HTTPClient: client, RecordSize: recordSize, Subscriber: s.Contact, VAPIDPublicKey: p.ServerKey, VAPIDPrivateKey: p.PrivateKey,
			TTL: int(p.Expires.Sub(now).Seconds()), Urgency: webpush.UrgencyHigh,
			// The service can read this, so it must not tell which devices share a room.
			Topic: fmt.Sprintf("%.12x", sha256.Sum256([]byte(p.Room+p.Endpoint))),
		})
	if errors.Is(err, ssrf.ErrProhibitedIP) || errors.Is(err, ssrf.ErrProhibitedPort) {
		return Refused, 0
	} else if err != nil {
		return Retried, 0
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status/100 == 2:
		return Sent, 0
	case status == http.StatusNotFound || status == http.StatusGone:
		return Gone, 0
	case status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status/100 == 5:
		return Retried, retryAfter(response.Header.Get("Retry-After"), now)
	}
	// The rest of the address names a device, and stays out of the log.
	service, _ := url.Parse(p.Endpoint)
	s.Log.Warn("a push service refused an alert", "service", service.Host, "status", response.StatusCode)
	return Refused, 0
}

func retryAfter(header string, now time.Time) time.Duration {
	if date, err := http.ParseTime(header); err == nil {
		return date.Sub(now)
	}
	seconds, _ := strconv.ParseUint(header, 10, 31)
	return time.Duration(seconds) * time.Second
}

// payload is what the service worker shows. Its texts are cut to fit a record, whatever their characters.
func payload(p store.Push) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(map[string]string{
		"room": p.Room, "lang": p.Lang, "title": fmt.Sprintf("%.60s", p.Title.In(p.Lang)), "body": fmt.Sprintf("%.240s", p.Body.In(p.Lang)),
	})
	return text.Bytes()
}
