package search

import "math/bits"

// seen is a set of hashes that empties without being cleared: the low bits of
// each slot say which use of the set wrote it.
type seen struct {
	slots []uint64
	shift uint8
	use   uint64
}

const useMask = 1<<16 - 1

// reset empties the set and makes room for so many hashes.
func (s *seen) reset(room int) {
	size := bits.Len(uint(2 * room))
	s.shift = uint8(64 - size)
	if s.use++; 1<<size > cap(s.slots) {
		s.slots, s.use = make([]uint64, 1<<size), 1
	} else if s.use > useMask {
		clear(s.slots[:cap(s.slots)])
		s.use = 1
	}
	s.slots = s.slots[:1<<size]
}

// add reports whether the hash is new.
func (s *seen) add(hash uint64) bool {
	marked := hash&^useMask | s.use
	for i := int(hash >> (s.shift & 63)); ; i = (i + 1) & (len(s.slots) - 1) {
		switch slot := s.slots[i]; {
		case slot == marked:
			return false
		case slot&useMask != s.use:
			s.slots[i] = marked
			return true
		}
	}
}
