package cli

import (
	"fmt"
	"io"
	"time"
)

const progressEvery = 2 * time.Second

// progress reports on a long run. A short run prints nothing.
type progress struct {
	to          io.Writer
	unit        string
	start, last time.Time
}

func (c *console) progress(unit string) *progress {
	now := time.Now()
	return &progress{to: c.errs, unit: unit, start: now, last: now}
}

func (p *progress) update(done, total int) {
	if done == 0 || time.Since(p.last) < progressEvery {
		return
	}
	p.last = time.Now()
	left := time.Duration(float64(p.last.Sub(p.start)) * float64(total-done) / float64(done))
	fmt.Fprintf(p.to, "%d of %d %s, about %v left\n", done, total, p.unit, left.Round(time.Second))
}
