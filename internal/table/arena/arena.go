// Package arena plays bots against each other.
package arena

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"diplomat/internal/table/botproto"
	"diplomat/table"
)

// Entrant is a listed bot.
type Entrant struct {
	Name string
	// Open makes an instance of the bot.
	Open func(seed uint64) (botproto.Player, error)
	// Lasting is set for a bot whose instances play on from game to game.
	Lasting bool
}

// Match is a series of deals, each played in every rotation of the seats.
type Match struct {
	Entrants []Entrant
	Options  table.Options
	Deals    int
	Seed     uint64
	Jobs     int
	// Played, if set, takes each deal's games once they are all over. Calls do
	// not overlap.
	Played func(games []Game) error
}

// Game is one finished game of a match.
type Game struct {
	*table.Game
	// Number counts from 1.
	Number int
	// Seated holds, for each seat from the first, its index among the entrants.
	Seated []int
	Faults []Fault

	thought []time.Duration // by entrant
	actions []int
}

// Fault is something that a bot did wrong.
type Fault struct {
	Entrant int
	Err     error
}

// Run plays the match. If it is stopped, it returns the error with the results
// of the deals that were finished.
func (m Match) Run(ctx context.Context) ([]Result, error) {
	m.Options.Players = len(m.Entrants)
	scores := make([]score, len(m.Entrants))
	var next atomic.Int64
	var reporting sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	for range max(1, min(m.Jobs, m.Deals)) {
		group.Go(func() error {
			r := runner{Match: m, lasting: map[[2]int]botproto.Player{}}
			defer r.close()
			for deal := int(next.Add(1)); deal <= m.Deals; deal = int(next.Add(1)) {
				games, err := r.playDeal(ctx, deal)
				if err != nil {
					return err
				}
				reporting.Lock()
				for i := range scores {
					scores[i].add(i, games)
				}
				if m.Played != nil {
					err = m.Played(games)
				}
				if reporting.Unlock(); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := group.Wait()
	var results []Result
	for i, s := range scores {
		if s.deals > 0 {
			results = append(results, s.result(m.Entrants[i].Name))
		}
	}
	return results, err
}

// source derives random numbers that tell nothing of the seed or of each other.
func (m Match) source(purpose string, numbers ...int) rand.Source {
	return rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, m.Seed, " "+purpose, numbers)))
}
