package advice

import (
	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/solitaire"
)

// Words says what an action does, as an order with no full stop. It names
// cards, since the board does not number its piles.
func (a Action) Words() message.Message {
	switch {
	case a.From == solitaire.Stock:
		return message.New("solHint.draw")
	case a.To == solitaire.Stock:
		return message.New("solHint.redeal")
	case a.To == solitaire.Foundation:
		return message.New("solHint.sendHome", "card", cardwords.The(a.Cards[0]))
	}
	from, covered := "pile", a.covered()
	switch a.From {
	case solitaire.Waste:
		from = "waste"
	case solitaire.Foundation:
		from = "foundation"
	}
	switch high, low := cardwords.Rank(a.Cards[0].Rank()), cardwords.Rank(top(a.Cards).Rank()); {
	case len(a.Cards) > 1 && len(covered) > 0:
		return message.New("solHint.runOnto", "high", high, "low", low, "onto", cardwords.The(top(covered)))
	case len(a.Cards) > 1:
		return message.New("solHint.runToSpace", "high", high, "low", low)
	case len(covered) > 0:
		return message.New("solHint.moveOnto", "from", from, "card", cardwords.The(a.Cards[0]), "onto", cardwords.The(top(covered)))
	}
	return message.New("solHint.moveToSpace", "from", from, "card", cardwords.The(a.Cards[0]))
}

// Words is the whole hint.
func (p Plan) Words() message.Message { return message.Sentences(p.Sentences()) }

// Sentences returns the one that gives the plan's first action, as its argument "action", and any that follow.
func (p Plan) Sentences() (first, rest message.Message) {
	if len(p.Actions) == 0 {
		return message.New("solHint.none"), rest
	}
	a, r := p.Actions[0], p.Reason
	action, goal, steps := a.Words(), cardwords.The(r.Card), p.Goal+1
	twin, sendsHome := p.isAboutTwin(), a.To == solitaire.Foundation
	if twin {
		goal = message.New("solHint.theOther", "rank", r.Card.Rank(), "card", cardwords.Name(r.Card))
	}
	first = message.New("solHint.plain", "action", action)
	switch {
	case p.Gain == GainDraw:
		rest = r.toDraw()
	case p.Goal == 0 && sendsHome:
	case p.Aside.Kind != 0:
		if rest = r.toMove("then", action, steps, goal); !sendsHome {
			first = p.Aside.purposeOf(a)
		}
	case p.Goal == 1 && sendsHome && p.Gain == GainHome:
		first = message.New("solHint.soThatFollows", "action", action, "card", goal)
	case p.Goal > 1 && sendsHome && p.Gain == GainHome:
		first = message.New("solHint.stepsHome", "action", action, "steps", steps, "card", goal)
	case p.Goal > 1 || p.Goal == 1 && p.Gain != GainHome && a.From == solitaire.Waste:
		first = r.toMove("steps", action, steps, goal)
	case twin:
		first = r.toMove("purpose", action, steps, goal)
	default:
		first = r.purposeOf(a)
	}
	if r.Count > 0 && (r.Kind == SendsHome || r.Kind == FreesHome) {
		rest = message.Sentences(rest, message.New("solHint.inAll", "count", r.Count+1))
	}
	return first, rest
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

// purposeOf says why an action is made, and does not name its card again.
func (r Reason) purposeOf(a Action) message.Message {
	switch action, itself := a.Words(), r.Card == a.Cards[0]; {
	case itself && r.Kind == Unblocks:
		return message.New("solHint.getItOff", "action", action, "other", cardwords.The(r.Other))
	case !itself || r.Kind != LeavesWaste || a.From != solitaire.Waste:
		return r.toMove("purpose", action, 1, cardwords.The(r.Card))
	case len(a.before.Stock) > 0:
		return message.New("solHint.beforeBuried", "action", action, "card", cardwords.The(r.Card))
	case len(a.left()) > 0:
		return message.New("solHint.reachUnder", "action", action, "other", cardwords.The(top(a.left())))
	default:
		return message.New("solHint.emptyWaste", "action", action)
	}
}

var reasonsToMove = [...]string{
	SendsHome: "solHint.sendsHome", FreesHome: "solHint.freesHome", EmptiesPile: "solHint.emptiesPile",
	LeavesWaste: "solHint.leavesWaste", Unblocks: "solHint.unblocks", TurnsUp: "solHint.turnsUp",
	MakesPlace: "solHint.makesPlace", Exposes: "solHint.exposes", BuildsOn: "solHint.buildsOn", TakesSpace: "solHint.takesSpace",
}

// toMove words a reason in one of three frames: as an action's "purpose", as where
// some "steps" lead, or as what is "then" done.
func (r Reason) toMove(frame string, action message.Message, steps int, goal message.Message) message.Message {
	m := message.New(reasonsToMove[r.Kind], "frame", frame, "action", action, "steps", steps, "card", goal)
	switch r.Kind {
	case Unblocks:
		m.Args["other"] = cardwords.The(r.Other)
	case MakesPlace:
		m.Args["cards"] = r.stockCards(r.Card)
	}
	return m
}

func (r Reason) toDraw() message.Message {
	switch c, other := cardwords.The(r.Card), cardwords.The(r.Other); r.Kind {
	case OnlyMove:
		return message.New("solHint.onlyMove")
	case NoGain:
		return message.New("solHint.noGain")
	case NoKingWaits:
		return message.New("solHint.noKingWaits")
	case KeepsSpace:
		return message.New("solHint.keepsSpace")
	case StillNeeded:
		return message.New("solHint.stillNeeded", "card", c, "cards", r.stockCards(r.Card))
	case WouldBury:
		return message.New("solHint.wouldBury", "card", c, "other", other)
	case WouldCrowd:
		return message.New("solHint.wouldCrowd", "other", other, "cards", r.stockCards(r.Other))
	case KeepsRefill:
		return message.New("solHint.keepsRefill", "card", c, "other", other)
	case StockIsEmpty:
		return message.New("solHint.stockIsEmpty")
	}
	return message.New("solHint.canWait")
}

// stockCards names the Count cards that build on a card: "the 6", "the three 6s".
func (r Reason) stockCards(on card.Card) message.Message {
	return message.New("solHint.stockCards", "count", r.Count, "rank", cardwords.Rank(on.Rank()-1))
}
