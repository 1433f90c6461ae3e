package advice

import (
	"slices"

	"diplomat/card"
	"diplomat/solitaire"
)

// Action is what a player does at one go: a move, or all the moves that carry a run.
type Action struct {
	Moves    []solitaire.Move
	From, To solitaire.Place
	Cards    []card.Card // those carried, bottom first; none for a draw or a redeal
	// The positions on either side of it. Nothing may read the stock's card that it turns up.
	before, after solitaire.View
}

// No run takes more single moves than this.
const longestCarry = 64

// Actions groups legal moves into actions.
func Actions(g *solitaire.Game, moves []solitaire.Move) []Action {
	var actions []Action
	g = g.Clone()
	for len(moves) > 0 {
		a := firstAction(g, moves)
		_ = g.Play(a.Moves...)
		a.after = g.View()
		actions, moves = append(actions, a), moves[len(a.Moves):]
	}
	return actions
}

func firstAction(g *solitaire.Game, moves []solitaire.Move) Action {
	a := Action{Moves: moves[:1], From: moves[0].From, To: moves[0].To, before: g.View()}
	if c, ok := g.Moved(moves[0]); ok && !a.turns() {
		a.Cards = []card.Card{c}
	}
	ahead := g.Clone()
	for i, m := range moves[:min(len(moves), longestCarry)] {
		if !m.From.IsPile() || !m.To.IsPile() || ahead.Play(m) != nil {
			break
		}
		if to, run := carried(a.before, ahead.View(), a.From); len(run) > 1 {
			a.Moves, a.To, a.Cards = moves[:i+1], to, run
		}
	}
	return a
}

// carried returns the cards that went from the top of one pile to another, in
// their order, if that is all that changed.
func carried(before, after solitaire.View, from solitaire.Place) (to solitaire.Place, run []card.Card) {
	source, left := before.Piles[from], after.Piles[from]
	if len(left) >= len(source) || !slices.Equal(source[:len(left)], left) {
		return 0, nil
	}
	for i, pile := range after.Piles {
		switch was := before.Piles[i]; {
		case solitaire.Pile(i) == from || slices.Equal(pile, was):
		case run == nil && slices.Equal(pile, slices.Concat(was, source[len(left):])):
			to, run = solitaire.Pile(i), source[len(left):]
		default:
			return 0, nil
		}
	}
	return to, run
}

// turns reports whether the action is a draw or a redeal.
func (a Action) turns() bool { return a.From == solitaire.Stock || a.To == solitaire.Stock }

// refills reports whether the action empties a pile that the rules fill again at once.
func (a Action) refills() bool {
	return a.From.IsPile() && len(a.before.Piles[a.From]) == len(a.Cards) && len(a.after.Piles[a.From]) > 0
}

// left returns the cards that stay where the action takes its own from.
func (a Action) left() []card.Card {
	switch {
	case a.From.IsPile():
		return a.before.Piles[a.From][:len(a.before.Piles[a.From])-len(a.Cards)]
	case a.From == solitaire.Waste:
		return a.after.Waste
	}
	return nil
}

// covered returns the cards that the action builds on.
func (a Action) covered() []card.Card {
	if !a.To.IsPile() {
		return nil
	}
	return a.before.Piles[a.To]
}

func top(cards []card.Card) card.Card { return cards[len(cards)-1] }
