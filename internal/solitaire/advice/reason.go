package advice

import (
	"slices"

	"diplomat/card"
	"diplomat/solitaire"
)

// Reason is a claim about a position, which words.go puts into words.
type Reason struct {
	Kind        ReasonKind
	Card, Other card.Card
	Count       int
}

// ReasonKind says what a reason claims. The zero kind claims nothing.
type ReasonKind int

// Reasons to move.
const (
	_           ReasonKind = iota
	SendsHome              // Card goes home, with Count more cards
	FreesHome              // so does Card, which was covered
	EmptiesPile            // the pile that Card lay at the bottom of
	LeavesWaste            // Card leaves the waste
	Unblocks               // Card comes off Other, which it does not build on
	TurnsUp                // a pile is refilled from the stock
	MakesPlace             // Card comes to the top, and Count cards of the stock build on it, which had no place
	Exposes                // Card comes to the top of its pile
	BuildsOn               // Card comes to lie on Other
	TakesSpace             // Card comes to lie in a space
)

// Reasons to draw.
const (
	OnlyMove     ReasonKind = 100 + iota
	NoGain                  // no single move wins a real gain
	CanWait                 // one does, but no plainer reason speaks against it
	NoKingWaits             // there is a space, and no king is ready to move into it
	KeepsSpace              // there is a space, and Card could move into it
	StillNeeded             // Card could go home, but Count cards in the stock and waste build on it
	WouldBury               // Card could be built on a pile that holds Other, which is lower
	WouldCrowd              // Card could be built on Other, but so could Count cards of the stock
	KeepsRefill             // Card could leave its pile, which Other would then fill from the waste
	StockIsEmpty            // so the waste is turned over
)

func reasonFor(actions []Action, goal int, gain Gain) Reason {
	a := actions[goal]
	moved := a.Cards[0]
	switch gain {
	case GainHome:
		more := measure(actions[len(actions)-1].after, gain) - measure(actions[0].before, gain) - 1
		if _, depth := origin(actions, goal); depth > 0 {
			return Reason{Kind: FreesHome, Card: moved, Count: more}
		}
		return Reason{Kind: SendsHome, Card: moved, Count: more}
	case GainSpace:
		return Reason{Kind: EmptiesPile, Card: moved}
	case GainWaste:
		return Reason{Kind: LeavesWaste, Card: top(a.before.Waste)}
	case GainOrder:
		return Reason{Kind: Unblocks, Card: moved, Other: top(a.left())}
	}
	return whatIsReady(actions[0].before, a)
}

// whatIsReady says what the last of some actions prepares, when they win nothing yet.
func whatIsReady(start solitaire.View, last Action) Reason {
	if len(last.after.Stock) < len(start.Stock) {
		return Reason{Kind: TurnsUp}
	}
	for _, pile := range last.after.Piles {
		if len(pile) > 0 && !hasTopLike(start, top(pile)) {
			if n := builders(start, start.Stock, top(pile)); n > 0 {
				return Reason{Kind: MakesPlace, Card: top(pile), Count: n}
			}
		}
	}
	switch {
	case last.From.IsPile() && len(last.left()) > 0:
		return Reason{Kind: Exposes, Card: top(last.left())}
	case len(last.covered()) > 0:
		return Reason{Kind: BuildsOn, Card: last.Cards[0], Other: top(last.covered())}
	case last.To == solitaire.Foundation:
		return Reason{Kind: SendsHome, Card: last.Cards[0]}
	}
	return Reason{Kind: TakesSpace, Card: last.Cards[0]}
}

// hasTopLike reports whether some pile takes the same cards as c does.
func hasTopLike(view solitaire.View, c card.Card) bool {
	return slices.ContainsFunc(view.Piles[:], func(pile []card.Card) bool {
		return len(pile) > 0 && (top(pile) == c || top(pile).Rank() == c.Rank() && !view.Variant.Rules().InSuit)
	})
}

// builders counts the cards that could be built on c.
func builders(view solitaire.View, cards []card.Card, c card.Card) (n int) {
	for _, other := range cards {
		if view.Variant.Rules().Fits(other, c) {
			n++
		}
	}
	return n
}

// whyDraw answers the most tempting move on the board: the one with the greatest gain.
func whyDraw(g *solitaire.Game, turn solitaire.Move) Reason {
	legal := g.Legal()
	switch {
	case turn == solitaire.Redeal():
		return Reason{Kind: StockIsEmpty}
	case len(legal) == 1:
		return Reason{Kind: OnlyMove}
	}
	var moves []Action
	for _, m := range legal {
		if m != turn {
			moves = append(moves, Actions(g, []solitaire.Move{m})...)
		}
	}
	why := Reason{Kind: NoGain}
	for _, gain := range [...]Gain{GainHome, GainSpace, GainWaste, GainOrder} {
		for i, a := range moves {
			if gainOf(moves[i:i+1]) != gain {
				continue
			}
			if why = objection(a); why.Kind != CanWait {
				return why
			}
		}
	}
	return why
}

func objection(a Action) Reason {
	view, c, covered := a.before, a.Cards[0], a.covered()
	switch {
	case a.refills() && len(view.Waste) > 0:
		return Reason{Kind: KeepsRefill, Card: c, Other: top(view.Waste)}
	case a.To == solitaire.Foundation:
		if n := builders(view, slices.Concat(view.Stock, view.Waste), c); n > 0 && a.From.IsPile() && c.Rank() > card.Ace+1 {
			return Reason{Kind: StillNeeded, Card: c, Count: n}
		}
	case len(covered) == 0 && !kingWaits(view):
		return Reason{Kind: NoKingWaits}
	case len(covered) == 0:
		return Reason{Kind: KeepsSpace, Card: c}
	case slices.Min(covered).Rank() < c.Rank():
		return Reason{Kind: WouldBury, Card: c, Other: slices.Min(covered)}
	case builders(view, view.Stock, top(covered)) > 0:
		return Reason{Kind: WouldCrowd, Card: c, Other: top(covered), Count: builders(view, view.Stock, top(covered))}
	}
	return Reason{Kind: CanWait}
}

// kingWaits reports whether a king is on top of the waste, or lies on another card in a pile.
func kingWaits(view solitaire.View) bool {
	isKing := func(c card.Card) bool { return c.Rank() == card.King }
	return len(view.Waste) > 0 && isKing(top(view.Waste)) || slices.ContainsFunc(view.Piles[:], func(pile []card.Card) bool {
		return len(pile) > 1 && slices.ContainsFunc(pile[1:], isKing)
	})
}
