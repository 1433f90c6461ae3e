package server

import (
	"context"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"diplomat/internal/table/room"
)

// quietFor is long enough for every limiter but that of uploads to fill again.
const quietFor = 10 * time.Minute

// visitor is what one address has used.
type visitor struct {
	requests, messages, rooms            *rate.Limiter
	uploads, downloads                   *rate.Limiter
	connections, sockets, calls, follows quota
	transfers                            *semaphore.Weighted
	typing, questions, studies           *ration
	seen                                 time.Time
}

// Spend implements room.Budget.
func (v *visitor) Spend(ctx context.Context, work room.Work, job func(context.Context) error) error {
	switch work {
	case room.Making:
		// Only a room that is made counts, so that a refusal costs nothing.
		if v.rooms.Tokens() < 1 {
			return errTooManyRooms
		}
		err := job(ctx)
		if err == nil {
			v.rooms.Reserve()
		}
		return err
	case room.Typing:
		return v.typing.read(ctx, job)
	case room.Asking:
		return v.questions.read(ctx, job)
	default:
		return v.studies.do(ctx, job)
	}
}

// transfer runs work that moves part of a player's copy, when the address has a turn for it.
func (v *visitor) transfer(ctx context.Context, work func() error) error {
	if !v.calls.enter() {
		return errTooFast
	}
	defer v.calls.leave()
	if err := v.transfers.Acquire(ctx, 1); err != nil {
		return err
	}
	defer v.transfers.Release(1)
	return work()
}

type visitors struct {
	log              *slog.Logger
	proxies          []netip.Prefix
	lifted           bool
	pools            pools
	cores            int
	sockets, follows quota

	// Each of these is said once.
	ignoredNear, ignoredFar, refused sync.Once

	mu    sync.Mutex
	known map[netip.Addr]*visitor
}

func newVisitors(c Config, p pools) *visitors {
	return &visitors{
		log: c.Log, proxies: c.Proxies, lifted: c.NoAddressLimits, pools: p, cores: runtime.GOMAXPROCS(0),
		sockets: quota{most: c.MaxSockets}, follows: quota{most: (c.MaxSockets + 1) / 2}, known: map[netip.Addr]*visitor{},
	}
}

func (vs *visitors) of(r *http.Request) *visitor { return vs.at(vs.address(r)) }

func (vs *visitors) at(address netip.Addr) *visitor {
	if address.Is6() {
		// One home has a whole /64.
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	vs.mu.Lock()
	defer vs.mu.Unlock()
	v := vs.known[address]
	if v == nil {
		v = &visitor{
			requests: requestPace.limiter(vs.lifted), messages: messagePace.limiter(vs.lifted),
			rooms:   roomPace.limiter(vs.lifted),
			uploads: uploadPace.limiter(vs.lifted), downloads: downloadPace.limiter(vs.lifted),
			transfers: semaphore.NewWeighted(transfersPerAddress),
			typing:    vs.newRation(vs.pools.typing), questions: vs.newRation(vs.pools.questions),
			studies: vs.newRation(vs.pools.studies),
		}
		if !vs.lifted {
			v.connections.most, v.sockets.most, v.calls.most = connectionsPerAddress, socketsPerAddress, callsPerAddress
			v.follows.most = followsPerAddress
		}
		vs.known[address] = v
	}
	v.seen = time.Now()
	return v
}

func (vs *visitors) forgetQuiet() {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	maps.DeleteFunc(vs.known, func(_ netip.Addr, v *visitor) bool {
		return time.Since(v.seen) > quietFor && v.sockets.open.Load()+v.connections.open.Load() == 0 &&
			(vs.lifted || v.uploads.Tokens() >= float64(v.uploads.Burst()))
	})
}

// address follows X-Forwarded-For back from its end, for as long as the hop that wrote each entry is trusted.
func (vs *visitors) address(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	if !vs.trusts(address) {
		if r.Header.Get("X-Forwarded-For") != "" {
			vs.noteIgnored(address)
		}
		return address
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !earlier.IsValid() || !vs.trusts(address) {
			break
		}
		address = earlier
	}
	return address
}

// noteIgnored names only a private address, since a public one may be a player's.
func (vs *visitors) noteIgnored(from netip.Addr) {
	const text = "ignoring X-Forwarded-For: if a proxy of yours sent it, name that with --trusted-proxy, or all its players share one address's limits"
	if from.IsLoopback() || from.IsPrivate() {
		vs.ignoredNear.Do(func() { vs.log.Warn(text, "from", from) })
	} else {
		vs.ignoredFar.Do(func() { vs.log.Warn(text) })
	}
}

func (vs *visitors) noteRefusal() {
	vs.refused.Do(func() {
		vs.log.Warn("an address has reached its limits: if a proxy or a container hides players' addresses, they all share those limits, so see --trusted-proxy")
	})
}

func (vs *visitors) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(vs.proxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func parseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// guard closes the connections that an address opens past its limit, before they can send anything.
func (vs *visitors) guard(l net.Listener) net.Listener { return guardedListener{l, vs} }

type guardedListener struct {
	net.Listener
	visitors *visitors
}

func (l guardedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		address := parseAddress(conn.RemoteAddr().String())
		tcp, isTCP := conn.(*net.TCPConn)
		if !isTCP || l.visitors.trusts(address) {
			return conn, nil
		}
		if connections := &l.visitors.at(address).connections; connections.enter() {
			return countedConn{tcp, sync.OnceFunc(connections.leave)}, nil
		}
		l.visitors.noteRefusal()
		_ = conn.Close()
	}
}

type countedConn struct {
	*net.TCPConn
	leave func()
}

func (c countedConn) Close() error {
	c.leave()
	return c.TCPConn.Close()
}
