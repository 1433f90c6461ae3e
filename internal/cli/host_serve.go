package cli

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"net/netip"
	"time"

	"diplomat/internal/server"
	"diplomat/internal/server/metrics"
	"diplomat/internal/server/push"
	"diplomat/internal/server/store"
	"diplomat/web"
)

type serveCommand struct {
	Addr      string       `env:"DIPLOMAT_ADDR" default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (${default}). Use :8080 to let your network in."`
	Database  databaseFlag `embed:""`
	PublicURL string       `env:"DIPLOMAT_PUBLIC_URL" placeholder:"URL" help:"The address that others use, for invitations."`
	Contact   string       `env:"DIPLOMAT_CONTACT" placeholder:"ADDRESS" help:"The web or email address that players' feedback goes to."`

	TrustedProxy    []string `env:"DIPLOMAT_TRUSTED_PROXY" placeholder:"IP[/BITS]" help:"A proxy whose X-Forwarded-For is believed. May be repeated. A server that listens on loopback believes loopback."`
	NoAddressLimits bool     `env:"DIPLOMAT_NO_ADDRESS_LIMITS" help:"Lift the limits on each address and socket, for load tests."`
	MaxSockets      int      `env:"DIPLOMAT_MAX_SOCKETS" default:"20000" placeholder:"N" help:"The most sockets open at once (${default})."`
	KeepRooms       duration `env:"DIPLOMAT_KEEP_ROOMS" default:"30d" placeholder:"TIME" help:"How long a room is kept after its last use (${default})."`
	StandInAfter    duration `env:"DIPLOMAT_STAND_IN_AFTER" default:"45s" placeholder:"TIME" help:"How long before a bot plays for a dropped player (${default})."`

	NoOpenTables bool `env:"DIPLOMAT_NO_OPEN_TABLES" help:"Do not seat strangers together: no Play with anyone."`
	NoSync       bool `env:"DIPLOMAT_NO_SYNC" help:"Do not keep players' games in step between their devices."`
	SyncSpace    size `env:"DIPLOMAT_SYNC_SPACE" default:"2GB" placeholder:"SIZE" help:"The most that all players' sealed copies may take (${default})."`

	MetricsAddr string     `env:"DIPLOMAT_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve Prometheus metrics at /metrics on this private address."`
	LogFormat   string     `env:"DIPLOMAT_LOG_FORMAT" default:"text" enum:"text,json" placeholder:"FORMAT" help:"text or json."`
	LogLevel    slog.Level `env:"DIPLOMAT_LOG_LEVEL" default:"info" placeholder:"LEVEL" help:"debug, info, warn or error."`
}

func (cmd *serveCommand) Run(ctx context.Context, c *console) error {
	config, err := cmd.config(c)
	if err != nil {
		return refuse(err)
	}
	source, err := cmd.Database.source()
	if err != nil {
		return err
	}
	listener, err := listen(ctx, cmp.Or(cmd.Addr, "127.0.0.1:8080"), "--addr")
	if err != nil {
		return err
	}
	defer listener.Close()
	if config.Store, err = store.Open(ctx, source); err != nil {
		return err
	}
	defer config.Store.Close()

	local, shared := addressesOf(listener.Addr())
	if listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		// Others can reach it only through a proxy on this machine.
		config.Proxies = append(config.Proxies, netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128"))
	}
	// A guess at the address will do for invitations, but not for search engines.
	canonical := config.PublicURL
	config.PublicURL = cmp.Or(config.PublicURL, shared)
	banner := "Diplomat is at " + local + "\n"
	if config.PublicURL != "" && config.PublicURL != local {
		banner += "Others can join at " + config.PublicURL + "\n"
	}
	if cmd.MetricsAddr != "" {
		private, err := listen(ctx, cmd.MetricsAddr, "--metrics-addr")
		if err != nil {
			return err
		}
		mux := http.NewServeMux()
		mux.Handle("GET /metrics", config.Metrics)
		mux.HandleFunc("GET /debug/pprof/", pprof.Index)
		mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
		exporter := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
		defer exporter.Close()
		go func() { _ = exporter.Serve(private) }()
		at, _ := addressesOf(private.Addr())
		banner += "Metrics are at " + at + "/metrics\n"
	}
	if err := c.printf("%s", banner); err != nil {
		return err
	}
	config.Pages = func(hostOf func(context.Context, string) string) http.Handler {
		return web.Site{
			Contact: cmd.Contact, PublicURL: canonical, RoomLife: config.RoomLife, NoSync: cmd.NoSync,
			NoOpenTables: cmd.NoOpenTables, ContentPolicy: server.ContentPolicy, HostOf: hostOf,
		}.Handler()
	}
	if store.IsPostgres(source) {
		source = "PostgreSQL"
	}
	config.Log.Info("serving", "addr", listener.Addr().String(), "db", source, "release", config.Release)
	return server.Serve(ctx, listener, config)
}

func (cmd *serveCommand) config(c *console) (config server.Config, err error) {
	if cmd.KeepRooms <= 0 || cmd.StandInAfter <= 0 || cmd.MaxSockets <= 0 || cmd.SyncSpace <= 0 {
		return config, errors.New("--keep-rooms, --stand-in-after, --max-sockets and --sync-space must be more than zero")
	}
	options := &slog.HandlerOptions{Level: cmd.LogLevel, ReplaceAttr: hideRoom}
	config = server.Config{
		Log: slog.New(slog.NewTextHandler(c.errs, options)), Metrics: metrics.New(), Release: release(),
		NoAddressLimits: cmd.NoAddressLimits, MaxSockets: cmd.MaxSockets,
		StandIn: time.Duration(cmd.StandInAfter), RoomLife: time.Duration(cmd.KeepRooms),
	}
	config.NoOpenTables = cmd.NoOpenTables
	if !cmd.NoSync {
		config.SyncSpace = int64(cmd.SyncSpace)
	}
	if cmd.LogFormat == "json" {
		config.Log = slog.New(slog.NewJSONHandler(c.errs, options))
	}
	if config.PublicURL, err = parseOrigin(cmd.PublicURL); err != nil {
		return config, err
	}
	config.PushContact, config.PushTransport = push.Contact(cmd.Contact, config.PublicURL), c.pushTransport
	config.Proxies, err = parseProxies(cmd.TrustedProxy)
	return config, err
}

// hideRoom keeps rooms' names out of the log, since a name lets anyone in.
func hideRoom(_ []string, a slog.Attr) slog.Attr {
	if a.Key == "room" {
		a.Value = slog.StringValue(labelOf(a.Value.String()))
	}
	return a
}
