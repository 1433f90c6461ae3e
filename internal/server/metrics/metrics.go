// Package metrics has what a server reports to Prometheus.
package metrics

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"diplomat/internal/server/push"
	"diplomat/internal/table/room"
)

// Metrics are one node's figures. As a handler, it serves them.
type Metrics struct {
	http.Handler
	Sockets, Followers, SyncBytes prometheus.Gauge
	SlowSockets                   prometheus.Counter
	Refusals                      *prometheus.CounterVec

	tallies                    map[room.Tally]tally
	events                     prometheus.Counter
	pushes                     *prometheus.CounterVec
	appendSeconds              prometheus.Observer
	jobWaitSeconds, jobSeconds *prometheus.HistogramVec
}

// tally is a counter or a gauge.
type tally interface{ Add(float64) }

// New returns figures that start at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("diplomat_", registry))
	gauge := func(name, help string) prometheus.Gauge {
		return add.NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	counter := func(name, help string) prometheus.Counter {
		return add.NewCounter(prometheus.CounterOpts{Name: name + "_total", Help: help})
	}
	seconds := func(name, help string, labels ...string) *prometheus.HistogramVec {
		return add.NewHistogramVec(prometheus.HistogramOpts{Name: name + "_seconds", Help: help, Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14)}, labels)
	}
	return &Metrics{
		Handler:     promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		Sockets:     gauge("sockets", "Open sockets."),
		Followers:   gauge("sync_followers", "Paired devices that are waiting for a change."),
		SyncBytes:   gauge("sync_bytes", "The size of all players' copies."),
		pushes:      add.NewCounterVec(prometheus.CounterOpts{Name: "pushes_total", Help: "Attempts to send an alert."}, []string{"outcome"}),
		SlowSockets: counter("slow_sockets", "Sockets dropped for not reading."),
		Refusals:    add.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Refused requests."}, []string{"code"}),
		tallies: map[room.Tally]tally{
			room.RoomsInMemory:   gauge("rooms", "Rooms in memory."),
			room.PeopleConnected: gauge("people", "Seated people who are connected."),
			room.GamesStarted:    counter("games_started", "Table games dealt."),
			room.GamesFinished:   counter("games_finished", "Table games played to their end."),
			room.NotUnderstood:   counter("questions_not_understood", "Questions that a player tried to send, and that could not be read."),
			room.RoomsMade:       counter("rooms_made", "Rooms made."),
			room.Conflicts:       counter("conflicts", "Appends that lost a race with another node."),
			room.LogFailures:     counter("store_errors", "Failed calls to the database."),
			room.DamagedRooms:    counter("damaged_rooms", "Times that a room's log could not be read."),
		},
		events:         counter("events", "Events stored."),
		appendSeconds:  seconds("append", "Time to store a room's new events.").WithLabelValues(),
		jobWaitSeconds: seconds("job_wait", "Time that costly jobs wait for a worker.", "pool"),
		jobSeconds:     seconds("job", "Time that costly jobs run.", "pool"),
	}
}

// Count implements room.Observer.
func (m *Metrics) Count(what room.Tally, change int) { m.tallies[what].Add(float64(change)) }

// Appended implements room.Observer.
func (m *Metrics) Appended(events int, took time.Duration) {
	m.events.Add(float64(events))
	m.appendSeconds.Observe(took.Seconds())
}

// Pushed counts an attempt to send an alert.
func (m *Metrics) Pushed(outcome push.Outcome) { m.pushes.WithLabelValues(string(outcome)).Inc() }

// JobTimer returns a function that records the jobs of a pool.
func (m *Metrics) JobTimer(pool string) func(waited, ran time.Duration) {
	waits, runs := m.jobWaitSeconds.WithLabelValues(pool), m.jobSeconds.WithLabelValues(pool)
	return func(waited, ran time.Duration) {
		waits.Observe(waited.Seconds())
		runs.Observe(ran.Seconds())
	}
}
