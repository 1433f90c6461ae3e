package advice

import (
	"fmt"
	"math"

	"diplomat/card"
	"diplomat/internal/table/say"
	"diplomat/internal/table/strategy"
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
	text := say.Join(" ", h.sayGoal(), h.sayDecoys(), h.sayAnswers(who))
	return say.Join(" ", text, h.sayChance(who, text))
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
	if h.Decoys == 0 {
		return say.Text{}
	}
	if h.Decoys&^card.OfRank(h.Rank) == 0 {
		return say.Sentence("You hold %v, so the answer tells you more than it tells the others.", say.Cards("and", h.Decoys))
	}
	return say.Sentence("Naming %v, which you hold, hides what you want.", say.Cards("and", h.Decoys&^card.OfRank(h.Rank)))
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

// worthSaying is how far reading the others must move a chance to be mentioned.
const worthSaying = 0.1

// Yes returns the chance that the hint gives for a yes.
func (h Hint) Yes() float64 {
	chance := h.Odds
	switch {
	case h.Unfound == 0:
		return 1
	case h.reads():
		chance = min(max(math.Round(20*h.Expected), 1), 19) / 20
	}
	if h.Inverted {
		return 1 - chance
	}
	return chance
}

func (h Hint) reads() bool {
	return math.Abs(h.Expected-h.Odds) >= worthSaying && h.Odds > 0 && h.Odds < 1
}

func (h Hint) sayChance(who say.Roster, before say.Text) say.Text {
	wanted := again(h.Wanted, before)
	if h.Least > 1 {
		wanted = say.Phrase("a pair of %vs", h.Rank.Name())
	} else if h.Wanted.Len() > 2 {
		wanted = say.Phrase("any %vs", h.Rank.Name())
	}
	has := say.Phrase("%v %v", who.Does(h.Action.Target, "have"), wanted)
	if !h.reads() {
		return say.Sentence("The chance that %v is %v%v.", has, percent(h.Odds), h.sayExpected(who))
	}
	return say.Sentence("By the answers alone, the chance that %v is %v. But %v. That makes it about %v%v.",
		has, percent(h.Odds), h.sayClue(who), roughly(h.Expected), h.sayExpected(who))
}

// sayExpected ends the sentence that gives the chance of having some cards, which a question may turn round.
func (h Hint) sayExpected(who say.Roster) say.Text {
	lacks := who.Does(h.Action.Target, "lack")
	switch yes := h.Yes(); {
	case h.Inverted && yes >= likely:
		return say.Phrase(". So ask what %v, which should get a yes and keep your turn", lacks)
	case h.Inverted:
		return say.Phrase(". The question is turned round, and asks what %v", lacks)
	case yes >= likely:
		return say.Phrase(", so expect a yes")
	case yes <= 1-likely:
		return say.Phrase(", so expect a no")
	}
	return say.Text{}
}

func (h Hint) sayClue(who say.Roster) say.Text {
	player := who.Name(h.Clue.Seat)
	switch h.Clue.Kind {
	case strategy.Named:
		return say.Phrase("%v asked about %v, and probably lacks it", player, h.Clue.Card)
	case strategy.Pursued:
		return say.Phrase("%v has gone for %v, and probably holds some", player, say.Rank(h.Rank))
	case strategy.Ignored:
		return say.Phrase("%v has gone for other sets, and probably holds few %vs", player, h.Rank.Name())
	}
	return say.Phrase("the sets that the others have gone for hint at their hands")
}

// percent never rounds a doubt into a certainty.
func percent(chance float64) string {
	if chance > 0 && chance < 1 {
		chance = min(max(chance, 0.01), 0.99)
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// roughly writes an estimate, to the nearest 5%.
func roughly(chance float64) string { return percent(min(max(math.Round(20*chance), 1), 19) / 20) }
