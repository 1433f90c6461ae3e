package logic

import (
	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// Lead is how a conclusion opens.
type Lead struct {
	// Word selects the opening in the catalogue: so, given, by, then, eitherWay, eachCase or everyHand.
	Word string
	// Source is the steps or the clues that given, by, then and everyHand cite.
	Source message.Message
}

// So is the plainest lead.
var So = Lead{Word: "so"}

// Conclude words marks, in a sentence for each seat: "So Ada has the 7 of hearts. And Bo does not have any jack."
// It speaks in the past of cards that have left the hands. No mark is the listener's, who deduces nothing of their own hand.
func (g Grid) Conclude(lead Lead, r say.Roster, inHands card.Set) message.Message {
	var sentences []message.Message
	for s := table.Seat(1); s <= table.MaxPlayers; s++ {
		has, lacks := g.Has[s], g.Lacks[s]
		if has|lacks == 0 {
			continue
		}
		kind, args := "marks.has", []any{"lead", lead.Word, "who", r.Name(s), "past", (has|lacks)&^inHands != 0}
		if !lead.Source.IsZero() {
			args = append(args, "source", lead.Source)
		}
		if has != 0 {
			args = append(args, "has", say.AllOf(has))
		}
		if lacks != 0 {
			none, sort := say.NoneOf(lacks)
			if kind, args = "marks.lacks", append(args, "lacks", none, "lacking", sort); has != 0 {
				kind = "marks.hasButNot"
			}
		}
		sentences, lead = append(sentences, message.New(kind, args...)), Lead{Word: "and"}
	}
	return message.Sentences(sentences...)
}
