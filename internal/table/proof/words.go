package proof

import (
	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// Say words one of the proof's steps, for the seat whose view it is. Steps are numbered from 1.
func (p Proof) Say(step Step, r say.Roster) message.Message {
	first, inHands := step.Marks.First(), logic.SnapshotOf(p.view).InHands
	who, cards := r.Name(first.Seat), step.Marks.Has[first.Seat]|step.Marks.Lacks[first.Seat]
	so := step.Marks.Conclude(logic.So, r, inHands)
	switch step.Kind {
	case OwnHand:
		return p.ownHand(step.Marks.Has[first.Seat], step.Marks.Lacks[first.Seat], inHands)
	case LaidOut:
		return message.New("proof.laidOut", "who", who, "card", cardwords.The(first.Card), "back", inHands.Has(first.Card))
	case Denied:
		return message.New("proof.denied", "who", who, "card", cardwords.The(first.Card))
	case Claimed:
		if cards.Len() == 4 {
			return message.New("proof.claimedAll", "who", who, "rank", cardwords.Rank(first.Card.Rank()))
		}
		return message.New("proof.claimed", "who", who, "cards", say.AllOf(cards), "rank", cardwords.TheRank(first.Card.Rank()))
	case LastPlace:
		return message.Sentences(citing(step, "proof.lastPlace", "cards", say.AllOf(cards)), so)
	case Taken:
		return so
	}
	sentences := p.premises(step, r)
	switch {
	case step.Kind == Cases:
		sentences = append(sentences, citing(step, "proof.cases"), so)
	case step.Kind == HandSize && step.Marks.Placed() == 0 && step.Uses != nil:
		sentences = append(sentences, citing(step, "proof.handFull"), so)
	case step.Kind == HandSize && step.Marks.Placed() != 0:
		sentences = append(sentences, citing(step, "proof.handShort"), so)
	case step.Uses != nil:
		sentences = append(sentences, step.Marks.Conclude(logic.Lead{Word: "given", Source: stepNumbers(step.Uses)}, r, inHands))
	default:
		sentences = append(sentences, so)
	}
	return message.Sentences(sentences...)
}

func (p Proof) ownHand(has, lacks, inHands card.Set) message.Message {
	if has != 0 && has == p.view.Dealt() && lacks != 0 {
		return message.New("proof.youWereDealt", "cards", say.AllOf(has))
	}
	var sentences []message.Message
	if has != 0 {
		sentences = append(sentences, message.New("proof.youHave", "has", say.AllOf(has), "past", has&^inHands != 0))
	}
	if lacks != 0 {
		none, sort := say.NoneOf(lacks)
		sentences = append(sentences, message.New("proof.youLack", "lacks", none, "lacking", sort, "past", lacks&^inHands != 0))
	}
	return message.Sentences(sentences...)
}

// premises words a step's answers, with the hand sizes and gone cards that it counts on.
func (p Proof) premises(step Step, r say.Roster) (sentences []message.Message) {
	var told card.Set
	for i := range max(len(step.Events), 1) {
		then, past := p.view.At(p.timeOf(step, i)), i < len(step.Events)
		if past {
			e := p.view.Events()[step.Events[i]]
			sentences = append(sentences, message.New("proof.answered", "who", r.Name(e.Target), "yes", e.Yes, "question", say.Asked(e.Question, e.Text)))
			if held := p.shownSince(step, e.Target, then); held != 0 {
				sentences = append(sentences, message.New("proof.stillHeld", "who", r.Name(e.Target), "cards", say.AllOf(held)))
			}
		}
		if i == 0 {
			for _, s := range step.Sized {
				sentences = append(sentences, message.New("proof.handSize", "who", r.Name(s), "n", then.HandSize(s), "past", past))
			}
		}
		if i < len(step.Gone) && step.Gone[i] != 0 && step.Gone[i] != told {
			sentences, told = append(sentences, whereabouts(then, step.Gone[i], past)...), step.Gone[i]
		}
	}
	return sentences
}

// shownSince returns the cards that a step counts in a seat's hand at some time,
// though they have left it since. A reader would take them to have gone first.
func (p Proof) shownSince(step Step, s table.Seat, then table.View) (cards card.Set) {
	for _, earlier := range step.Uses {
		cards |= p.Steps[earlier].Marks.Has[s]
	}
	return cards & logic.SnapshotOf(then).InHands &^ logic.SnapshotOf(p.view).InHands
}

func whereabouts(v table.View, gone card.Set, past bool) (sentences []message.Message) {
	var claimed card.Set
	for _, rank := range v.Claimed().List() {
		if gone&card.OfRank(rank) != 0 {
			claimed |= card.OfRank(rank)
		}
	}
	if claimed != 0 {
		sentences = append(sentences, message.New("proof.goneClaimed", "ranks", say.AllOf(claimed), "past", past))
	}
	if lying := gone & v.Table(); lying != 0 {
		sentences = append(sentences, message.New("proof.goneOnTable", "cards", say.AllOf(lying), "n", lying.Len(), "past", past))
	}
	return sentences
}

// citing makes a message that names the earlier steps, if a step uses any.
func citing(step Step, kind string, args ...any) message.Message {
	if step.Uses != nil {
		args = append(args, "steps", stepNumbers(step.Uses))
	}
	return message.New(kind, append(args, "cites", step.Uses != nil)...)
}

func stepNumbers(indexes []int) message.Message {
	if first, last := indexes[0], indexes[len(indexes)-1]; len(indexes) > 2 && last-first == len(indexes)-1 {
		return message.New("proof.stepRange", "first", first+1, "last", last+1)
	}
	return message.New("proof.steps", "n", len(indexes), "numbers", say.Numbers(indexes))
}
