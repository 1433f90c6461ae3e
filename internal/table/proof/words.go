package proof

import (
	"diplomat/card"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/say"
	"diplomat/table"
)

// Say words one of the proof's steps. Steps are numbered from 1.
func (p Proof) Say(step Step, r say.Roster) say.Text {
	marks := step.Marks.Say(r, logic.SnapshotOf(p.view).InHands)
	first := step.Marks.First()
	who, cards := r.Name(first.Seat), step.Marks.Has[first.Seat]|step.Marks.Lacks[first.Seat]
	switch step.Kind {
	case OwnHand:
		if dealt := p.view.Dealt(); step.Marks.Has[first.Seat] == dealt && cards != dealt && first.Seat == r.You {
			return say.Sentence("You were dealt %v, and nothing else.", logic.Cards("and", dealt))
		}
		return say.Sentence("%v.", marks)
	case LaidOut:
		if logic.SnapshotOf(p.view).InHands.Has(first.Card) {
			return say.Sentence("%v laid out %v, and took it back.", who, first.Card)
		}
		return say.Sentence("%v laid out %v.", who, first.Card)
	case Denied:
		return say.Sentence("%v %v asked for %v, and did not have it.", who, wasOrWere(first.Seat == r.You), first.Card)
	case Claimed:
		if cards.Len() == 4 {
			return say.Sentence("%v held all four %vs, and claimed them.", who, first.Card.Rank().Name())
		}
		return say.Sentence("%v held %v on claiming %v.", who, say.Cards("and", cards), say.Rank(first.Card.Rank()))
	case LastPlace:
		return say.Sentence("That leaves nobody else for %v%v, so %v.", logic.Cards("and", cards), cited(step), marks)
	case Taken:
		return say.Sentence("So %v.", marks)
	}
	return say.Join(" ", append(p.premises(step, r), p.conclusion(step, marks))...)
}

// premises words a step's answers, with the hand sizes and gone cards that it counts on.
func (p Proof) premises(step Step, r say.Roster) (sentences []say.Text) {
	var told card.Set
	for i := range max(len(step.Events), 1) {
		then, past := p.view.At(p.timeOf(step, i)), i < len(step.Events)
		if past {
			e := p.view.Events()[step.Events[i]]
			answer := map[bool]string{true: "yes", false: "no"}[e.Yes]
			sentences = append(sentences, say.Sentence("%v said %v to “%v”", r.Name(e.Target), answer, say.Mentioned(e.Question.English())))
			if held := p.shownSince(step, e.Target, then); held != 0 {
				sentences = append(sentences, say.Sentence("%v still held %v then.", r.Name(e.Target), logic.Cards("and", held)))
			}
		}
		if i == 0 && step.Sized != nil {
			sentences = append(sentences, sizes(then, step.Sized, past, r))
		}
		if i < len(step.Gone) && step.Gone[i] != 0 && step.Gone[i] != told {
			sentences, told = append(sentences, whereabouts(then, step.Gone[i], past)), step.Gone[i]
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

func sizes(v table.View, seats []table.Seat, past bool, r say.Roster) say.Text {
	held := make([]say.Text, len(seats))
	for i, s := range seats {
		holder := r.Does(s, "hold")
		if past {
			holder = say.Phrase("%v held", r.Name(s))
		}
		held[i] = say.Phrase("%v %v", holder, say.Count(v.HandSize(s), "card"))
	}
	if past {
		return say.Sentence("%v at the time.", say.List("and", held...))
	}
	return say.Sentence("%v.", say.List("and", held...))
}

func whereabouts(v table.View, gone card.Set, past bool) say.Text {
	var places []say.Text
	var claimed []say.Text
	for _, rank := range v.Claimed().List() {
		if gone&card.OfRank(rank) != 0 {
			claimed = append(claimed, say.Rank(rank))
		}
	}
	lying := gone & v.Table()
	format, taken, lie := "%v.", "have been claimed", map[bool]string{false: "is", true: "are"}[lying.Len() > 1]
	if past {
		format, taken, lie = "By then %v.", "had been claimed", wasOrWere(lying.Len() > 1)
	}
	if claimed != nil {
		places = append(places, say.Phrase("%v %v", say.List("and", claimed...), taken))
	}
	if lying != 0 {
		places = append(places, say.Phrase("%v %v on the table", logic.Cards("and", lying), lie))
	}
	return say.Sentence(format, say.Join(", and ", places...))
}

func (p Proof) conclusion(step Step, marks say.Text) say.Text {
	switch {
	case step.Kind == Cases:
		return say.Sentence("The rest of the proof is too long to give here. It tries every deal that fits all this%v, and in each of them %v.", cited(step), marks)
	case step.Kind == HandSize && step.Marks.Placed() == 0 && step.Uses != nil:
		return say.Sentence("That hand is all accounted for%v, so %v.", cited(step), marks)
	case step.Kind == HandSize && step.Marks.Placed() != 0:
		return say.Sentence("Only that many are left to fill the hand%v, so %v.", cited(step), marks)
	case step.Uses != nil:
		return say.Sentence("Given %v, %v.", stepNumbers(step.Uses), marks)
	}
	return say.Sentence("So %v.", marks)
}

func cited(step Step) say.Text {
	if step.Uses == nil {
		return say.Text{}
	}
	return say.Phrase(" (%v)", stepNumbers(step.Uses))
}

func stepNumbers(indexes []int) say.Text {
	if first, last := indexes[0], indexes[len(indexes)-1]; len(indexes) > 2 && last-first == len(indexes)-1 {
		return say.Phrase("steps %v to %v", first+1, last+1)
	}
	return say.Numbered("step", indexes)
}

func wasOrWere(plural bool) string {
	if plural {
		return "were"
	}
	return "was"
}
