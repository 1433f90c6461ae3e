package room

import "context"

// Cluster is the nodes that share a Log.
type Cluster interface {
	// Node names this one. The name changes when the connection is lost and
	// made again, and is empty in between.
	Node() string
	// Alive reports whether a node of that name is running.
	Alive(ctx context.Context, node string) (bool, error)
	// Watch sets who hears of other nodes.
	Watch(Watcher)
}

// Watcher hears of other nodes. Its methods must not block.
type Watcher interface {
	// Appended says that a room's log now has that many events.
	Appended(room string, events int)
	// Missed says that any room may have changed unannounced, as when the connection was lost or made again.
	Missed()
	// NodesChanged says that a node has come or gone.
	NodesChanged()
}

// loneNode is a cluster of one, by its name.
type loneNode string

func (n loneNode) Node() string                                       { return string(n) }
func (n loneNode) Alive(_ context.Context, node string) (bool, error) { return node == string(n), nil }
func (loneNode) Watch(Watcher)                                        {}

// watcher passes news of other nodes to the rooms.
type watcher struct{ *Hub }

func (w watcher) Appended(id string, events int) {
	if r := w.inMemory(id); r != nil {
		r.heard.Store(int64(events))
		r.wake()
	}
}

func (w watcher) Missed() {
	if w.Cluster.Node() != "" {
		w.Logger.Info("rereading every room, after a reconnection or a change from outside")
	}
	for _, r := range w.all() {
		r.behind.Store(true)
		r.wake()
	}
}

func (w watcher) NodesChanged() {
	for _, r := range w.all() {
		r.wake()
	}
}
