package store

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"diplomat/internal/table/room"
)

const (
	channel       = "diplomat"
	rollCallEvery = time.Second
	rejoinEvery   = 250 * time.Millisecond
)

// A notice on the channel is one of these, or a room's name and the number of its last event.
const (
	vaultNotice  = "vault:"
	rereadNotice = "reread"
)

// cluster is this node's place among those on one PostgreSQL database. A node
// holds an advisory lock on its listening connection, so it is alive for
// exactly as long as PostgreSQL keeps that connection.
type cluster struct {
	pool      *pgxpool.Pool
	followers *followers
	// lease is how long a node that has gone silent is still alive.
	lease   time.Duration
	name    atomic.Pointer[string]
	watcher atomic.Pointer[room.Watcher]
	cancel  context.CancelFunc
	left    chan struct{}

	roll    atomic.Pointer[roll]
	calling sync.Mutex
}

// roll lists the nodes that were alive at some moment after taken.
type roll struct {
	nodes []string
	taken time.Time
}

func (c *cluster) join(ctx context.Context) error {
	conn, err := c.connect(ctx)
	if err != nil {
		return err
	}
	ctx, c.cancel = context.WithCancel(context.Background())
	c.left = make(chan struct{})
	go func() {
		defer close(c.left)
		for conn != nil {
			c.listen(ctx, conn)
			c.name.Store(nil)
			c.tell(room.Watcher.Missed)
			_ = conn.Close(ctx)
			c.pool.Reset()
			conn = c.reconnect(ctx)
		}
	}()
	return nil
}

func (c *cluster) leave() {
	if c.cancel != nil {
		c.cancel()
		<-c.left
	}
}

func (c *cluster) connect(ctx context.Context) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, c.pool.Config().ConnConfig)
	if err != nil {
		return nil, err
	}
	name := strconv.Itoa(int(rand.Int32N(1<<31-1) + 1))
	// The timeouts end the session of a node that is frozen or cut off: the first
	// if all is quiet, and the second if PostgreSQL is stuck sending it notices.
	_, err = conn.Exec(ctx, fmt.Sprintf("SET idle_session_timeout = %d; SET tcp_user_timeout = %[1]d; LISTEN %s; SELECT pg_advisory_lock(%d, %s)",
		c.lease.Milliseconds(), channel, applicationID, name))
	if err != nil {
		_ = conn.Close(ctx)
		return nil, err
	}
	c.name.Store(&name)
	return conn, nil
}

func (c *cluster) reconnect(ctx context.Context) *pgx.Conn {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(rejoinEvery):
		}
		if conn, err := c.connect(ctx); err == nil {
			c.roll.Store(nil)
			c.tell(room.Watcher.Missed)
			c.followers.wakeAll()
			return conn
		}
	}
}

// listen passes on notices and calls the roll, until the connection fails.
func (c *cluster) listen(ctx context.Context, conn *pgx.Conn) {
	for {
		if _, err := c.callRoll(ctx, conn); err != nil {
			return
		}
		wait, cancel := context.WithTimeout(ctx, rollCallEvery)
		err := c.relay(wait, conn)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			return
		}
	}
}

func (c *cluster) relay(ctx context.Context, conn *pgx.Conn) error {
	for ctx.Err() == nil {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		id, number, _ := strings.Cut(notice.Payload, " ")
		if head, err := strconv.Atoi(number); err == nil {
			c.tell(func(w room.Watcher) { w.Appended(id, head) })
		} else if vault, found := strings.CutPrefix(id, vaultNotice); found {
			c.followers.wake(vault)
		} else if id == rereadNotice {
			c.tell(room.Watcher.Missed)
		}
	}
	return ctx.Err()
}

type querier interface {
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

func (c *cluster) callRoll(ctx context.Context, db querier) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	r := &roll{taken: time.Now()}
	err := db.QueryRow(ctx, `SELECT array(SELECT objid::text FROM pg_locks
		WHERE locktype = 'advisory' AND classid = $1 AND objsubid = 2 AND granted
		AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) ORDER BY 1)`,
		uint32(applicationID)).Scan(&r.nodes)
	if err != nil {
		return nil, err
	}
	if last := c.roll.Swap(r); last == nil || !slices.Equal(last.nodes, r.nodes) {
		c.tell(room.Watcher.NodesChanged)
	}
	return r.nodes, nil
}

// alive trusts the last roll for a yes. A no needs a fresh one, since the node may be new.
func (c *cluster) alive(ctx context.Context, node string) (bool, error) {
	asked := time.Now()
	if r := c.roll.Load(); r != nil && slices.Contains(r.nodes, node) {
		return true, nil
	}
	c.calling.Lock()
	defer c.calling.Unlock()
	if r := c.roll.Load(); r != nil && r.taken.After(asked) {
		return slices.Contains(r.nodes, node), nil
	}
	nodes, err := c.callRoll(ctx, c.pool)
	return slices.Contains(nodes, node), err
}

func (c *cluster) node() string {
	if name := c.name.Load(); name != nil {
		return *name
	}
	return ""
}

func (c *cluster) watch(w room.Watcher) { c.watcher.Store(&w) }

func (c *cluster) tell(news func(room.Watcher)) {
	if w := c.watcher.Load(); w != nil {
		news(*w)
	}
}
