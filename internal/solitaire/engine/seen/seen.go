// Package seen is a set of position hashes that is quick to empty.
package seen

import "math/bits"

// Set empties without being cleared: the low bits of each slot say which use
// of the set wrote it.
type Set struct {
	slots []uint64
	use   uint64
}

const useMask = 1<<16 - 1

// Reset empties the set and makes room for so many hashes.
func (s *Set) Reset(room int) {
	size := bits.Len(uint(room + room/2))
	if s.use++; 1<<size > cap(s.slots) {
		s.slots, s.use = make([]uint64, 1<<size), 1
	} else if s.use > useMask {
		clear(s.slots[:cap(s.slots)])
		s.use = 1
	}
	s.slots = s.slots[:1<<size]
}

// Grown returns the capacity to give a search's list that needs so much room. It
// goes to its limit in fourfold steps, which leaves little garbage on the way.
func Grown(room, limit int) int {
	for limit/4 >= room {
		limit /= 4
	}
	return limit
}

// Add reports whether the hash is new.
func (s *Set) Add(hash uint64) bool {
	slot, marked := s.find(hash)
	isNew := *slot != marked
	*slot = marked
	return isNew
}

// Has reports whether the hash was added.
func (s *Set) Has(hash uint64) bool {
	slot, marked := s.find(hash)
	return *slot == marked
}

// A hash's low bits choose the slot, and the others are kept in it.
func (s *Set) find(hash uint64) (slot *uint64, marked uint64) {
	marked = hash&^useMask | s.use
	for i := int(hash) & (len(s.slots) - 1); ; i = (i + 1) & (len(s.slots) - 1) {
		if slot = &s.slots[i]; *slot == marked || *slot&useMask != s.use {
			return slot, marked
		}
	}
}
