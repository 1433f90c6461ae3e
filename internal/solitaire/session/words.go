package session

import (
	"strconv"
	"strings"

	"diplomat/solitaire"
)

const mostCardsNamed = 6

// words says what a legal move does, as in "7 of hearts to pile 3". It is for a
// screen reader, which names the piles by their numbers.
func words(game *solitaire.Game, m solitaire.Move) string {
	c, _ := game.Moved(m)
	switch {
	case m == solitaire.Draw():
		return "draw a card"
	case m == solitaire.Redeal():
		return "turn the waste over"
	case m.To == solitaire.Foundation:
		return c.Name() + " to a foundation"
	}
	return c.Name() + " to pile " + m.To.String()
}

func summarise(game *solitaire.Game, step []solitaire.Move) string {
	switch len(step) {
	case 0:
		return "nothing."
	case 1:
		return words(game, step[0]) + "."
	}
	return words(game, step[0]) + ", and " + plural(len(step)-1, "more move") + "."
}

// describe tells a listener all that a viewer would see an action change.
func describe(before, after *solitaire.Game, moves []solitaire.Move) string {
	first, last, now := moves[0], moves[len(moves)-1], FrameOf(after)
	switch {
	case len(moves) > 1:
		return "Run to pile " + last.To.String() + ", in " + plural(len(moves), "move") + "." + showing(now, first.From)
	case first == solitaire.Draw():
		return "Drew the " + now.Cards[Waste][len(now.Cards[Waste])-1].Name() + ". " + strconv.Itoa(now.Stock) + " left."
	case first == solitaire.Redeal():
		return "Turned the waste over. The stock has " + plural(now.Stock, "card") + "."
	}
	said := words(before, first) + "." + showing(now, first.From)
	if first.From != solitaire.Waste && len(before.View().Waste) != len(now.Cards[Waste]) {
		said += showing(now, solitaire.Waste)
	}
	return said
}

func showing(f Frame, p solitaire.Place) string {
	name, cards := " The waste", f.Cards[Waste]
	if p == solitaire.Foundation {
		return ""
	} else if p.IsPile() {
		name, cards = " Pile "+p.String(), f.Cards[p]
	}
	if len(cards) == 0 {
		return name + " is empty."
	}
	return name + " shows the " + cards[len(cards)-1].Name() + "."
}

func describeAutomatic(game *solitaire.Game, moves []solitaire.Move) string {
	if len(moves) == 0 {
		return ""
	}
	after := game.Clone()
	var names []string
	var touched [solitaire.Stock + 1]bool
	for _, m := range moves {
		c, _ := after.Moved(m)
		names, touched[m.From] = append(names, c.Name()), true
		_ = after.Play(m)
	}
	if after.Status() == solitaire.Won {
		return " The rest go home."
	}
	said := " Home: " + strings.Join(names, ", ") + "."
	if len(names) > mostCardsNamed {
		said = " " + plural(len(names), "card") + " go home."
	}
	for place := range solitaire.Waste + 1 {
		if touched[place] {
			said += showing(FrameOf(after), place)
		}
	}
	return said
}
