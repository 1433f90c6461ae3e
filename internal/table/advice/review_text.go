package advice

import (
	"slices"

	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// Say sums the review up.
func (r Review) Say(who say.Roster) message.Message {
	result := message.New("remark.took", "n", r.Sets)
	if slices.Contains(r.Winners, who.You) {
		result = message.New("remark.won", "n", r.Sets, "shared", len(r.Winners) > 1)
	}
	good := 0
	for _, turn := range r.Turns {
		if turn.Cost < costly {
			good++
		}
	}
	play := message.New("remark.someGood", "good", good, "n", len(r.Turns))
	switch all := len(r.Turns); {
	case all == 0:
		play = message.New("remark.noTurn")
	case good == all:
		play = message.New("remark.allGood", "n", all)
	case good == 0:
		play = message.New("remark.noneGood", "n", all)
	}
	return message.Sentences(result, play)
}

// Say tells what happened, and for a mistake what was wrong.
func (m Remark) Say(who say.Roster) message.Message {
	switch m.Kind {
	case TurningPoint:
		return message.Sentences(m.sayTurn(who), m.saySwing())
	case BestPlay:
		return m.sayBestPlay()
	case BadLuck:
		return message.New("remark.badLuck", "p", roughly(m.Played.Yes))
	}
	sentences := []message.Message{m.sayFault(who)}
	if m.Other != 0 && m.Fault != WrongPlayer && m.Played.Yes < 1 {
		sentences = append(sentences, message.New("remark.gotThem", "who", who.Name(m.Other)))
	} else if m.Event.Yes && m.Played.Yes < 1 {
		sentences = append(sentences, message.New("remark.gotAYes"))
	}
	if Rounded(m.Better.Price.Yes) < Rounded(m.Played.Yes) && m.Played.Yes < 1 {
		sentences = append(sentences, message.New("remark.betterIsRiskier"))
	}
	return message.Sentences(sentences...)
}

func (m Remark) sayFault(who say.Roster) message.Message {
	yes := roughly(m.Played.Yes)
	switch m.Fault {
	case LeftSet:
		if m.Event.Kind == table.Pass {
			return message.New("remark.passedOnSet", "rank", cardwords.TheRank(m.Better.Rank))
		}
		if m.Event.Kind == table.Lay && m.Played.Rank == m.Better.Rank {
			return message.New("remark.locatedSet", "rank", cardwords.TheRank(m.Played.Rank))
		}
		return message.New("remark.leftSet", "rank", cardwords.TheRank(m.Better.Rank))
	case KnownNo:
		return message.New("remark.knownNo")
	case Passed:
		return message.New("remark.passed", "rank", cardwords.TheRank(m.Better.Rank))
	case Aimless:
		return message.New("remark.aimless")
	case MissedTell:
		return message.Sentences(m.Tell.Say(who), message.New("remark.missedTell", "p", yes))
	case WrongPlayer:
		return message.New("remark.wrongPlayer", "who", who.Name(m.Event.Target), "card", cardwords.The(m.Event.Card), "p", yes, "other", who.Name(m.Other))
	case FarSet:
		return message.New("remark.farSet", "rank", cardwords.TheRank(m.Played.Rank), "p", roughly(m.Played.Now.Guess),
			"better", cardwords.TheRank(m.Better.Rank), "q", roughly(m.Better.Price.Now.Guess))
	case ShowedHand:
		if m.Played.Yes == 1 {
			return message.New("remark.knownYes")
		}
		return message.New("remark.showedHand", "rank", cardwords.TheRank(m.Played.Rank), "p", roughly(m.Played.IfNo.RivalGuess))
	case LongShot:
		return message.New("remark.longShot", "p", yes)
	}
	return message.New("remark.learntLittle", "rank", cardwords.TheRank(m.Played.Rank))
}

func (m Remark) sayBestPlay() message.Message {
	rank := cardwords.TheRank(m.Played.Rank)
	if m.Unfound == 0 {
		return message.New("remark.collected", "rank", rank)
	}
	aim := message.New("remark.goodAim", "rank", rank, "left", m.Unfound, "p", roughly(m.Played.Yes))
	if !m.Took.Has(m.Played.Rank) {
		return aim
	}
	return message.Sentences(aim, message.New("remark.tookIt"))
}

func (m Remark) sayTurn(who say.Roster) message.Message {
	const mostNamed = 3
	switch player := who.Name(m.Event.Seat); {
	case m.Took == 0:
		return message.New("remark.turnTookNone", "who", player)
	case m.Took.Len() > mostNamed:
		return message.New("remark.turnTookMany", "who", player, "n", m.Took.Len())
	default:
		return message.New("remark.turnTook", "who", player, "ranks", say.AllOf(m.Took.Cards()))
	}
}

func (m Remark) saySwing() message.Message {
	before, after := roughly(m.Before), roughly(m.After)
	switch {
	case m.After == 1 && m.Before < 1:
		return message.New("remark.settled", "before", before)
	case m.After == 0 && m.Before > 0:
		return message.New("remark.ended", "before", before)
	case before == after:
		return message.New("remark.stayed", "after", after)
	}
	return message.New("remark.moved", "up", m.After > m.Before, "before", before, "after", after)
}

// SayBetter gives a mistake's better action, and the reason for it.
func (m Remark) SayBetter(who say.Roster) message.Message {
	var action message.Message
	switch a := m.Better.Action; a.Kind {
	case table.Ask:
		action = message.New("remark.betterAsk", "who", who.Name(a.Target), "question", say.Question(a.Question))
	case table.Lay:
		action = message.New("remark.betterLay", "who", who.Name(a.Target), "card", cardwords.The(a.Card))
	default:
		action = message.New("remark.betterClaim", "rank", cardwords.TheRank(a.Rank))
	}
	return message.Sentences(action, m.Better.Say(who))
}
