package solitaire

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"diplomat/internal/message"
	"diplomat/internal/textin"
)

// Number names a deal, from 1 to 10^20. It names the same deal for ever, and
// the same deal as in PySolFC. The zero Number stands for "no number".
type Number struct {
	high, low uint64 // the number is high*half + low
}

const half = 10_000_000_000

// NumberOf returns the deal number n.
func NumberOf(n uint64) Number { return Number{n / half, n % half} }

// ParseNumber reads a deal number. It may start with #, and have its digits
// grouped in threes or fives. PySolFC's label #ms617 is deal 617.
func ParseNumber(text string) (Number, error) {
	refuse := func(fault string) (Number, error) {
		return Number{}, message.New("solNo.notANumber", "text", textin.Excerpt(text), "fault", fault)
	}
	digits, labelled := strings.CutPrefix(strings.ToLower(strings.TrimLeft(strings.TrimSpace(strings.Map(halfWidth, text)), "# ")), "ms")
	groups := strings.FieldsFunc(digits, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.-–—‑", r) })
	var n Number
	for _, r := range strings.Join(groups, "") {
		if r < '0' || r > '9' {
			return refuse("letters")
		}
		low := n.low*10 + uint64(r-'0')
		n = Number{n.high*10 + low/half, low % half}
		if n.high > half || n.high == half && n.low > 0 {
			n = Number{}
			break
		}
	}
	switch {
	case n == Number{}:
		return refuse("range")
	case len(groups) > 1 && !groupedBy(3, groups) && !groupedBy(5, groups):
		return refuse("groups")
	case labelled && (n.high > 0 || n.low >= firstTwisterDeal):
		return refuse("label")
	}
	return n, nil
}

// halfWidth turns the digits and signs of a Chinese or Japanese keyboard into ASCII.
func halfWidth(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

func groupedBy(size int, groups []string) bool {
	return len(groups[0]) <= size && !slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != size })
}

// String returns the number's digits, or "-" for the zero Number.
func (n Number) String() string {
	switch {
	case n == Number{}:
		return "-"
	case n.high == 0:
		return strconv.FormatUint(n.low, 10)
	}
	return strconv.FormatUint(n.high, 10) + strconv.FormatUint(half+n.low, 10)[1:]
}
