package advice

import (
	"slices"

	"diplomat/internal/message"
	"diplomat/internal/table/habit"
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
	0:            "practise.nothing",
	LeftSet:      "practise.leftSet",
	KnownNo:      "practise.knownNo",
	Passed:       "practise.passed",
	Aimless:      "practise.aimless",
	MissedTell:   "practise.missedTell",
	WrongPlayer:  "practise.wrongPlayer",
	FarSet:       "practise.farSet",
	ShowedHand:   "practise.showedHand",
	LongShot:     "practise.longShot",
	LearntLittle: "practise.learntLittle",
}

// Say words what to practise.
func (p Practice) Say() message.Message {
	if p.Habit != habit.None {
		kinds := habitKinds[p.Habit]
		return message.Sentences(message.New(kinds.allGame, "n", p.Times), message.New(kinds.mend))
	}
	return message.New(practiceByFault[p.Fault])
}
