package search

import "math/bits"

// queue is a heap of nodes, best first. Of equals, the older node comes first.
type queue []uint64

func entry(priority int32, node int) uint64 {
	return uint64(uint32(priority)^1<<31)<<32 | uint64(^uint32(node))
}

func (q *queue) push(priority int32, node int) {
	e := entry(priority, node)
	heap := append(*q, e)
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] < e; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = e
	*q = heap
}

func (q *queue) pop() (priority int32, node int) {
	heap := *q
	best, last := heap[0], heap[len(heap)-1]
	heap = heap[:len(heap)-1]
	*q = heap
	i := 0
	for child := 1; child < len(heap); child = 2*i + 1 {
		if child+1 < len(heap) {
			// Which child is the greater cannot be predicted, so this does not branch on it.
			_, less := bits.Sub64(heap[child], heap[child+1], 0)
			child += int(less)
		}
		if heap[child] <= last {
			break
		}
		heap[i], i = heap[child], child
	}
	if len(heap) > 0 {
		heap[i] = last
	}
	return int32(best>>32 ^ 1<<31), int(^uint32(best))
}
