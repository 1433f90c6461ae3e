package push

import (
	"crypto/ecdh"
	"encoding/base64"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"code.dny.dev/ssrf"

	"diplomat/internal/server/store"
)

const longestEndpoint = 2000

// Check refuses a subscription that no browser would make. Where its address leads is checked as it is dialled.
func Check(sub store.Subscription) error {
	u, err := url.Parse(sub.Endpoint)
	if err != nil || u.Scheme != "https" || u.Hostname() == "" || u.User != nil || len(sub.Endpoint) > longestEndpoint {
		return errors.New("its push service has no plain HTTPS address")
	}
	if _, err := ecdh.P256().NewPublicKey(decodeKey(sub.P256dh)); err != nil || len(decodeKey(sub.Auth)) != 16 {
		return errors.New("its keys are malformed")
	}
	return nil
}

func decodeKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(text, "="))
	if err != nil || len(text) > 100 {
		return nil
	}
	return key
}

// guardedDialer reaches only port 443 of public addresses. It checks each
// address after the name is resolved, so a name cannot be made to lead inside.
func guardedDialer() *net.Dialer {
	return &net.Dialer{Control: ssrf.New(ssrf.WithPorts(443)).Safe}
}

// guardedTransport ignores the environment's proxy, which would dial unchecked.
func guardedTransport() *http.Transport {
	return &http.Transport{
		DialContext: guardedDialer().DialContext, ForceAttemptHTTP2: true, TLSHandshakeTimeout: patience,
		MaxIdleConns: atOnce, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 16 << 10,
	}
}
