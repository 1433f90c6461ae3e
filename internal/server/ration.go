package server

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/time/rate"

	"diplomat/internal/server/metrics"
	"diplomat/internal/workpool"
)

// pools keep each kind of costly work from queueing behind another.
type pools struct {
	// play runs bots and aids, and typing reads text as it is typed. Each leaves a core for people's moves.
	play, typing *workpool.Pool
	// questions reads a question when it is asked.
	questions *workpool.Pool
	// studies reads records and logs, and replays and reviews them.
	studies *workpool.Pool
}

func newPools(m *metrics.Metrics) pools {
	cores := runtime.GOMAXPROCS(0)
	return pools{
		play:   workpool.New(max(1, cores-1), m.JobTimer("play")),
		typing: workpool.New(max(1, cores-1), m.JobTimer("drafts")),
		// A question cannot be interrupted. Nearly all are quick, so spare workers let them pass a slow one.
		questions: workpool.New(4*cores, m.JobTimer("questions")),
		studies:   workpool.New(max(2, cores/2), m.JobTimer("studies")),
	}
}

const (
	// busyShare is the part of a core that an address may use, for each kind of work, on a busy server.
	busyShare = 0.025
	// quietShare is the same on a quiet one.
	quietShare = 0.5
	// busyBurst is how much work it may do at once before that holds it back.
	busyBurst = 50 * time.Millisecond
	// socketsToBusy is how many sockets make a server busy, for each core.
	socketsToBusy = 4000
	// longestReading is how long a question waits for its address's ration.
	longestReading = 5 * time.Second
)

// ration is one address's share of a pool. Such work varies a thousandfold in
// cost, so it is counted by the time that it takes, as it goes.
type ration struct {
	// lane gives the lane for a job.
	lane func() *workpool.Lane
	// credit is a token bucket of microseconds.
	credit *rate.Limiter
	price  func() float64
}

func (vs *visitors) newRation(pool *workpool.Pool) *ration {
	r := &ration{lane: pool.Lane, price: vs.price, credit: rate.NewLimiter(busyShare*1e6, int(busyBurst.Microseconds()))}
	if !vs.lifted {
		shared := pool.Lane()
		shared.Charge, r.lane = r.charge, func() *workpool.Lane { return shared }
	}
	return r
}

func (r *ration) do(ctx context.Context, job func(context.Context) error) error {
	return r.lane().Do(ctx, job)
}

// read soon gives up, since a socket is not read while its question waits.
func (r *ration) read(ctx context.Context, job func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, longestReading)
	defer cancel()
	return r.do(ctx, job)
}

// charge returns how long the address must rest to be out of debt.
func (r *ration) charge(worked time.Duration) (rest time.Duration) {
	for owed := int(float64(worked.Microseconds()) * r.price()); owed > 0; owed -= r.credit.Burst() {
		rest = r.credit.ReserveN(time.Now(), min(owed, r.credit.Burst())).Delay()
	}
	return rest
}

// price is what a second of work costs: all of it on a busy server, and less on a quieter one.
func (vs *visitors) price() float64 {
	return min(max(float64(vs.sockets.open.Load())/float64(socketsToBusy*vs.cores), busyShare/quietShare), 1)
}
