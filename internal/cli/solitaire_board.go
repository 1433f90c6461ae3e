package cli

import (
	"fmt"
	"strings"

	"diplomat/card"
	"diplomat/solitaire"
)

// drawBoard draws what the player sees, with each pile as a column.
func drawBoard(g *solitaire.Game) string {
	view := g.View()
	var b strings.Builder
	fmt.Fprintf(&b, "%v %v\nFoundations ", view.Variant, g.Layout().Number)
	for suit, pair := range view.Foundations {
		for _, rank := range pair {
			top := "--"
			if rank > 0 {
				top = card.New(rank, card.Suit(suit)).String()
			}
			b.WriteString(" " + top)
		}
	}
	fmt.Fprintf(&b, "\nStock        %d cards", len(view.Stock))
	if view.Variant.Rules().Redeals > 0 {
		fmt.Fprintf(&b, ", redeals left: %d", view.RedealsLeft)
	}
	waste := "empty"
	if len(view.Waste) > 0 {
		waste = card.Join(view.Waste) + " (top last)"
	}
	fmt.Fprintf(&b, "\nWaste        %s\n\n1   2   3   4   5   6   7   8\n", waste)
	for row := 0; ; row++ {
		line := ""
		for _, pile := range view.Piles {
			if row < len(pile) {
				line += pile[row].String() + "  "
			} else {
				line += "    "
			}
		}
		if line = strings.TrimRight(line, " "); line == "" {
			return b.String()
		}
		b.WriteString(line + "\n")
	}
}
