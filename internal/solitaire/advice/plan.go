package advice

import (
	"slices"

	"diplomat/solitaire"
)

// Gain is what a plan wins.
type Gain string

// The first four are real gains, the greatest first.
const (
	GainHome  Gain = "home"  // more cards on the foundations
	GainSpace Gain = "space" // more empty piles
	GainWaste Gain = "waste" // a shorter waste
	GainOrder Gain = "order" // fewer cards on one that they do not build on
	GainReady Gain = "ready" // none of those
	GainDraw  Gain = "draw"
	GainNone  Gain = "none"
)

// Plan is the few actions up to the next real gain, and on through the gains
// that follow at once.
type Plan struct {
	Actions []Action
	Gain    Gain // the main one
	// Goal is the action that wins the main gain.
	Goal   int
	Reason Reason
	// Aside is the first action's own reason, if the goal does not need that action.
	Aside Reason
}

// Moves returns the plan's single moves.
func (p Plan) Moves() (moves []solitaire.Move) {
	for _, a := range p.Actions {
		moves = append(moves, a.Moves...)
	}
	return moves
}

// Target returns where the card lies that the goal will move, and how many cards lie on it.
func (p Plan) Target() (place solitaire.Place, depth int) {
	if p.Gain == GainWaste {
		return solitaire.Waste, 0
	}
	return origin(p.Actions, p.Goal)
}

// planOf cuts the first plan from a line.
func planOf(g *solitaire.Game, line []solitaire.Move) Plan {
	turn := slices.IndexFunc(line, func(m solitaire.Move) bool { return m == solitaire.Draw() || m == solitaire.Redeal() })
	switch {
	case len(line) == 0:
		return Plan{Gain: GainNone}
	case turn == 0:
		return Explain(g, Actions(g, line[:1]))
	case turn > 0:
		line = line[:turn]
	}
	actions, length := Actions(g, line), 0
	for i, a := range actions {
		if length > 0 && gainOf(actions[i:i+1]) == GainReady {
			break
		}
		if gainOf(actions[:i+1]) != GainReady {
			length = i + 1
		}
		if len(a.after.Stock) < len(a.before.Stock) {
			actions = actions[:i+1]
			break
		}
	}
	if length > 0 {
		actions = actions[:length]
	}
	return Explain(g, actions)
}

// Explain finds the point of actions that follow on from a game.
func Explain(g *solitaire.Game, actions []Action) Plan {
	if actions[0].turns() {
		return Plan{Actions: actions, Gain: GainDraw, Reason: whyDraw(g, actions[0].Moves[0])}
	}
	p := Plan{Actions: actions, Gain: gainOf(actions)}
	p.Goal = goalOf(actions, p.Gain)
	p.Reason = reasonFor(actions, p.Goal, p.Gain)
	for i := 1; i <= p.Goal; i++ {
		if gain := gainOf(actions[:i]); gain != GainReady {
			if worksAlone(g, actions[i:p.Goal+1]) {
				p.Aside = reasonFor(actions, i-1, gain)
			}
			break
		}
	}
	return p
}

// worksAlone reports whether actions would move the same cards if they were made now.
func worksAlone(g *solitaire.Game, actions []Action) bool {
	g = g.Clone()
	for _, a := range actions {
		if c, _ := g.Moved(a.Moves[0]); c != top(a.Cards) || g.Play(a.Moves...) != nil {
			return false
		}
	}
	return true
}

func gainOf(actions []Action) Gain {
	before, after := actions[0].before, actions[len(actions)-1].after
	for _, gain := range [...]Gain{GainHome, GainSpace, GainWaste, GainOrder} {
		if measure(after, gain) > measure(before, gain) {
			return gain
		}
	}
	return GainReady
}

// measure counts what a gain makes more of.
func measure(view solitaire.View, gain Gain) (n int) {
	switch gain {
	case GainHome:
		for _, pair := range view.Foundations {
			n += int(pair[0] + pair[1])
		}
	case GainWaste:
		n = -len(view.Waste)
	}
	for _, pile := range view.Piles {
		if gain == GainSpace && len(pile) == 0 {
			n++
		}
		for i := 1; gain == GainOrder && i < len(pile); i++ {
			if !view.Variant.Rules().Fits(pile[i], pile[i-1]) {
				n--
			}
		}
	}
	return n
}

// goalOf returns the first action that wins the gain. Of cards that go home, one that had to be dug out comes first.
func goalOf(actions []Action, gain Gain) int {
	if gain == GainReady {
		return len(actions) - 1
	}
	first := -1
	for i, a := range actions {
		if measure(a.after, gain) <= max(measure(a.before, gain), measure(actions[0].before, gain)) {
			continue
		}
		if _, depth := origin(actions, i); gain != GainHome || depth > 0 {
			return i
		}
		if first < 0 {
			first = i
		}
	}
	return first
}

// origin returns where the bottom card of an action lay before the first action, and how many cards lay on it.
func origin(actions []Action, i int) (place solitaire.Place, depth int) {
	place, depth = actions[i].From, len(actions[i].Cards)-1
	for _, a := range slices.Backward(actions[:i]) {
		switch moved := len(a.Cards); {
		case place == solitaire.Foundation:
		case place == a.From && a.refills():
			place = solitaire.Waste
		case place == solitaire.Waste && a.refills():
			depth++
		case place == a.From:
			depth += moved
		case place == a.To && depth < moved:
			place = a.From
		case place == a.To:
			depth -= moved
		}
	}
	return place, depth
}
