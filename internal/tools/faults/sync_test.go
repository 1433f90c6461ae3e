//go:build unix

package faults

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"diplomat/internal/table/client"
	"diplomat/internal/tools/servertest"
)

var vaultName = []byte("a name of thirty-two bytes, only")

type synced struct {
	Stored, Lost, More bool
	Batches            [][]byte
	Cursor             string
}

func syncWith(t *testing.T, node *servertest.Node, call map[string]any) (synced, error) {
	call["vault"] = vaultName
	return client.Post[synced](t.Context(), node.URL+"/api/sync", call)
}

func readVault(t *testing.T, node *servertest.Node) (all []string) {
	for page := (synced{More: true}); page.More; {
		var err error
		page, err = syncWith(t, node, map[string]any{"after": page.Cursor})
		check(t, err)
		for _, batch := range page.Batches {
			all = append(all, string(batch))
		}
	}
	return all
}

func TestAcknowledgedBatchesSurviveKill9OnceEach(t *testing.T) {
	t.Parallel()
	db := newSQLite(t)
	var node atomic.Pointer[servertest.Node]
	var acks atomic.Int64
	var ending atomic.Bool
	node.Store(serve(t, db, "--log-level", "debug"))
	result := make(chan []string, 1)
	go func() {
		var acked []string
		defer func() { result <- acked }()
		// A request with no answer is sent again as it was, as a device would.
		for cursor, pending := "", false; t.Context().Err() == nil && (pending || !ending.Load()); {
			batch := fmt.Sprint("batch ", len(acked))
			page, err := syncWith(t, node.Load(), map[string]any{"after": cursor, "batch": []byte(batch)})
			if pending = err != nil; pending {
				time.Sleep(10 * time.Millisecond)
			} else if !page.Stored {
				t.Errorf("%s got %+v", batch, page)
				return
			} else {
				acked, cursor = append(acked, batch), page.Cursor
				acks.Add(1)
			}
		}
	}()
	var logs string
	for range *kills {
		enough := acks.Load() + 3
		eventually(t, "batches are stored", func() bool { return acks.Load() >= enough })
		time.Sleep(rand.N(10 * time.Millisecond))
		node.Load().Kill()
		logs += node.Load().Log()
		node.Store(serve(t, db, "--log-level", "debug"))
	}
	ending.Store(true)
	acked := <-result

	backup, restored := filepath.Join(t.TempDir(), "backup.db"), newSQLite(t)
	output(t, "backup", backup, "--db", db)
	output(t, "restore", backup, "--db", restored)
	for _, n := range []*servertest.Node{node.Load(), serve(t, restored)} {
		if got := readVault(t, n); !slices.Equal(got, acked) {
			t.Errorf("it holds %q, of %q", got, acked)
		}
	}
	file, err := os.ReadFile(backup)
	check(t, err)
	for _, name := range []string{string(vaultName), hex.EncodeToString(vaultName), base64.RawStdEncoding.EncodeToString(vaultName)} {
		if bytes.Contains(file, []byte(name)) || strings.Contains(logs, name) || !strings.Contains(logs, "/api/sync") {
			t.Errorf("the name is stored or logged, or nothing was logged: %s", logs)
		}
	}
}

func TestADeviceFollowsOneOnAnotherNode(t *testing.T) {
	t.Parallel()
	_, db := newPostgres(t)
	near, far := serve(t, db), serve(t, db)
	told := make(chan synced, 1)
	follow := func(after string) {
		go func() {
			page, _ := syncWith(t, far, map[string]any{"after": after, "wait": true})
			told <- page
		}()
		eventually(t, "it waits", func() bool { return metric(t, far, "sync_followers") == 1 })
	}
	follow("")
	sent, err := syncWith(t, near, map[string]any{"batch": []byte("one")})
	check(t, err)
	near.Kill()
	if page := <-told; page.Cursor != sent.Cursor || len(page.Batches) != 1 {
		t.Errorf("it was told %+v", page)
	}
	follow(sent.Cursor)
	check(t, far.Stop())
	if page := <-told; page.Cursor != sent.Cursor {
		t.Errorf("a node that was stopping told it %+v", page)
	}
}
