package advice

import (
	"fmt"
	"math"

	"diplomat/internal/table/strategy"
	"diplomat/table"
)

// Advice is what the hard bot would do, and why.
type Advice struct {
	Action table.Action
	Reason string
}

// Hint advises the view's seat from the view alone.
func Hint(v table.View, seed uint64) Advice {
	if v.Over() || v.Turn() != v.Seat() {
		return Advice{Reason: "It is not your turn."}
	}
	plan := strategy.HardPlan(v, strategy.Params{Seed: seed})
	// For cover, hard will ask what it already knows. That is no use as advice.
	for retry := uint64(1); retry <= 20 && plan.Motive == strategy.Cover && plan.Yes > 0.97; retry++ {
		plan = strategy.HardPlan(v, strategy.Params{Seed: seed + retry})
	}
	return Advice{plan.Action, reason(v, plan)}
}

func reason(v table.View, plan strategy.Plan) string {
	ranks := plan.Rank.Name() + "s"
	// An estimate is never shown as a certainty.
	keep := fmt.Sprintf("about %.0f%%", min(max(5*math.Round(20*plan.Yes), 5), 95))
	switch {
	case plan.Kind == table.Claim:
		return "All four " + ranks + " are in your hand or on the table."
	case plan.Kind == table.Pass:
		return "Asking now looks likely to help the others more than you."
	case plan.Motive == strategy.Certainty:
		return "You can be sure where all the " + ranks + " are, so collect them."
	case plan.Motive == strategy.Cover:
		return "No set is worth going for yet, and this says little about your hand. The chance of a yes is " + keep + "."
	case plan.Motive == strategy.Endgame:
		return "Few deals still fit, and this request does best when they are played out. The chance of a yes is " + keep + "."
	case plan.Kind == table.Lay:
		return "It would bring you nearer to the " + ranks + ". The chance of a yes is " + keep + "."
	case plan.Question.About()&v.Hand() != 0:
		return "It narrows down the " + ranks + ", and your own cards tell you what the answer means. The chance of a yes is " + keep + "."
	}
	return "Either answer narrows down the " + ranks + ". The chance of a yes is " + keep + "."
}
