// Package metrics has what a server reports to Prometheus.
package metrics

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics are one node's figures. As a handler, it serves them.
type Metrics struct {
	http.Handler
	Rooms, Sockets                         prometheus.Gauge
	RoomsMade, Events, Conflicts           prometheus.Counter
	StoreErrors, DamagedRooms, SlowSockets prometheus.Counter
	Refusals                               *prometheus.CounterVec
	AppendSeconds                          prometheus.Observer
	JobWaitSeconds, JobSeconds             *prometheus.HistogramVec
}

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
		Handler:        promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		Rooms:          gauge("rooms", "Rooms in memory."),
		Sockets:        gauge("sockets", "Open sockets."),
		RoomsMade:      counter("rooms_made", "Rooms made."),
		Events:         counter("events", "Events stored."),
		Conflicts:      counter("conflicts", "Appends that lost a race with another node."),
		StoreErrors:    counter("store_errors", "Failed calls to the database."),
		DamagedRooms:   counter("damaged_rooms", "Times that a room's log could not be read."),
		SlowSockets:    counter("slow_sockets", "Sockets dropped for not reading."),
		Refusals:       add.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Refused requests."}, []string{"code"}),
		AppendSeconds:  seconds("append", "Time to store a room's new events.").WithLabelValues(),
		JobWaitSeconds: seconds("job_wait", "Time that costly jobs wait for a worker.", "pool"),
		JobSeconds:     seconds("job", "Time that costly jobs run.", "pool"),
	}
}
