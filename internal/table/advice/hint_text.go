package advice

import (
	"math"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// Say gives the reason for the hint.
func (h Hint) Say(who say.Roster) message.Message {
	switch {
	case h.Action.Kind == table.Pass:
		return message.New("advice.nothingToAsk")
	case h.Action.Kind == table.Claim:
		return message.New("advice.claim", "rank", cardwords.Rank(h.Rank))
	case h.Unfound == 0:
		return h.sayOwners(who)
	}
	chance := message.New("advice.chance", "inverted", h.Inverted, "p", roughly(h.Price.Yes))
	return message.Sentences(h.sayGoal(), h.sayDecoys(), h.sayAnswers(who), h.sayTell(who), chance)
}

func (h Hint) sayOwners(who say.Roster) message.Message {
	sentences := []message.Message{message.New("advice.collect", "rank", cardwords.TheRank(h.Rank))}
	for s, cards := range h.Owners {
		if cards != 0 {
			sentences = append(sentences, message.New("advice.owner", "who", who.Name(table.Seat(s)), "cards", say.AllOf(cards)))
		}
	}
	return message.Sentences(sentences...)
}

func (h Hint) sayGoal() message.Message {
	switch {
	case h.Unfound.Len() == 1:
		return message.New("advice.lastToFind", "card", cardwords.The(h.Unfound.Cards()[0]), "rank", cardwords.Rank(h.Rank))
	case h.Held == 0:
		return message.New("advice.goFor", "rank", cardwords.TheRank(h.Rank), "left", h.Unfound.Len())
	}
	return message.New("advice.goForHeld", "rank", cardwords.TheRank(h.Rank), "held", h.Held.Len(), "left", h.Unfound.Len())
}

func (h Hint) sayDecoys() message.Message {
	switch decoys := h.Decoys &^ card.OfRank(h.Rank); {
	case decoys != 0:
		return message.New("advice.decoy", "cards", say.AllOf(decoys))
	case h.Held != 0 && h.Action.Question.About() == card.OfRank(h.Rank):
		return message.New("advice.wholeRank")
	case h.Decoys != 0:
		return message.New("advice.youHold", "cards", say.AllOf(h.Decoys))
	}
	return message.Message{}
}

func (h Hint) sayAnswers(who say.Roster) message.Message {
	if h.IfHas.Set && h.IfLacks.Set {
		return message.New("advice.locates", "answer", "either")
	}
	if h.IfHas == (Discovery{}) && h.IfLacks == (Discovery{}) && h.Least > 1 {
		return message.New("advice.narrows", "answer", "either")
	}
	return message.Sentences(h.sayDiscovery(who, "yes", !h.Inverted), h.sayDiscovery(who, "no", h.Inverted))
}

func (h Hint) sayDiscovery(who say.Roster, answer string, has bool) message.Message {
	d := h.IfLacks
	if has {
		d = h.IfHas
	}
	switch {
	case d.Set:
		return message.New("advice.locates", "answer", answer)
	case d.Seat != 0:
		return message.New("advice.shows", "answer", answer, "who", who.Name(d.Seat), "card", cardwords.The(d.Card))
	case !has && h.Least == 1:
		return message.New("advice.rulesOut", "answer", answer, "who", who.Name(h.Action.Target))
	}
	return message.New("advice.narrows", "answer", answer)
}

// sayTell speaks up when reading the others parts from the notebook.
func (h Hint) sayTell(who say.Roster) message.Message {
	const worthSaying = 0.1
	if math.Abs(h.Expected-h.Odds) < worthSaying {
		return message.Message{}
	}
	wanted := message.Or(cardwords.Each(h.Wanted)...)
	if h.Least > 1 {
		wanted = message.New("advice.aPair", "rank", cardwords.Rank(h.Rank))
	} else if h.Wanted.Len() > 2 {
		wanted = cardwords.ARank(h.Rank)
	}
	shift := message.New("advice.shift", "up", h.Expected > h.Odds, "who", who.Name(h.Action.Target), "wanted", wanted, "p", hundredths(h.Odds))
	return message.Sentences(h.Tell.Say(who), shift)
}

// hundredths never rounds a doubt into a certainty.
func hundredths(chance float64) float64 {
	if chance > 0 && chance < 1 {
		chance = min(max(chance, 0.01), 0.99)
	}
	return math.Round(100*chance) / 100
}

// Rounded takes an estimate to the nearest 5%, as advice gives every one. Only a certainty is 0 or 1.
func Rounded(chance float64) float64 {
	if chance <= 0 || chance >= 1 {
		return chance
	}
	return min(max(math.Round(20*chance), 1), 19) / 20
}

func roughly(chance float64) float64 { return Rounded(min(max(chance, 0.01), 0.99)) }
