package room

import "context"

// Work is a kind of job that costs a host more than a move does.
type Work int

// Typing is apart from Asking, so that it cannot cost anyone a move.
const (
	Making   Work = iota // a room
	Typing               // reading a question as it is typed
	Asking               // reading a question that is asked
	Studying             // reading a log or a record, and working on it
)

// Budget runs one caller's costly jobs, or refuses them.
type Budget interface {
	Spend(ctx context.Context, work Work, job func(context.Context) error) error
}

// Unlimited runs every job at once. It suits a host with one user.
var Unlimited Budget = unlimited{}

type unlimited struct{}

func (unlimited) Spend(ctx context.Context, _ Work, job func(context.Context) error) error {
	return job(ctx)
}
