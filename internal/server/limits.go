package server

import (
	"math"
	"sync/atomic"

	"golang.org/x/time/rate"

	"diplomat/internal/message"
	"diplomat/internal/table/protocol"
)

// pace allows a burst, and then so many a second.
type pace struct {
	burst     int
	perSecond rate.Limit
}

// Limits for one address. They leave room for a class of thirty, each with a few tabs.
var (
	requestPace = pace{2000, 100}
	messagePace = pace{2000, 500}
	roomPace    = pace{120, 0.2}
	// These two count the bytes of players' copies.
	uploadPace   = pace{256 << 20, 256 << 20 / (24 * 60 * 60)}
	downloadPace = pace{256 << 20, 4 << 20}
)

const (
	socketsPerAddress     = 200
	connectionsPerAddress = 600
	callsPerAddress       = 100
	followsPerAddress     = 200
	// transfersPerAddress may each hold megabytes. More wait their turn.
	transfersPerAddress = 8
)

// Limits for one socket.
var (
	socketPace  = pace{120, 30}
	chatPace    = pace{8, 1}
	refusalPace = pace{200, 20}
)

var (
	errTooFast        = protocol.Refuse(protocol.Limited, message.New("server.tooFast"))
	errChatTooFast    = protocol.Refuse(protocol.Limited, message.New("refusal.chatTooFast"))
	errTooManyRooms   = protocol.Refuse(protocol.Limited, message.New("refusal.tooManyRooms"))
	errTooManySockets = protocol.Refuse(protocol.Limited, message.New("server.tooManySockets"))
	errServerFull     = protocol.Refuse(protocol.Limited, message.New("server.full"))
)

// addressLimits are the refusals that a host sees too many of, if a proxy hides players' addresses.
var addressLimits = []error{errTooFast, errTooManyRooms, errTooManySockets, errTooMuchSent}

// costOf counts a sync as many messages, since its answer is the whole game.
func costOf(q protocol.Request) int {
	if _, whole := q.(protocol.Sync); whole {
		return 15
	}
	return 1
}

func (p pace) limiter(lifted bool) *rate.Limiter {
	if lifted {
		return rate.NewLimiter(rate.Inf, math.MaxInt32)
	}
	return rate.NewLimiter(p.perSecond, p.burst)
}

// quota counts things that are open. A most of 0 is no limit.
type quota struct {
	most int
	open atomic.Int64
}

func (q *quota) enter() bool {
	if open := q.open.Add(1); q.most > 0 && open > int64(q.most) {
		q.leave()
		return false
	}
	return true
}

func (q *quota) leave() { q.open.Add(-1) }
