package puzzle

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/logic"
	"diplomat/internal/table/say"
)

// Nudge says where to look for a step, and not what follows.
func (s Step) Nudge(r say.Roster) say.Text {
	seats := s.problem.Seats(s.Scope)
	size := say.Phrase("how many cards %v %v", r.Seats("and", seats...), either(len(seats) == 1, "holds", "hold"))
	switch {
	case s.Clues == nil && s.Sized:
		return say.Sentence("Think about %v.", size)
	case s.Clues == nil:
		return say.Sentence("Look for a card that has only one place left.")
	case s.Sized:
		return say.Sentence("Look at %v, and at %v.", s.clues(), size)
	case len(s.Clues) > 1:
		return say.Sentence("Look at %v together.", s.clues())
	}
	return say.Sentence("Look at %v.", s.clues())
}

// Say gives what follows, and why.
func (s Step) Say(r say.Roster) say.Text {
	seat, follows := s.Marks.First().Seat, s.Marks.Say(r, card.Deck)
	size := say.Count(s.problem.Now.Sizes[seat], "card")
	switch {
	case s.Clues == nil && !s.Sized:
		return say.Sentence("Nobody else is left for %v, so %v.", logic.Cards("or", s.Marks.Placed()), follows)
	case s.Clues == nil && s.Marks.Placed() == 0:
		return say.Sentence("%v hand is full at %v, so %v.", r.Whose(seat), size, follows)
	case s.Clues == nil:
		return say.Sentence("%v %v, and every other card is ruled out. So %v.", r.Does(seat, "hold"), size, follows)
	}
	return say.Join(" ", s.sofar(r), s.argument(r, follows))
}

func (s Step) clues() say.Text { return say.Numbered("clue", s.Clues) }

// sofar recalls the cards already placed, and the room left, that the step counts on.
func (s Step) sofar(r say.Roster) say.Text {
	grounds := s.problem.Grounds(s.before, s.Step, func(m logic.Mark) int { return int(m.Card) })
	var sentences []say.Text
	for _, seat := range s.problem.Seats(s.Scope) {
		var facts []say.Text
		if held := grounds.Has[seat] & s.about(); held != 0 {
			facts = append(facts, say.Phrase("already has %v", logic.Cards("and", held)))
		}
		if room := s.problem.Now.Sizes[seat] - s.before.Has[seat].Len(); s.Sized && s.before.Has[seat] != 0 {
			facts = append(facts, say.Phrase("has %v to find", say.Count(room, "more card")))
		} else if s.Sized {
			facts = append(facts, say.Phrase("holds %v", say.Count(room, "card")))
		}
		if facts != nil {
			sentences = append(sentences, say.Sentence("%v %v.", r.Name(seat), say.Join(", and ", facts...)))
		}
	}
	return say.Join(" ", sentences...)
}

func (s Step) about() card.Set { return s.problem.About(s.Scope) }

