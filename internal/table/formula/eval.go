package formula

import (
	"math/bits"

	"diplomat/card"
)

// One bit in each rank's four.
const rankBits = 0x1111111111111

// valueBits[n] holds the cards whose value has bit n set.
var valueBits = [...]uint64{0xf0f0f0f0f0f0f, 0x00ff00ff00ff0, 0xff0000ffff000, 0xffffff0000000}

// Eval answers the formula for a hand. It allocates nothing.
func (f Formula) Eval(hand card.Set) bool { return f.eval(hand) }

func (f *Formula) eval(hand card.Set) bool {
	switch f.Op {
	case Odd:
		return f.Left.Value(hand)%2 != 0
	case Not:
		return !f.Parts[0].eval(hand)
	case And, Or:
		decisive := f.Op == Or
		for i := range f.Parts {
			if f.Parts[i].eval(hand) == decisive {
				return decisive
			}
		}
		return !decisive
	default:
		return f.Op.Holds(f.Left.Value(hand), f.Right.Value(hand))
	}
}

// Holds applies a comparison to two numbers.
func (op Op) Holds(a, b int) bool {
	switch op {
	case Equal:
		return a == b
	case Unequal:
		return a != b
	case Less:
		return a < b
	case AtMost:
		return a <= b
	case More:
		return a > b
	default:
		return a >= b
	}
}

// Value measures a hand. It never falls when a card is added.
func (t Term) Value(hand card.Set) int {
	held := uint64(hand & t.Cards)
	switch t.Measure {
	case Number:
		return t.N
	case Count:
		return bits.OnesCount64(held)
	case Total:
		total := 0
		for bit, cards := range valueBits {
			total += bits.OnesCount64(held&cards) << bit
		}
		return total
	case Ranks:
		return bits.OnesCount64(ranksWith(t.N, held))
	case Suits:
		suits := 0
		for suit := range 4 {
			if bits.OnesCount64(held>>suit&rankBits) >= t.N {
				suits++
			}
		}
		return suits
	default:
		length := 0
		for ranks := ranksWith(1, held); ranks != 0; ranks &= ranks >> 4 {
			length++
		}
		return length
	}
}

// ranksWith sets the low bit of each rank of which at least n cards are held.
func ranksWith(n int, held uint64) uint64 {
	if n > 4 {
		return 0
	}
	counts := held&rankBits + held>>1&rankBits + held>>2&rankBits + held>>3&rankBits
	// Adding 8-n carries into a rank's top bit when its count reaches n.
	return (counts + rankBits*uint64(8-n)) >> 3 & rankBits
}
