package advice

import (
	"math"
	"slices"

	"diplomat/internal/table/habit"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// habitWords are whole sentences. In a rival's, the argument is their name.
var habitWords = [...]struct {
	// rival says what they do, and use what to make of it.
	rival, use string
	// yours takes a number out of 10, and allGame a number of times. mend says how to break it.
	yours, allGame, mend string
}{
	habit.Decoy: {
		"%v hides the card they want behind one card of their own.",
		"If you can place one of the two cards elsewhere, they hold the other.",
		"In %v questions of 10 you name one card of your own.",
		"All %v of your questions named one card of your own.",
		"Whoever holds the other card then knows both. Ask openly more often.",
	},
	habit.Colour: {
		"%v asks about the red or the black cards of a rank only when holding one of the two.",
		"If you hold the other one, or hear a yes, you know where both are.",
		"When you ask about a colour, %v times in 10 you hold one of its two cards.",
		"All %v times that you asked about a colour, you held one of its two cards.",
		"Sometimes ask about a colour when you lack both.",
	},
	habit.Candid: {
		"%v never names a card of their own.",
		"Cross off every card that they name, whatever the answer.",
		"When you name cards, %v times in 10 you hold none of them.",
		"All %v times that you named cards, you held none of them.",
		"A rival can cross them off. Ask about a whole rank instead, or a colour of which you hold one.",
	},
	habit.SuitOrder: {
		"%v goes for missing cards in the order clubs, diamonds, hearts, spades.",
		"When they skip a suit that is not on the table, they hold it.",
		"You go for missing cards in the order clubs, diamonds, hearts, spades, %v times in 10.",
		"All %v times, you went for missing cards in the order clubs, diamonds, hearts, spades.",
		"A suit that you skip is one that you hold. Mix the order.",
	},
	habit.Longest: {
		"%v goes for the rank of which they hold most.",
		"Look for that rank's missing cards in their hand.",
		"In %v turns of 10 you go for the rank of which you hold most.",
		"In all %v turns you went for the rank of which you held most.",
		"That shows where its cards are. Also go for sets that the answers have brought near.",
	},
	habit.Stubborn: {
		"%v goes back to the same rank, turn after turn, until it is gone.",
		"Let their questions find its cards for you, and take it first.",
		"In %v turns of 10 you go back to the rank of your last turn.",
		"In all %v turns in which you could, you went back to the rank of your last turn.",
		"The others learn it as fast as you do. Look at every rank afresh each turn.",
	},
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
func (r RivalHabit) Say(who say.Roster) say.Text {
	words := habitWords[r.Habit]
	return say.Join(" ", say.Sentence(words.rival, who.Name(r.Seat)), say.Sentence(words.use))
}

// SayExample tells what one occasion gave away, if it pointed to any card.
func (r RivalHabit) SayExample(who say.Roster, o habit.Occasion) say.Text {
	if o.Shows == 0 {
		return say.Text{}
	}
	return say.Sentence("%v held %v.", who.Name(r.Seat), say.Cards("and", o.Shows))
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
func (o OwnHabit) Say() say.Text { return say.Sentence(habitWords[o.Habit].yours, 10*o.Kept/o.Of) }

// SayMend tells how to break it.
func (o OwnHabit) SayMend() say.Text { return say.Sentence(habitWords[o.Habit].mend) }
