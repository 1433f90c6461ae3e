package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"diplomat/internal/server/metrics"
	"diplomat/internal/server/store"
	"diplomat/internal/table/client"
	"diplomat/internal/table/protocol"
)

func vaultNamed(n int) []byte { return fmt.Appendf(nil, "%32d", n) }

func (s *site) trySync(q syncRequest) error {
	_, err := client.Post[syncReply](s.ctx, s.url+"/api/sync", q)
	return err
}

// following returns what a device is told, once it has begun to wait.
func (s *site) following(q syncRequest) <-chan syncReply {
	told, waiting := make(chan syncReply, 1), func(text string) bool {
		page := httptest.NewRecorder()
		s.metrics.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/", nil))
		return strings.Contains(page.Body.String(), "diplomat_sync_followers "+text)
	}
	q.Wait = true
	go func() {
		reply, _ := client.Post[syncReply](s.ctx, s.url+"/api/sync", q)
		told <- reply
	}()
	for !waiting("1") && s.ctx.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	return told
}

func TestAnOpenDeviceFollowsAnother(t *testing.T) {
	s, name := start(t, Config{SyncSpace: 1 << 30}), vaultNamed(1)
	first := post[syncReply](s, "/api/sync", syncRequest{Vault: name, Batch: []byte("one")})
	told := s.following(syncRequest{Vault: name, After: first.Cursor})
	second := post[syncReply](s, "/api/sync", syncRequest{Vault: name, After: first.Cursor, Drop: first.Cursor, Batch: []byte("two")})
	equal(t, <-told, syncReply{Batches: [][]byte{[]byte("two")}, Cursor: second.Cursor, Bytes: second.Bytes, Count: 1})

	told = s.following(syncRequest{Vault: name, After: second.Cursor})
	post[syncReply](s, "/api/sync", syncRequest{Vault: name, End: "deleted"})
	equal(t, <-told, syncReply{Batches: [][]byte{}, Ended: "deleted"})
}

func TestSyncRefusesWithTheCause(t *testing.T) {
	s, name := start(t, Config{SyncSpace: 3 << 20}), vaultNamed(1)
	for cause, q := range map[string]syncRequest{
		"must be 32 bytes": {Vault: name[1:]}, "A cursor must be": {Vault: name, After: "7"}, "changed": {Vault: name, End: "yes"},
		"at most 2.0 MiB": {Vault: name, Batch: make([]byte, largestBatch+1)}, "over the limit": {Vault: name, Batch: make([]byte, 2*largestBatch)},
	} {
		s.wantRefusal(s.trySync(q), protocol.BadRequest, cause)
	}
	s.check(s.trySync(syncRequest{Vault: name, Batch: make([]byte, largestBatch)}))
	s.wantRefusal(s.trySync(syncRequest{Vault: vaultNamed(2), Batch: make([]byte, largestBatch)}), protocol.Full, "no room")
	s.room(protocol.NewRoom{})

	var err error
	for n := 3; err == nil && n < 300; n++ {
		err = s.trySync(syncRequest{Vault: vaultNamed(n), Batch: []byte("one")})
	}
	s.wantRefusal(err, protocol.Limited, "from your network today")
	if read := post[syncReply](s, "/api/sync", syncRequest{Vault: name}); read.Count != 1 {
		t.Errorf("it holds %d batches", read.Count)
	}
}

func TestAHostCanTurnSyncOff(t *testing.T) {
	s := start(t, Config{})
	s.wantRefusal(s.trySync(syncRequest{Vault: vaultNamed(1), Batch: []byte("one")}), protocol.Forbidden, "Export")
}

func TestTheLogSaysOnceThatAProxyMayHideAddresses(t *testing.T) {
	var log bytes.Buffer
	c := Config{Log: slog.New(slog.NewTextHandler(&log, nil)), Metrics: metrics.New(), Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.1/32")}}
	s := &server{Config: c, visitors: newVisitors(c, newPools(c.Metrics))}
	for _, from := range []string{"10.0.0.1:1", "172.17.0.1:1", "172.17.0.1:2", "198.51.100.7:1", "198.51.100.8:1"} {
		s.visitors.address(&http.Request{RemoteAddr: from, Header: http.Header{"X-Forwarded-For": {"192.0.2.1"}}})
		_ = s.refusal(errTooManySockets)
	}
	said := log.String()
	if strings.Count(said, "ignoring X-Forwarded-For") != 2 || strings.Count(said, "reached its limits") != 1 ||
		!strings.Contains(said, "from=172.17.0.1") || strings.Contains(said, "198.51") || strings.Contains(said, "192.0") {
		t.Error(said)
	}
}

func FuzzSyncRequest(f *testing.F) {
	seed, _ := json.Marshal(syncRequest{Vault: vaultNamed(1), After: "12." + strings.Repeat("a", 32), Batch: []byte("one")})
	f.Add(seed)
	f.Fuzz(func(t *testing.T, body []byte) {
		var q syncRequest
		if json.Unmarshal(body, &q) != nil {
			return
		}
		if call, err := q.check(); err == nil && replyOf(store.Page{Cursor: call.After}).Cursor != q.After {
			t.Errorf("the cursor %q reads as %v", q.After, call.After)
		}
	})
}
