package formula

import (
	"strconv"
	"strings"

	"diplomat/card"
)

var (
	measureNames = [...]string{Count: "count", Total: "total", Ranks: "ranks", Suits: "suits", Run: "run"}
	opNames      = [...]string{"=", "!=", "<", "<=", ">", ">=", "odd", "not", "and", "or"}
)

// String writes the notation, without braces.
func (f Formula) String() string {
	switch f.Op {
	case Odd:
		return "odd(" + f.Left.String() + ")"
	case Not:
		return "not " + f.Parts[0].within(Not)
	case And, Or:
		parts := make([]string, len(f.Parts))
		for i, part := range f.Parts {
			parts[i] = part.within(f.Op)
		}
		return strings.Join(parts, " "+opNames[f.Op]+" ")
	default:
		return f.Left.String() + opNames[f.Op] + f.Right.String()
	}
}

func (f Formula) within(outer Op) string {
	if f.Op > outer {
		return "(" + f.String() + ")"
	}
	return f.String()
}

// String writes the term's notation.
func (t Term) String() string {
	switch t.Measure {
	case Number:
		return strconv.Itoa(t.N)
	case Ranks, Suits:
		return measureNames[t.Measure] + "(" + strconv.Itoa(t.N) + "," + pattern(t.Cards) + ")"
	default:
		return measureNames[t.Measure] + "(" + pattern(t.Cards) + ")"
	}
}

// pattern lists whole suits, and then whole ranks and single cards in order.
func pattern(cards card.Set) string {
	if cards == card.Deck {
		return "*"
	}
	var items []string
	rest := cards
	for suit := card.Clubs; suit <= card.Spades; suit++ {
		if whole := card.OfSuit(suit); cards&whole == whole {
			items = append(items, "*"+suit.String())
			rest &^= whole
		}
	}
	for c := range rest.All() {
		if whole := card.OfRank(c.Rank()); cards&whole != whole {
			items = append(items, c.String())
		} else if rest&whole != 0 {
			items = append(items, c.Rank().String()+"*")
			rest &^= whole
		}
	}
	return strings.Join(items, ",")
}
