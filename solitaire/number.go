package solitaire

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
)

// Number names a deal, from 1 to 10^20. It names the same deal for ever, and
// the same deal as in PySolFC. The zero Number stands for "no number".
type Number struct {
	high, low uint64 // the number is high*half + low
}

const half = 10_000_000_000

// NumberOf returns the deal number n.
func NumberOf(n uint64) Number { return Number{n / half, n % half} }

// ParseNumber reads a deal number. It ignores the spaces, commas, dots, dashes
// and # with which people group its digits.
func ParseNumber(text string) (Number, error) {
	var n Number
	for _, r := range text {
		switch {
		case unicode.IsSpace(r) || strings.ContainsRune(",.-–—‑#", r):
			continue
		case r < '0' || r > '9':
			return Number{}, errors.New(quote(text) + " is not a deal number: write it in digits")
		}
		low := n.low*10 + uint64(r-'0')
		n = Number{n.high*10 + low/half, low % half}
		if n.high > half || n.high == half && n.low > 0 {
			n = Number{}
			break
		}
	}
	if n == (Number{}) {
		return n, errors.New(quote(text) + " is not a deal number: they run from 1 to 10^20")
	}
	return n, nil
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
