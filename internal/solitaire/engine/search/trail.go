package search

import (
	"slices"

	"diplomat/internal/solitaire/engine/packed"
)

// trail holds a beam's lines as a tree, in which they share their beginnings.
type trail []link

// link is a step and the link before it. Link 0 is the start.
type link struct {
	before int32
	step   packed.Step
}

func (t trail) restarted() trail { return append(t[:0], link{}) }

// add goes on from the end of a line, and returns the new end.
func (t *trail) add(end int32, steps ...packed.Step) int32 {
	for _, step := range steps {
		*t = append(*t, link{end, step})
		end = int32(len(*t) - 1)
	}
	return end
}

func (t trail) stepsTo(end int32) []packed.Step {
	steps := make([]packed.Step, 0, 256)
	for ; end != 0; end = t[end].before {
		steps = append(steps, t[end].step)
	}
	slices.Reverse(steps)
	return steps
}
