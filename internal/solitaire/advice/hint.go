package advice

import (
	"strconv"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

// Hint is the coach's move, and a short reason that follows "This move…".
type Hint struct {
	Move   solitaire.Move
	Reason string
}

// Hinter gives hints. Keep one for as long as the page lives: it remembers its
// line, so that hints followed one after another never loop.
type Hinter struct{ coach *coach.Coach }

// Hint returns the coach's next move. It has none when the game is won or the
// coach sees nothing to gain, which does not mean that no move is legal.
func (h *Hinter) Hint(g *solitaire.Game) (Hint, bool) {
	if h.coach == nil {
		h.coach = coach.New(0)
	}
	line := h.coach.Advise(g.View())
	if len(line) == 0 {
		return Hint{}, false
	}
	return Hint{line[0], reason(g, line)}, true
}

// How far along its line a reason may look for the point of a quiet move.
const farthestGain = 12

// reason says what the line's first move does or, if that is nothing plain,
// what it leads to.
func reason(g *solitaire.Game, line []solitaire.Move) string {
	switch line[0] {
	case solitaire.Draw():
		if len(g.Legal()) == 1 {
			return "is the only one there is"
		}
		return "turns up a new card, and nothing on the board needs to move first"
	case solitaire.Redeal():
		return "brings the waste round again"
	}
	start, ahead := g.View(), g.Clone()
	for i, m := range line[:min(len(line), farthestGain)] {
		if m == solitaire.Draw() || m == solitaire.Redeal() {
			break
		}
		gain := gain(ahead, m, spaces(start))
		if gain != "" && i == 0 {
			return gain
		}
		if m.To == solitaire.Foundation {
			c, _ := ahead.Moved(m)
			gain = "sends the " + c.Name() + " home"
		}
		if gain != "" {
			return "starts a line that " + gain + ", in " + strconv.Itoa(i+1) + " moves"
		}
		if ahead.Play(m) != nil {
			break
		}
	}
	if m := line[0]; m.From.IsPile() && len(start.Piles[m.From]) > 1 {
		pile := start.Piles[m.From]
		return "uncovers the " + pile[len(pile)-2].Name()
	}
	c, _ := g.Moved(line[0])
	return "puts the " + c.Name() + " where it can be built on"
}

// gain names what a move wins. It is empty for one that only rearranges.
func gain(g *solitaire.Game, m solitaire.Move, spacesAtFirst int) string {
	view := g.View()
	rules := view.Variant.Rules()
	c, _ := g.Moved(m)
	switch {
	case m.From == solitaire.Waste && len(view.Waste) > 1:
		return "uncovers the " + view.Waste[len(view.Waste)-2].Name() + " in the waste"
	case m.From == solitaire.Waste:
		return "clears the waste"
	case m.From == solitaire.Foundation:
		return ""
	}
	pile := view.Piles[m.From]
	switch {
	case len(pile) > 1 && (m.To == solitaire.Foundation || !rules.Fits(c, pile[len(pile)-2])):
		return "uncovers the " + pile[len(pile)-2].Name()
	case len(pile) > 1:
		return ""
	case rules.Refill && len(view.Waste) > 0:
		return "frees a pile for the " + view.Waste[len(view.Waste)-1].Name()
	case rules.Refill && len(view.Stock) > 0:
		return "frees a pile for a new card"
	case m.To == solitaire.Foundation || len(view.Piles[m.To]) > 0 && spaces(view) >= spacesAtFirst:
		return "frees a pile"
	}
	return ""
}

func spaces(view solitaire.View) (n int) {
	for _, pile := range view.Piles {
		if len(pile) == 0 {
			n++
		}
	}
	return n
}
