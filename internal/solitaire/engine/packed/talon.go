package packed

import "math/bits"

// TalonSize is the most cards that stock and waste can hold together.
const TalonSize = 96

// Talon is a set of indexes into [Board.Cards]. Cards never change their order
// in the stock and waste, so a set and a cursor describe both.
type Talon struct{ Low, High uint64 }

// Len returns the number of indexes in the set.
func (t Talon) Len() int { return bits.OnesCount64(t.Low) + bits.OnesCount64(t.High) }

// Empty reports whether the set is empty.
func (t Talon) Empty() bool { return t.Low|t.High == 0 }

// First returns the lowest index, or TalonSize if there is none.
func (t Talon) First() uint8 {
	if t.Low != 0 {
		return uint8(bits.TrailingZeros64(t.Low))
	}
	return uint8(64 + bits.TrailingZeros64(t.High|1<<(TalonSize-64)))
}

// Rest returns the set without its lowest index.
func (t Talon) Rest() Talon {
	if t.Low != 0 {
		return Talon{t.Low & (t.Low - 1), t.High}
	}
	return Talon{0, t.High & (t.High - 1)}
}

func (t Talon) last() uint8 {
	if t.High != 0 {
		return uint8(63 + bits.Len64(t.High))
	}
	return uint8(bits.Len64(t.Low) - 1)
}

func below(i uint8) Talon {
	if i < 64 {
		return Talon{1<<i - 1, 0}
	}
	return Talon{^uint64(0), 1<<(i&63) - 1}
}

// Except returns the indexes that are not in u.
func (t Talon) Except(u Talon) Talon { return Talon{t.Low &^ u.Low, t.High &^ u.High} }

func (t Talon) without(i uint8) Talon { return Talon{t.Low &^ (1 << i), t.High &^ (1 << (i - 64))} }

// From returns the indexes from i up.
func (t Talon) From(i uint8) Talon { return t.Except(below(i)) }

// Among returns the indexes that are also in u.
func (t Talon) Among(u Talon) Talon { return Talon{t.Low & u.Low, t.High & u.High} }

// With returns the set with i added.
func (t Talon) With(i uint8) Talon { return Talon{t.Low | 1<<i, t.High | 1<<(i-64)} }
