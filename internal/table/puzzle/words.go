package puzzle

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/say"
)

// Nudge says where to look for a step, and not what follows.
func (s Step) Nudge(r say.Roster) message.Message {
	seats := s.problem.Seats(s.Scope)
	switch {
	case s.Clues == nil && s.Sized:
		return message.New("step.lookAtSize", "who", r.Name(s.Seat))
	case s.Clues == nil:
		return message.New("step.lookForLastPlace")
	case s.Sized:
		return message.New("step.lookAtCluesAndSize", "clues", numbered(s.Clues...), "who", r.Seats(seats...), "players", len(seats))
	}
	return message.New("step.lookAtClues", "clues", numbered(s.Clues...), "n", len(s.Clues))
}

// Say gives what follows, and why.
func (s Step) Say(r say.Roster) message.Message {
	seat, so := s.Marks.First().Seat, s.Marks.Conclude(logic.So, r, card.Deck)
	switch size := s.problem.Now.Sizes[seat]; {
	case s.Clues == nil && !s.Sized:
		return message.Sentences(message.New("step.lastPlace", "cards", say.AllOf(s.Marks.Placed())), so)
	case s.Clues == nil && s.Marks.Placed() == 0:
		return message.Sentences(message.New("step.handFull", "who", r.Name(seat), "n", size), so)
	case s.Clues == nil:
		return message.Sentences(message.New("step.handShort", "who", r.Name(seat), "n", size), so)
	}
	return message.Sentences(append(s.sofar(r), s.argument(r)...)...)
}

// numbered is "clue 2" or "clues 2 and 5", from indexes that start at 0.
func numbered(clues ...int) message.Message {
	return message.New("step.clues", "n", len(clues), "numbers", say.Numbers(clues))
}

// sofar recalls the cards already placed, and the room left, that the step counts on.
func (s Step) sofar(r say.Roster) (sentences []message.Message) {
	grounds := s.problem.Grounds(s.before, s.Step, func(m logic.Mark) int { return int(m.Card) })
	for _, seat := range s.problem.Seats(s.Scope) {
		who, held := r.Name(seat), grounds.Has[seat]&s.about()
		switch room := s.problem.Now.Sizes[seat] - s.before.Has[seat].Len(); {
		case held != 0 && s.Sized:
			sentences = append(sentences, message.New("step.hasAndRoom", "who", who, "cards", say.AllOf(held), "n", room))
		case held != 0:
			sentences = append(sentences, message.New("step.has", "who", who, "cards", say.AllOf(held)))
		case s.Sized && s.before.Has[seat] != 0:
			sentences = append(sentences, message.New("step.room", "who", who, "n", room))
		case s.Sized:
			sentences = append(sentences, message.New("step.holds", "who", who, "n", room))
		}
	}
	return sentences
}

func (s Step) about() card.Set { return s.problem.About(s.Scope) }

func (s Step) argument(r say.Roster) []message.Message {
	m, clues := s.Marks.First(), numbered(s.Clues...)
	who := r.Name(m.Seat)
	conclude := func(lead string) message.Message {
		return s.Marks.Conclude(logic.Lead{Word: lead, Source: clues}, r, card.Deck)
	}
	so := s.Marks.Conclude(logic.So, r, card.Deck)
	supposed := message.New("step.supposeHas", "who", who, "cards", say.AnyOf(s.Marks.Lacks[m.Seat]))
	impossible := message.New("step.ifHad", "who", who, "cards", say.AnyOf(s.Marks.Lacks[m.Seat]), "clues", clues, "n", len(s.Clues))
	if m.Holds {
		supposed = message.New("step.supposeLacks", "who", who, "card", cardwords.The(m.Card))
		impossible = message.New("step.ifLacked", "who", who, "card", cardwords.The(m.Card), "clues", clues, "n", len(s.Clues))
	}
	if chain, ok := s.chain(); ok {
		broken, other := numbered(chain.breaks), s.problem.Clues[chain.breaks].Seat
		clash := message.New("step.breaks", "clue", broken)
		if chain.drawn.Has[other]|chain.drawn.Lacks[other] == 0 {
			clash = message.New("step.leavesNoWay", "who", r.Name(other), "clue", broken)
		}
		return []message.Message{supposed, chain.drawn.Conclude(logic.Lead{Word: "then", Source: numbered(chain.by...)}, r, card.Deck), clash, so}
	}
	if len(s.Clues) > 1 {
		return []message.Message{impossible, so}
	}
	q, open := s.problem.Clues[s.Clues[0]].Question, s.problem.Open(&s.before, m.Seat)&s.about()
	plain, hasSome := !s.Sized && logic.IsPlainCount(q), s.before.Has[m.Seat]&s.about() != 0
	switch ways := s.ways(open); {
	case plain && m.Holds && open != s.about():
		return []message.Message{message.New("step.needs", "clue", clues, "who", who, "n", open.Len(), "more", hasSome), so}
	case plain && hasSome:
		return []message.Message{message.New("step.noMore", "clue", clues), so}
	case plain || q.Op == formula.And && !s.Sized:
		return []message.Message{conclude("by")}
	case len(ways) == 1:
		return []message.Message{message.New("step.oneWay", "clue", clues), so}
	case len(ways) == 2 && !slices.Contains(ways, 0):
		return []message.Message{message.New("step.twoWays", "clue", clues, "who", who, "a", say.AllOf(ways[0]), "b", say.AllOf(ways[1])), conclude("eitherWay")}
	case len(ways) == 3 && !slices.Contains(ways, 0):
		choices := message.New("step.threeWays", "clue", clues, "who", who, "a", say.AllOf(ways[0]), "b", say.AllOf(ways[1]), "c", say.AllOf(ways[2]))
		return []message.Message{choices, conclude("eachCase")}
	case s.Marks.Placed() == 0 || marksIn(s.Marks) == 1:
		return []message.Message{impossible, so}
	}
	return []message.Message{conclude("everyHand")}
}
