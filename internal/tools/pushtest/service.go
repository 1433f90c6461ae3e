// Package pushtest is a push service on loopback, with the browser behind it.
// It shares no code with the library that sends, and follows RFC 8291 and 8292.
package pushtest

import (
	"context"
	"crypto/ecdh"
	"crypto/rand"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

var b64 = base64.RawURLEncoding

// Service has one subscription, at each of its paths.
type Service struct {
	// URL, P256dh and Auth are what a browser would give the server.
	URL, P256dh, Auth string
	// Received has each push as it arrives. Its sender waits until it is answered.
	Received chan Push
}

// Push is a message whose signature was right, decrypted.
type Push struct {
	Path, Text string
	Header     http.Header
	// ServerKey signed it, and Subject is the sender's contact.
	ServerKey, Subject string
	answer             chan<- http.HandlerFunc
}

// Answer replies with a status, and headers given as names and values.
func (p Push) Answer(status int, headers ...string) {
	p.answer <- func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
	}
}

// New starts a service that lasts as long as the test, and fails it on a push that breaks the RFCs.
func New(t *testing.T) *Service {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	auth := []byte(rand.Text()[:16])
	s := &Service{P256dh: b64.EncodeToString(key.PublicKey().Bytes()), Auth: b64.EncodeToString(auth), Received: make(chan Push, 100)}
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		answer := make(chan http.HandlerFunc, 1)
		p := Push{Path: r.URL.Path, Header: r.Header, answer: answer}
		var signatureErr error
		p.ServerKey, p.Subject, signatureErr = verify(r.Header.Get("Authorization"), "https://"+r.Host)
		p.Text, err = decrypt(body, key, auth)
		if err := errors.Join(signatureErr, err); err != nil || r.Header.Get("Content-Encoding") != "aes128gcm" || r.Header.Get("TTL") == "" {
			t.Errorf("a bad push, with the headers %v: %v", r.Header, err)
		}
		s.Received <- p
		select {
		case reply := <-answer:
			reply(w, r)
		case <-r.Context().Done():
		case <-t.Context().Done():
		}
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Transport reaches a Service, and nothing that is not on loopback.
func Transport() http.RoundTripper {
	return &http.Transport{
		TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			if host, _, _ := net.SplitHostPort(address); !net.ParseIP(host).IsLoopback() {
				return nil, errors.New("a test may push only to loopback")
			}
			return new(net.Dialer).DialContext(ctx, network, address)
		},
	}
}
