//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"diplomat/internal/tools/pgtest"
	"diplomat/internal/tools/servertest"
)

const heading = `| Database | Rooms | Actions a second, offered | done | Median ms | 99th percentile ms | Worst ms | Server CPU µs an action | Peak MB | Stolen CPU | Slowest replay ms |
|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|`

type result struct {
	database       string
	rooms          int
	every, elapsed time.Duration
	delays         []time.Duration
	cpuSeconds     float64
	peakBytes      int64
	stolen         float64
	slowestReplay  time.Duration
}

func (r result) String() string {
	slices.Sort(r.delays)
	done := float64(len(r.delays))
	quantile := func(q float64) float64 { return r.delays[int(q*(done-1))].Seconds() * 1000 }
	replay := ""
	if r.slowestReplay > 0 {
		replay = fmt.Sprint(r.slowestReplay.Milliseconds())
	}
	return fmt.Sprintf("| %s | %d | %.0f | %.0f | %.1f | %.1f | %.0f | %.0f | %d | %.0f%% | %s |",
		r.database, r.rooms, float64(r.rooms)/r.every.Seconds(), done/r.elapsed.Seconds(),
		quantile(0.5), quantile(0.99), quantile(1), r.cpuSeconds*1e6/done, r.peakBytes>>20, 100*r.stolen, replay)
}

func run(ctx context.Context, o options, rooms int, every time.Duration) (r result, err error) {
	ctx, cancel := context.WithTimeout(ctx, o.For+3*time.Minute)
	defer cancel()
	r = result{database: "SQLite", rooms: rooms, every: every}
	if o.Postgres > 0 {
		r.database = fmt.Sprint("PostgreSQL, nodes: ", o.Postgres)
	}
	db, cleanUp, err := newDatabase(o.Postgres > 0)
	if err != nil {
		return r, err
	}
	defer cleanUp()
	limits := "--no-address-limits"
	if o.Hog {
		limits = "--trusted-proxy=127.0.0.1"
	}
	var nodes []*servertest.Node
	for range max(1, o.Postgres) {
		node, err := servertest.Serve(db, limits)
		if err != nil {
			return r, err
		}
		defer func() {
			r.peakBytes += peakBytes(node)
			node.Kill()
		}()
		nodes = append(nodes, node)
	}

	fmt.Fprintf(os.Stderr, "Filling %d rooms…\n", rooms)
	tables := make([]*table, rooms)
	var filling errgroup.Group
	filling.SetLimit(32)
	for i := range tables {
		filling.Go(func() (err error) {
			tables[i], err = openTable(from(ctx, i), nodes, i)
			return err
		})
	}
	for i := range o.BotRooms {
		filling.Go(func() error { return openBotRoom(from(ctx, rooms+i), nodes[i%len(nodes)]) })
	}
	if err := filling.Wait(); err != nil {
		return r, err
	}
	fmt.Fprintf(os.Stderr, "Playing for %v…\n", o.For)
	err = r.measure(ctx, o, nodes, tables)
	return r, err
}

func (r *result) measure(ctx context.Context, o options, nodes []*servertest.Node, tables []*table) error {
	before, err := cpuSeconds(nodes)
	if err != nil {
		return err
	}
	playing, ctx := errgroup.WithContext(ctx)
	start, stolenBefore := time.Now(), stolenSeconds()
	for i, t := range tables {
		first := start.Add(r.every * time.Duration(i) / time.Duration(len(tables)))
		playing.Go(func() error { return t.play(ctx, first, start.Add(o.For), r.every, o.Reads) })
	}
	if o.Hog {
		playing.Go(func() error { return hog(ctx, nodes[0]) })
		playing.Go(func() (err error) {
			r.slowestReplay, err = slowestReplay(ctx, nodes[0], start.Add(o.For))
			return err
		})
	}
	if o.Profile != "" {
		playing.Go(func() error {
			profile, err := servertest.Get(fmt.Sprintf("%s/debug/pprof/profile?seconds=%d", nodes[0].Private, int(o.For.Seconds())))
			if err != nil {
				return err
			}
			return os.WriteFile(o.Profile, profile, 0o644)
		})
	}
	if err := playing.Wait(); err != nil {
		return err
	}
	r.elapsed = max(o.For, time.Since(start))
	r.stolen = (stolenSeconds() - stolenBefore) / r.elapsed.Seconds() / float64(runtime.NumCPU())
	for _, t := range tables {
		r.delays = append(r.delays, t.delays...)
	}
	after, err := cpuSeconds(nodes)
	r.cpuSeconds = after - before
	return err
}

func newDatabase(postgres bool) (source string, cleanUp func(), err error) {
	if !postgres {
		folder, err := os.MkdirTemp("", "diplomat-load-")
		return filepath.Join(folder, "load.db"), func() { _ = os.RemoveAll(folder) }, err
	}
	server, err := pgtest.New()
	if err != nil {
		return "", nil, err
	}
	if source, err = server.Database(); err != nil {
		server.Close()
	}
	return source, server.Close, err
}

func cpuSeconds(nodes []*servertest.Node) (total float64, err error) {
	for _, node := range nodes {
		figures, err := node.Metrics()
		if err != nil {
			return 0, err
		}
		total += figures["process_cpu_seconds_total"]
	}
	return total, nil
}

// stolenSeconds is the CPU time that a virtual machine's host has withheld from
// it, which shows in the delays. It is 0 where the system does not say.
func stolenSeconds() float64 {
	const column, ticksASecond = 8, 100
	stat, _ := os.ReadFile("/proc/stat")
	fields := strings.Fields(string(stat))
	if len(fields) <= column {
		return 0
	}
	ticks, _ := strconv.ParseFloat(fields[column], 64)
	return ticks / ticksASecond
}

// peakBytes is the most memory that a running node has had, or 0 where the system does not say.
// What wait4 reports would not do: it includes this process's own peak, from before the exec.
func peakBytes(node *servertest.Node) int64 {
	var kilobytes int64
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", node.Process.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes << 10
}