func (s Step) argument(r say.Roster, follows say.Text) say.Text {
	m := s.Marks.First()
	supposed := say.Phrase("%v had %v", r.Name(m.Seat), logic.Cards("or", s.Marks.Lacks[m.Seat]))
	if m.Holds {
		supposed = say.Phrase("%v did not have %v", r.Name(m.Seat), m.Card)
	}
	if chain, ok := s.chain(); ok {
		broken, other := say.Numbered("clue", []int{chain.breaks}), s.problem.Clues[chain.breaks].Seat
		clash := say.Phrase("which breaks %v", broken)
		if chain.drawn.Has[other]|chain.drawn.Lacks[other] == 0 {
			clash = say.Phrase("which leaves %v no way to fit %v", r.Name(other), broken)
		}
		return say.Sentence("Suppose %v. Then by %v, %v, %v. So %v.", supposed,
			say.Numbered("clue", chain.by), chain.drawn.Say(r, card.Deck), clash, follows)
	}
	if len(s.Clues) > 1 {
		return say.Sentence("If %v, %v could not %v hold. So %v.", supposed, s.clues(), either(len(s.Clues) == 2, "both", "all"), follows)
	}
	q, open := s.problem.Clues[s.Clues[0]].Question, s.problem.Open(&s.before, m.Seat)&s.about()
	plain := !s.Sized && logic.IsPlainCount(q)
	switch ways := s.ways(open); {
	case plain && m.Holds && open != s.about():
		needed := say.Count(open.Len(), either(s.before.Has[m.Seat]&s.about() == 0, "card", "more card"))
		return say.Sentence("For %v, %v needs %v, and only %v %v open. So %v.", s.clues(), r.Name(m.Seat), needed, open.Len(), either(open.Len() == 1, "is", "are"), follows)
	case plain && s.before.Has[m.Seat]&s.about() != 0:
		return say.Sentence("%v allows no more, so %v.", s.clues(), follows)
	case plain || q.Op == formula.And && !s.Sized:
		return say.Sentence("By %v, %v.", s.clues(), follows)
	case len(ways) == 1:
		return say.Sentence("There is only one way to fit %v: %v.", s.clues(), follows)
	case len(ways) <= mostWaysListed && !slices.Contains(ways, 0):
		choices := make([]say.Text, len(ways))
		for i, way := range ways {
			choices[i] = say.Cards("and", way)
		}
		return say.Sentence("%v leaves %v %v choices: %v. %v, %v.", s.clues(), r.Name(m.Seat), either(len(ways) == 2, "two", "three"),
			say.Join("; or ", choices...), either(len(ways) == 2, "Either way", "In each case"), follows)
	case s.Marks.Placed() == 0 || marksIn(s.Marks) == 1:
		return say.Sentence("If %v, %v could not hold. So %v.", supposed, s.clues(), follows)
	}
	return say.Sentence("In every hand that fits %v, %v.", s.clues(), follows)
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

const mostWaysListed = 3

// ways lists the choices of some open cards that fit the step's one clue. It stops at one too many.
func (s Step) ways(open card.Set) (ways []card.Set) {
	seat := s.Marks.First().Seat
	for chosen := card.Set(0); len(ways) <= mostWaysListed; {
		g := s.before
		g.Has[seat], g.Lacks[seat] = g.Has[seat]|chosen, g.Lacks[seat]|open&^chosen
		if !s.problem.Refutes(g, s.Scope) {
			ways = append(ways, chosen)
		}
		if chosen = (chosen - open) & open; chosen == 0 {
			break
		}
	}
	return ways
}

// chain is a proof by contradiction: from the opposite of a step's mark, some clues draw marks that break another.
type chain struct {
	by     []int
	drawn  logic.Grid
	breaks int
}

func (s Step) chain() (best chain, found bool) {
	supposed := s.before
	supposed.Add(s.Marks.First().Opposite())
	for i, last := range s.Clues {
		by, breaking := slices.Delete(slices.Clone(s.Clues), i, i+1), logic.Scope{Clues: []int{last}, Sized: s.Sized}
		if len(by) == 0 {
			break
		}
		breaks := func(drawn logic.Grid) bool {
			drawn.Include(supposed)
			return s.problem.Refutes(drawn, breaking)
		}
		drawn := s.problem.Draw(supposed, logic.Scope{Clues: by, Sized: s.Sized})
		if !breaks(drawn) {
			continue
		}
		for m := range drawn.Marks() {
			if drawn.Remove(m); !breaks(drawn) {
				drawn.Add(m)
			}
		}
		if n := marksIn(drawn); n > 0 && (!found || n < marksIn(best.drawn)) {
			best, found = chain{by, drawn, last}, true
		}
	}
	return best, found
}

// clearest cuts a step down to marks that one argument shows, by a chain if it can.
func (s Step) clearest() Step {
	for m := range s.Marks.Marks() {
		argument, ok := s.only(m).chain()
		if !ok {
			continue
		}
		alike := s.only(m)
		for c := range s.Marks.Lacks[m.Seat].All() {
			other := logic.Mark{Seat: m.Seat, Card: c}
			if same, _ := s.only(other).chain(); !m.Holds && same.drawn == argument.drawn && same.breaks == argument.breaks {
				alike.Marks.Add(other)
			}
		}
		return alike
	}
	return s.only(s.Marks.First())
}
