package advice

import (
	"fmt"
	"math"

	"diplomat/card"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// Say gives the reason for the hint.
func (h Hint) Say(who say.Roster) say.Text {
	switch {
	case h.Action.Kind == table.Pass:
		return say.Sentence("There is nothing to ask now.")
	case h.Action.Kind == table.Claim:
		return say.Sentence("All four %vs are in your hand or on the table.", h.Rank.Name())
	case h.Unfound == 0:
		return say.Sentence("You can be sure of %v, so collect them: %v.", say.Rank(h.Rank), h.sayOwners(who))
	}
	return say.Join(" ", h.sayGoal(), h.sayDecoys(), h.sayAnswers(who), h.sayTell(who), h.sayChance())
}

// again writes some cards, or "it" for the one that was named last.
func again(cards card.Set, before say.Text) say.Text {
	if n := len(before.Cards); n > 0 && cards == card.SetOf(before.Cards[n-1].Card) {
		return say.Phrase("it")
	}
	return say.Cards("or", cards)
}

func (h Hint) sayOwners(who say.Roster) say.Text {
	var owners []say.Text
	for s, cards := range h.Owners {
		if cards != 0 {
			owners = append(owners, say.Phrase("%v %v", who.Does(table.Seat(s), "have"), say.Cards("and", cards)))
		}
	}
	if len(owners) == 1 {
		return owners[0]
	}
	return say.Join(", and ", say.Join(", ", owners[:len(owners)-1]...), owners[len(owners)-1])
}

var numbers = [...]string{"no", "one", "two", "three", "four"}

func (h Hint) sayGoal() say.Text {
	if h.Unfound.Len() == 1 {
		return say.Sentence("%v is the last %v to find.", h.Unfound.Cards()[0], h.Rank.Name())
	}
	left := numbers[h.Unfound.Len()]
	if h.Held == 0 {
		return say.Sentence("Go for %v, with %v left to find.", say.Rank(h.Rank), left)
	}
	return say.Sentence("Go for %v: you hold %v, and %v are left to find.", say.Rank(h.Rank), numbers[h.Held.Len()], left)
}

func (h Hint) sayDecoys() say.Text {
	switch decoys := h.Decoys &^ card.OfRank(h.Rank); {
	case decoys != 0:
		return say.Sentence("Naming %v, which you hold, blurs the answer for the others, as long as you seldom do it.", say.Cards("and", decoys))
	case h.Held != 0 && h.Action.Question.About() == card.OfRank(h.Rank):
		return say.Sentence("Asking about the whole rank does not show which of them you lack.")
	case h.Decoys != 0:
		return say.Sentence("You hold %v, so the answer tells you more than it tells the others.", say.Cards("and", h.Decoys))
	}
	return say.Text{}
}

func (h Hint) sayAnswers(who say.Roster) say.Text {
	yes := h.sayDiscovery(who, !h.Inverted, say.Text{})
	no := h.sayDiscovery(who, h.Inverted, yes)
	if yes.Words == no.Words {
		return say.Sentence("Either answer %v.", yes)
	}
	return say.Sentence("A yes %v, and a no %v.", yes, no)
}

func (h Hint) sayDiscovery(who say.Roster, has bool, before say.Text) say.Text {
	d := h.IfLacks
	if has {
		d = h.IfHas
	}
	switch {
	case d.Set:
		return say.Phrase("locates the whole set")
	case d.Seat != 0:
		return say.Phrase("shows that %v %v", who.Does(d.Seat, "have"), again(card.SetOf(d.Card), before))
	case !has && h.Least == 1:
		return say.Phrase("rules out %v", who.Name(h.Action.Target))
	}
	return say.Phrase("narrows them down")
}

// sayTell speaks up when reading the others parts from the notebook.
func (h Hint) sayTell(who say.Roster) say.Text {
	const worthSaying = 0.1
	if math.Abs(h.Expected-h.Odds) < worthSaying {
		return say.Text{}
	}
	wanted := say.Cards("or", h.Wanted)
	if h.Least > 1 {
		wanted = say.Phrase("a pair of %vs", h.Rank.Name())
	} else if h.Wanted.Len() > 2 {
		wanted = say.Phrase("one of %v", say.Rank(h.Rank))
	}
	target := who.Name(h.Action.Target)
	if h.Expected > h.Odds {
		return say.Join(" ", h.Tell.Say(who), say.Sentence("So %v is likelier to have %v than the answers alone say (%v).", target, wanted, percent(h.Odds)))
	}
	return say.Join(" ", h.Tell.Say(who), say.Sentence("So %v is less likely to have %v than the answers alone say (%v).", target, wanted, percent(h.Odds)))
}

func (h Hint) sayChance() say.Text {
	if h.Inverted {
		return say.Sentence("With the question turned round, the chance of a yes is about %v.", roughly(h.Price.Yes))
	}
	return say.Sentence("The chance of a yes is about %v.", roughly(h.Price.Yes))
}

// percent never rounds a doubt into a certainty.
func percent(chance float64) string {
	if chance > 0 && chance < 1 {
		chance = min(max(chance, 0.01), 0.99)
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// Rounded takes an estimate to the nearest 5%, as advice gives every one. Only a certainty is 0 or 1.
func Rounded(chance float64) float64 {
	if chance <= 0 || chance >= 1 {
		return chance
	}
	return min(max(math.Round(20*chance), 1), 19) / 20
}

func roughly(chance float64) string { return percent(Rounded(min(max(chance, 0.01), 0.99))) }
