package advice

import (
	"slices"

	"diplomat/internal/table/say"
	"diplomat/table"
)

// Say sums the review up.
func (r Review) Say(who say.Roster) say.Text {
	result := say.Sentence("You took %v.", say.Count(r.Sets, "set"))
	switch won := slices.Contains(r.Winners, who.You); {
	case won && len(r.Winners) == 1:
		result = say.Sentence("You won with %v.", say.Count(r.Sets, "set"))
	case won:
		result = say.Sentence("You shared the win with %v.", say.Count(r.Sets, "set"))
	case r.Sets == 0:
		result = say.Sentence("You took no sets.")
	}
	good := 0
	for _, turn := range r.Turns {
		if turn.Cost < costly {
			good++
		}
	}
	var play say.Text
	switch all := len(r.Turns); {
	case all == 0:
		play = say.Sentence("You had no turn to grade.")
	case all == 1 && good == 1:
		play = say.Sentence("Your one turn was well played.")
	case all == 1:
		play = say.Sentence("Your one turn could have gained more.")
	case good == all:
		play = say.Sentence("Each of your %v turns was well played.", all)
	case good == 0:
		play = say.Sentence("Each of your %v turns could have gained more.", all)
	default:
		play = say.Sentence("You played %v of your %v turns well.", good, all)
	}
	return say.Join(" ", result, play)
}

// Say tells what happened, and for a mistake what was wrong.
func (m Remark) Say(who say.Roster) say.Text {
	switch m.Kind {
	case TurningPoint:
		return m.sayTurningPoint(who)
	case BestPlay:
		return m.sayBestPlay()
	case BadLuck:
		return say.Sentence("Nothing was wrong with this. The chance of a yes was about %v, and the cards lay the other way.", roughly(m.Played.Yes))
	}
	var after say.Text
	if m.Other != 0 && m.Fault != WrongPlayer && m.Played.Yes < 1 {
		after = say.Sentence("%v got them in the end.", who.Name(m.Other))
	} else if m.Event.Yes && m.Played.Yes < 1 {
		after = say.Sentence("This time you got a yes.")
	}
	return say.Join(" ", m.sayFault(who), after, m.sayTrade())
}

// sayTrade owns up to a better action that is the riskier of the two.
func (m Remark) sayTrade() say.Text {
	if Rounded(m.Better.Price.Yes) >= Rounded(m.Played.Yes) || m.Played.Yes == 1 {
		return say.Text{}
	}
	return say.Sentence("The better action is likelier to end your turn, but gains enough to be worth it.")
}

func (m Remark) sayFault(who say.Roster) say.Text {
	switch m.Fault {
	case LeftSet:
		if m.Event.Kind == table.Pass {
			return say.Sentence("You passed when %v were there for the taking.", say.Rank(m.Better.Rank))
		}
		if m.Event.Kind == table.Lay && m.Played.Rank == m.Better.Rank {
			return say.Sentence("The answers so far had located all %v, and you asked the wrong player.", say.Rank(m.Played.Rank))
		}
		return say.Sentence("You risked your turn when %v were there for the taking.", say.Rank(m.Better.Rank))
	case KnownNo:
		return say.Sentence("You could have known that the answer was no, and a no ends your turn.")
	case Passed:
		return say.Sentence("Passing gave up a turn in which you could have come nearer to %v.", say.Rank(m.Better.Rank))
	case Aimless:
		return say.Sentence("Neither answer would bring you much nearer to a set.")
	case MissedTell:
		return say.Join(" ", m.Tell.Say(who), say.Sentence("That brought the chance of a yes down to about %v.", roughly(m.Played.Yes)))
	case WrongPlayer:
		return say.Sentence("The chance that %v had %v was only about %v. %v was likelier to have it.",
			who.Name(m.Event.Target), m.Event.Card, roughly(m.Played.Yes), say.Sentence("%v", who.Name(m.Other)))
	case FarSet:
		return say.Sentence("Your chance of guessing where all %v were was about %v. For %v it was about %v.",
			say.Rank(m.Played.Rank), roughly(m.Played.Now.Guess), say.Rank(m.Better.Rank), roughly(m.Better.Price.Now.Guess))
	case ShowedHand:
		if m.Played.Yes == 1 {
			return say.Sentence("You knew that the answer was yes, so only the others could learn from it.")
		}
		return say.Sentence("This pointed the table at %v. After a no, a rival's chance of guessing where they all were would be about %v.",
			say.Rank(m.Played.Rank), roughly(m.Played.IfNo.RivalGuess))
	case LongShot:
		return say.Sentence("The chance of keeping your turn was only about %v, when there was a safer way to learn something.", roughly(m.Played.Yes))
	}
	return say.Sentence("This would tell you too little about %v, for what it would tell the table.", say.Rank(m.Played.Rank))
}

func (m Remark) sayBestPlay() say.Text {
	if m.Unfound == 0 {
		return say.Sentence("You could be sure where %v were, and you went straight for them.", say.Rank(m.Played.Rank))
	}
	aim := say.Sentence("%v were a good set to go for, with %v left to find, and the chance of a yes was about %v.",
		say.Rank(m.Played.Rank), numbers[m.Unfound], roughly(m.Played.Yes))
	if !m.Took.Has(m.Played.Rank) {
		return aim
	}
	return say.Join(" ", aim, say.Sentence("You took them in this turn."))
}

func (m Remark) sayTurningPoint(who say.Roster) say.Text {
	var ranks []say.Text
	for _, r := range m.Took.List() {
		ranks = append(ranks, say.Rank(r))
	}
	cause := say.Sentence("%v turn took no set, but its answers changed what could be known.", who.Whose(m.Event.Seat))
	if len(ranks) > 3 {
		cause = say.Sentence("%v took %v sets in one turn.", who.Name(m.Event.Seat), len(ranks))
	} else if len(ranks) > 0 {
		cause = say.Sentence("%v took %v.", who.Name(m.Event.Seat), say.List("and", ranks...))
	}
	var effect say.Text
	switch before, after := roughly(m.Before), roughly(m.After); {
	case m.After == 1 && m.Before < 1:
		effect = say.Sentence("That all but settled a game in which your chances had been about %v.", before)
	case m.After == 0 && m.Before > 0:
		effect = say.Sentence("That all but ended your chances, which had been about %v.", before)
	case before == after:
		effect = say.Sentence("Your chances of winning stayed at about %v.", after)
	case m.After > m.Before:
		effect = say.Sentence("Your chances of winning rose from about %v to %v.", before, after)
	default:
		effect = say.Sentence("Your chances of winning fell from about %v to %v.", before, after)
	}
	return say.Join(" ", cause, effect)
}

// SayBetter gives a mistake's better action, and the reason for it.
func (m Remark) SayBetter(who say.Roster) say.Text {
	a := m.Better.Action
	var action say.Text
	switch a.Kind {
	case table.Ask:
		action = say.Phrase("ask %v “%v”", who.Name(a.Target), a.Text)
	case table.Lay:
		action = say.Phrase("request %v from %v.", a.Card, who.Name(a.Target))
	default:
		action = say.Phrase("claim %v.", say.Rank(a.Rank))
	}
	return say.Phrase("Better: %v %v", action, m.Better.Say(who))
}
