package language

// asides are phrases that the reader skips, except where [sentence.matters] says that they count.
var asides = phrases(`please, pls, plz, plse, pretty please, kindly, currently, presently, still, actually, really, honestly,
maybe, perhaps, possibly, perchance, by any chance, by chance, by some chance, at all, whatsoever, right now, at the moment,
at present, at this point, atm, happen to, happens to, also, um, umm, uh, uhh, er, erm, hm, hmm, hmmm,
inclusive, inclusively, anywhere, somewhere, anymore, for me, out of curiosity, if i may ask, if i may, this time,
this turn, this round, today, to speak of, by any luck, definitely, secretly, pray tell`)

// whereabouts are asides too, but the grammar can ask whether one was there:
// "is the ace of clubs in your hand?"
var whereabouts = phrases(`in your hand, in hand, in the hand, in that hand, in that hand of yours, in your cards,
in your possession, in there, over there, among your cards, amongst your cards, among the cards in your hand,
among the cards you hold, among the cards you have, on you, on hand, with you, left, remaining, lurking,
on your side, lying around, kicking around, kicking about, knocking about, lying about, hanging around, laying around, floating around, hiding in there, hiding in your hand, hidden away, tucked away, stashed away,
up your sleeve, in your paws, in your mitts, in your collection, in your holding, in the hole`)

// withoutAsides drops asides with the commas round them, and spare commas.
func (s sentence) withoutAsides() sentence {
	longest := func(i int, among phraseBook) (length int) {
		for _, sense := range s[i].Senses {
			for _, phrase := range among[sense] {
				if len(phrase) > length && s.has(i, phrase...) {
					length = len(phrase)
				}
			}
		}
		return length
	}
	out := make(sentence, 0, len(s))
	for i := 0; i < len(s); {
		aside, place := longest(i, asides), longest(i, whereabouts)
		last := len(out) - 1
		if aside+place == 0 || s.matters(i, i+max(aside, place)) {
			if !s[i].is(",") || last >= 0 && !out[last].is(",") {
				out = append(out, s[i])
			}
			i++
			continue
		}
		i += max(aside, place)
		if place > 0 && last >= 0 {
			out[last].Marked = true
		}
		if out.at(last).is(",") && s.at(i).is(",") {
			out, i = out[:last], i+1
		}
	}
	if out.at(len(out) - 1).is(",") {
		out = out[:len(out)-1]
	}
	return out
}

// matters reports whether the aside from token i up to end could change the
// question. It is then left for the grammar, which reads it or refuses it.
func (s sentence) matters(i, end int) bool {
	next := s.at(end)
	switch t := s[i]; {
	case t.is("left", "remaining"):
		return s.leadsRemainder(i) || t.is("left") && next.describesCards()
	case t.is("inclusive", "inclusively"):
		// It changes "lower than 10", but a range has both its ends already.
		at := s.phraseStart(i, ",", "a", "an", "the")
		return !s.at(at).is("to", "through") && (!s.at(at).is("and") || !s.at(s.phraseStart(at, "a", "an", "the")).is("between"))
	case s.has(i, "at", "all"):
		// "Are your cards at all red?"
		return next.describesCards() || next.is("the")
	case s.has(i, "to", "speak"):
		// "No hearts to speak of" allows a few.
		return !s.at(i-1).is(pluralRankNames...) || s.says("no")
	case t.is(secondThoughts...):
		return s.corrects(i, end)
	}
	return false
}

var secondThoughts = []string{"um", "umm", "uh", "uhh", "er", "erm", "hm", "hmm", "hmmm", "actually", "really", "maybe", "perhaps", "possibly", "also"}

// corrects reports whether an aside is all that parts two like things, so that
// the second may take the first one's place: "any kings, er, queens?".
func (s sentence) corrects(i, end int) bool {
	if s.at(i - 1).is(",") {
		i--
	}
	for s.at(end).is(",", "a", "an", "the", "any") {
		end++
	}
	before, next := s.at(i-1), s.at(end)
	leads := before.number() && !next.number() || before.is("red", "black", "even", "odd", "face") && !next.is("red", "black", "even", "odd")
	return before.describesCards() && next.describesCards() && !leads
}

func (t token) describesCards() bool {
	return t.namesCards() || t.number() || t.is("card", "cards", "number")
}

// phraseStart returns the word before those that describe cards, or are also
// allowed, up to token i.
func (s sentence) phraseStart(i int, also ...string) int {
	for i--; s.at(i).describesCards() || s.at(i).is(also...); {
		i--
	}
	return i
}

// markAdjectives stops the grammar from skipping a greeting that is there to
// describe cards: "fine, hearts?" asks for any, but "fine hearts?" does not.
func (s sentence) markAdjectives() {
	for i, t := range s {
		next := s.at(i + 1)
		if t.is("fine", "cool", "great", "quick", "first", "next", "right", "like", "basically") && !s.at(i-1).is("would") &&
			(next.describesCards() && !next.is("1") || next.is("all")) {
			s[i].Senses = []string{fresh}
		}
	}
}
