package advice

import (
	"math"
	"slices"

	"diplomat/internal/message"
	"diplomat/internal/table/habit"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// habitKinds are each habit's messages: as a rival's, with what to make of it; as the
// player's own, out of 10 or all through a game; and how to break it.
var habitKinds = [...]struct{ rival, yours, allGame, mend string }{
	habit.Decoy:     {"habit.decoy.rival", "habit.decoy.yours", "habit.decoy.allGame", "habit.decoy.mend"},
	habit.Colour:    {"habit.colour.rival", "habit.colour.yours", "habit.colour.allGame", "habit.colour.mend"},
	habit.Candid:    {"habit.candid.rival", "habit.candid.yours", "habit.candid.allGame", "habit.candid.mend"},
	habit.SuitOrder: {"habit.suitOrder.rival", "habit.suitOrder.yours", "habit.suitOrder.allGame", "habit.suitOrder.mend"},
	habit.Longest:   {"habit.longest.rival", "habit.longest.yours", "habit.longest.allGame", "habit.longest.mend"},
	habit.Stubborn:  {"habit.stubborn.rival", "habit.stubborn.yours", "habit.stubborn.allGame", "habit.stubborn.mend"},
}

// RivalHabit is a rival's habit, as one game showed it.
type RivalHabit struct {
	Seat  table.Seat
	Habit habit.Habit
	habit.Tally
	// Examples are the clearest few occasions, in the game's order.
	Examples []habit.Occasion
}

// RivalHabits reveals the habit of each named rival who showed it, given each
// seat's name and bot. It reads every hand, so it is for after the game.
func RivalHabits(g *table.Game, names, bots []string) (all []RivalHabit) {
	const examples = 2
	for i, name := range names {
		h, isRival := habit.LevelOf(bots[i]).Of(name)
		r := RivalHabit{Seat: table.Seat(i + 1), Habit: h}
		occasions := r.Habit.Occasions(g.View(r.Seat))
		// A bot of an earlier release may bear a rival's name without its habit.
		if r.Add(occasions); !isRival || r.Share() < readable {
			continue
		}
		occasions = slices.DeleteFunc(occasions, func(o habit.Occasion) bool { return !o.Kept })
		// Neighbouring actions are mostly about the same cards.
		occasions = slices.CompactFunc(occasions, func(a, b habit.Occasion) bool { return max(a.Step-b.Step, b.Step-a.Step) <= 2 })
		slices.SortStableFunc(occasions, func(a, b habit.Occasion) int { return b.Shows.Len() - a.Shows.Len() })
		r.Examples = occasions[:min(examples, len(occasions))]
		slices.SortFunc(r.Examples, func(a, b habit.Occasion) int { return a.Step - b.Step })
		all = append(all, r)
	}
	return all
}

// Say tells the habit, and how to use it.
func (r RivalHabit) Say(who say.Roster) message.Message {
	return message.New(habitKinds[r.Habit].rival, "who", who.Name(r.Seat))
}

// SayExample tells what one occasion gave away, if it pointed to any card.
func (r RivalHabit) SayExample(who say.Roster, o habit.Occasion) message.Message {
	if o.Shows == 0 {
		return message.Message{}
	}
	return message.New("habit.held", "who", who.Name(r.Seat), "cards", say.AllOf(o.Shows))
}

// readable is the share of occasions from which a habit is worth betting on.
const readable = 0.8

// OwnHabit is one that a player has shown over many games.
type OwnHabit struct {
	Habit habit.Habit
	habit.Tally
}

// LeastGames is how many it takes to call anything a habit.
const LeastGames = 3

// OwnHabits returns those that a player's views of their games leave no doubt of.
func OwnHabits(games []table.View) (all []OwnHabit) {
	for _, h := range habit.All {
		own := OwnHabit{Habit: h}
		for _, v := range games {
			own.Add(h.Occasions(v))
		}
		if len(games) >= LeastGames && atLeast(own.Tally) >= readable {
			all = append(all, own)
		}
	}
	return all
}

// atLeast is the lower end of a share's 95% Wilson interval.
func atLeast(t habit.Tally) float64 {
	const z = 1.96
	n, p := float64(max(t.Of, 1)), t.Share()
	return (p + z*z/(2*n) - z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))) / (1 + z*z/n)
}

// Say tells the habit as a rival would read it.
func (o OwnHabit) Say() message.Message {
	return message.New(habitKinds[o.Habit].yours, "n", 10*o.Kept/o.Of)
}

// SayMend tells how to break it.
func (o OwnHabit) SayMend() message.Message { return message.New(habitKinds[o.Habit].mend) }
