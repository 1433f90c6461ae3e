package advice

import (
	"strconv"
	"strings"

	"diplomat/card"
	"diplomat/solitaire"
)

// Words says what an action does, as a sentence with no full stop. It names
// cards, since the board does not number its piles.
func (a Action) Words() string {
	switch {
	case a.From == solitaire.Stock:
		return "Draw a card"
	case a.To == solitaire.Stock:
		return "Turn the waste over"
	case a.To == solitaire.Foundation:
		return "Send " + the(a.Cards[0]) + " to its foundation"
	}
	what, where := "Move "+the(a.Cards[0]), " into a space"
	switch {
	case len(a.Cards) > 1:
		what = "Move the " + a.Cards[0].Rank().Name() + "–" + top(a.Cards).Rank().Name() + " run"
	case a.From == solitaire.Waste:
		what += " from the waste"
	case a.From == solitaire.Foundation:
		what = "Take " + the(a.Cards[0]) + " back from its foundation"
	}
	if covered := a.covered(); len(covered) > 0 {
		where = " onto " + the(top(covered))
	}
	return what + where
}

// Words returns the plan's first action, and what follows it up to the last full stop.
func (p Plan) Words() (first, rest string) {
	if len(p.Actions) == 0 {
		return "The coach sees no move that helps", "."
	}
	a := p.Actions[0]
	sendsHome := a.To == solitaire.Foundation
	switch {
	case p.Gain == GainDraw:
		rest = ". " + p.Reason.words()
	case p.Goal == 0 && sendsHome:
	case p.Aside.Kind != 0 && sendsHome:
		rest = ". Then " + p.Reason.words()
	case p.Aside.Kind != 0:
		rest = p.Aside.purposeOf(a) + ". Then " + p.Reason.words()
	case p.Goal == 1 && sendsHome && p.Gain == GainHome:
		rest = ", so that " + the(p.Reason.Card) + " can follow"
	case p.Goal > 1 && sendsHome && p.Gain == GainHome:
		rest = ", the first of " + strconv.Itoa(p.Goal+1) + " steps to get " + the(p.Reason.Card) + " home"
	case p.Goal > 1 || p.Goal == 1 && p.Gain != GainHome && a.From == solitaire.Waste:
		rest = ", the first of " + strconv.Itoa(p.Goal+1) + " steps to " + p.Reason.words()
	default:
		rest = p.Reason.purposeOf(a)
	}
	if at := strings.LastIndex(rest, the(p.Reason.Card)); at >= 0 && p.isAboutTwin() {
		rest = rest[:at] + "the other" + rest[at+len("the"):]
	}
	return a.Words(), rest + "." + p.Reason.followers()
}

// isAboutTwin reports whether the goal's card is the twin of one that the first action names.
func (p Plan) isAboutTwin() bool {
	a, c := p.Actions[0], p.Reason.Card
	if p.Goal == 0 || p.Gain == GainReady {
		return false
	}
	place, depth := p.Target()
	onto := len(a.covered()) > 0 && top(a.covered()) == c && (place != a.To || depth > 0)
	moved := len(a.Cards) == 1 && a.Cards[0] == c && (place != a.From || depth > 0)
	return onto || moved
}

// purposeOf carries on from an action's words, and does not name its card again.
func (r Reason) purposeOf(a Action) string {
	switch itself := r.Card == a.Cards[0]; {
	case itself && r.Kind == Unblocks:
		return ", to get it off " + the(r.Other) + ", where it is out of order"
	case !itself || r.Kind != LeavesWaste || a.From != solitaire.Waste:
		return ", to " + r.words()
	case len(a.before.Stock) > 0:
		return ", before a draw buries it"
	case len(a.left()) > 0:
		return ", to reach " + the(top(a.left())) + " under it"
	}
	return ", to empty the waste"
}

func (r Reason) followers() string {
	if r.Count == 0 || r.Kind != SendsHome && r.Kind != FreesHome {
		return ""
	}
	return " In all, " + strconv.Itoa(r.Count+1) + " cards go home."
}

// words gives a reason to move as what follows "to", and a reason to draw as a sentence.
func (r Reason) words() string {
	c, other := the(r.Card), the(r.Other)
	switch r.Kind {
	case SendsHome:
		return "send " + c + " to its foundation"
	case FreesHome:
		return "free " + c + " for its foundation"
	case EmptiesPile:
		return "empty a pile"
	case LeavesWaste:
		return "get " + c + " out of the waste"
	case Unblocks:
		return "get " + c + " off " + other + ", where it is out of order"
	case TurnsUp:
		return "refill a pile from the stock"
	case MakesPlace:
		return "have " + c + " ready for " + r.stockCards(r.Card) + " still in the stock"
	case Exposes:
		return "bring " + c + " to the top"
	case BuildsOn:
		return "lengthen a run"
	case TakesSpace:
		return "start a pile with " + c
	case OnlyMove:
		return "Nothing else can move"
	case NoGain:
		return "No single move on the board gains anything"
	case NoKingWaits:
		return "Keep the space: no king is waiting"
	case KeepsSpace:
		return "Keep the space: it lets you move runs and dig out cards"
	case StillNeeded:
		return "Keep " + c + " in play: " + r.stockCards(r.Card) + " in the stock or waste may need it"
	case WouldBury:
		return "Moving " + c + " would bury " + other + " deeper"
	case WouldCrowd:
		return "Keep " + other + " open for " + r.stockCards(r.Other) + " still in the stock"
	case KeepsRefill:
		return "Keep " + c + " where it is: " + other + " would take its pile"
	case StockIsEmpty:
		return "The stock is empty"
	}
	return "The moves on the board can wait until you have seen it"
}

// stockCards names the Count cards that build on a card: "the 6", "the three 6s".
func (r Reason) stockCards(on card.Card) string {
	rank := (on.Rank() - 1).Name()
	if r.Count == 1 {
		return "the " + rank
	}
	return "the " + [...]string{"two", "three", "four", "five", "six", "seven", "eight"}[r.Count-2] + " " + rank + "s"
}

func the(c card.Card) string { return "the " + c.Name() }
