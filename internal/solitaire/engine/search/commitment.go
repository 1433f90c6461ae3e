package search

import "slices"

// A draw covers the waste and changes nothing else. So a move that the waste
// does not need can wait for the next card, and by then it may not be wanted.

// canWait reports whether the step to node i could as well follow the next draw.
func (t *tree) canWait(i int) bool {
	s := &t.Nodes[i]
	return s.parent >= 0 && s.Talon == t.Nodes[s.parent].Talon && !t.Board.AwaitsRefill(&s.Position)
}

// commitment returns the node at which the line to node i has done all that cannot wait.
func (t *ShortestPath) commitment(i int) int {
	for t.canWait(i) {
		i = t.Parent(i)
	}
	return i
}

// BeforeDraw returns how much of the line to node i to play now: what cannot
// wait, and then the steps that any player would take, which each send a card
// home or empty a pile.
func (t *ShortestPath) BeforeDraw(i int) int {
	var later []int
	for ; t.canWait(i); i = t.Parent(i) {
		later = append(later, i)
	}
	for _, next := range slices.Backward(later) {
		spaces, _ := t.Nodes[i].Spaces()
		if more, _ := t.Nodes[next].Spaces(); more <= spaces && t.Nodes[next].Home() <= t.Nodes[i].Home() {
			break
		}
		i = next
	}
	return i
}
