package store

import (
	"testing"
	"time"
)

func TestANodeThatTakesNoNoticesLosesItsLock(t *testing.T) {
	url := newDatabase(t)
	other := mustOpen(t, url).backend.(*postgresStore)
	cutOff := &cluster{pool: other.pool, lease: 2 * time.Second}
	conn, err := cutOff.connect(t.Context())
	check(t, err)
	defer conn.Close(t.Context())
	// This is more than the buffers between them hold, so PostgreSQL blocks in a write.
	execute(t, url, "SELECT pg_notify('"+channel+"', n || repeat('x', 7000)) FROM generate_series(1, 2000) n")
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(100 * time.Millisecond) {
		if alive, err := other.alive(t.Context(), cutOff.node()); err == nil && !alive {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("it is still alive (%v)", err)
		}
	}
}
