package advice

import (
	"slices"

	"diplomat/internal/table/habit"
	"diplomat/internal/table/say"
)

// Practice is the one thing that a review asks the player to work on.
type Practice struct {
	// Fault is the one that cost most over the game, if it cost enough to matter.
	Fault Fault
	// Habit is otherwise one that the player kept to all game, if there is any.
	Habit habit.Habit
	// Times counts the actions that showed it, and Step is the clearest of them.
	Times, Step int
}

func (r *reviewer) pickPractice() (p Practice) {
	// So many occasions in one game, all kept, would be noticed.
	const noticed = 6
	var costs [faults]float64
	for _, d := range r.decisions {
		costs[d.fault] += d.cost
	}
	worst, dearest := Fault(slices.Index(costs[:], slices.Max(costs[:]))), 0.0
	for _, d := range r.decisions {
		if d.fault == worst && d.cost >= sound {
			if p.Fault, p.Times = worst, p.Times+1; d.cost > dearest {
				p.Step, dearest = d.step, d.cost
			}
		}
	}
	if costs[worst] >= costly && p.Times > 0 {
		return p
	}
	for _, h := range habit.All {
		var tally habit.Tally
		occasions := h.Occasions(r.view)
		if tally.Add(occasions); tally.Of >= noticed && tally.Kept == tally.Of {
			return Practice{Habit: h, Times: tally.Of, Step: occasions[0].Step}
		}
	}
	return p
}

var practiceByFault = [faults]string{
	0:            "Nothing that you did cost much. Next game, before each question, say who you think holds the card, and which of their questions makes you think so.",
	LeftSet:      "Start each turn by looking for a set whose cards are all located, and take it before you risk anything.",
	KnownNo:      "Before you ask, check that the answers so far allow a yes.",
	Passed:       "Use every turn. Even a no can find you a card.",
	Aimless:      "Pick one set, and ask only what brings it nearer.",
	MissedTell:   "Read the questions as well as the answers. A player who asks about a rank usually holds some of it.",
	WrongPlayer:  "Before you request a card, work out who is likeliest to have it.",
	FarSet:       "Go for the set that can lie in the fewest ways, even when you hold more of another.",
	ShowedHand:   "Before you ask, think who could take the set if the answer is no.",
	LongShot:     "Before you ask, judge the chance of a yes. A question about a whole rank is often safer than one about a card.",
	LearntLittle: "Choose the question whose yes leaves you one guess from the set, and whose no still finds a card.",
}

// Say words what to practise.
func (p Practice) Say() say.Text {
	if p.Habit != habit.None {
		words := habitWords[p.Habit]
		return say.Join(" ", say.Sentence(words.allGame, p.Times), say.Sentence(words.mend))
	}
	return say.Sentence(practiceByFault[p.Fault])
}
