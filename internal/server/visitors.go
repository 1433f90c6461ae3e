package server

import (
	"context"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"diplomat/internal/table/room"
)

// quietFor is long enough for every limiter to fill again.
const quietFor = 10 * time.Minute

// visitor is what one address has used.
type visitor struct {
	requests, messages, rooms   *rate.Limiter
	connections, sockets, calls quota
	typing, questions, studies  *ration
	seen                        time.Time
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

type visitors struct {
	proxies []netip.Prefix
	lifted  bool
	pools   pools
	cores   int
	sockets quota

	mu    sync.Mutex
	known map[netip.Addr]*visitor
}

func newVisitors(c Config, p pools) *visitors {
	return &visitors{
		proxies: c.Proxies, lifted: c.NoAddressLimits, pools: p, cores: runtime.GOMAXPROCS(0),
		sockets: quota{most: c.MaxSockets}, known: map[netip.Addr]*visitor{},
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
			rooms:  roomPace.limiter(vs.lifted),
			typing: vs.newRation(vs.pools.typing), questions: vs.newRation(vs.pools.questions),
			studies: vs.newRation(vs.pools.studies),
		}
		if !vs.lifted {
			v.connections.most, v.sockets.most, v.calls.most = connectionsPerAddress, socketsPerAddress, callsPerAddress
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
		return time.Since(v.seen) > quietFor && v.sockets.open.Load()+v.connections.open.Load() == 0
	})
}

// address follows X-Forwarded-For back from its end, for as long as the hop that wrote each entry is trusted.
func (vs *visitors) address(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	if !vs.trusts(address) {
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
