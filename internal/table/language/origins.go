package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/message"
	"diplomat/internal/table/formula"
)

// origin is what the reader built a formula from, where its tree does not show
// that. The reading then keeps the shape of what was asked.
type origin interface {
	// wordings are tried in order, until one reads back as the formula.
	wordings() []clause
}

func (c clause) wordings() []clause { return []clause{c} }

// worded gives a formula a wording of its own.
func worded(c clause, f formula.Formula) formula.Formula {
	f.Origin = c
	return f
}

// universal is "are all your hearts face cards?".
type universal struct{ of, are card.Set }

var qualities = map[card.Set]string{red: "red", black: "black", evens: "even", odds: "odd"}

func (u universal) wordings() []clause {
	if len(cover(u.of)) > 1 {
		return nil
	}
	each := itIs(message.New("question.eachOf", "cards", counting(u.of, false)), describing(u.are))
	switch covering := cover(u.are); {
	case len(covering) > 1 || covering[0].single():
		return []clause{each}
	case covering[0].onlyBounded():
		return []clause{allYours(u.of, covering[0].bound), each}
	case qualities[u.are] != "":
		return []clause{allYours(u.of, message.New("question.quality", "quality", qualities[u.are])), each}
	default:
		return []clause{allYours(u.of, covering[0].name(false)), each}
	}
}

// oneColour is "are all your cards of the same colour?".
type oneColour struct{}

func (oneColour) wordings() []clause { return []clause{allYours(card.Deck, ofTheSame(byColour))} }

// extremeCard is "is your highest heart a face card?".
type extremeCard struct {
	extreme
	wanted card.Set
}

func (e extreme) name() message.Message {
	return message.New("question.extreme", "high", e.high, "cards", counting(e.cards, true))
}

func (e extremeCard) wordings() (forms []clause) {
	subject, wanted := e.name(), e.wanted&e.cards
	if slices.ContainsFunc(byRank.classes(e.cards), func(rank card.Set) bool { return rank&wanted != 0 && !within(rank, wanted) }) {
		subject = message.New("question.anExtreme", "high", e.high, "cards", counting(e.cards, false))
	}
	if ranks := ranksOf(wanted); ranks&e.cards == wanted {
		forms = append(forms, itIs(subject, describing(ranks)))
	}
	return append(forms, itIs(subject, describing(wanted)))
}

// contest is "is your highest heart higher than your highest spade?".
type contest struct{ winner, loser extreme }

func (c contest) wordings() []clause {
	return []clause{itIs(c.winner.name(), message.New("question.beyond", "high", c.winner.high, "card", c.loser.name()))}
}

// neitherNor is "neither a king nor a queen".
type neitherNor struct{ a, b formula.Formula }

func (n neitherNor) wordings() []clause {
	var names []message.Message
	for _, part := range formula.Join(formula.Or, n.a, n.b).Parts {
		c := asHaving(part)
		// In some languages, "neither no kings" would say that there are none.
		if !c.isHaving || c.negative {
			return nil
		}
		names = append(names, c.Message)
	}
	return []clause{neitherOf(names...)}
}

// matchingRanks is "a queen and a king of the same suit".
type matchingRanks struct {
	ranks card.Set
	axis  axis
}

func (m matchingRanks) wordings() []clause {
	var names []message.Message
	for _, rank := range byRank.classes(m.ranks) {
		names = append(names, oneOf(rank))
	}
	return []clause{youHave(alikeIn(m.axis, message.And(names...)))}
}

// suitAgainstOthers is "more hearts than any other suit".
type suitAgainstOthers struct {
	op   formula.Op
	suit card.Set
}

func (s suitAgainstOthers) wordings() []clause {
	return []clause{against(s.op, s.suit, message.New("question.anyOtherSuit"))}
}

// originOf returns the reader's note. A formula from a record has none, but a
// large one may be known by its shape. A small one is as plain without.
func originOf(f formula.Formula) origin {
	if o, ok := f.Origin.(origin); ok {
		return o
	}
	const large = 7
	if comparisons(f) < large {
		return nil
	}
	var wanted card.Set
	for _, part := range f.Parts {
		wanted |= firstComparison(part).Left.Cards
	}
	for _, high := range []bool{true, false} {
		other := firstComparison(f).Left.Cards
		if own := f.About() &^ other; own != 0 && other != 0 {
			if g := (extreme{own, high}).beats(extreme{other, high}); g.Same(f) {
				return originOf(g)
			}
		}
		for _, cards := range slices.Concat([]card.Set{card.Deck, numbers, faces}, eachColour, eachSuit) {
			if g, ok := (extreme{cards, high}).isAmong(wanted).(formula.Formula); ok && g.Same(f) {
				return originOf(g)
			}
		}
	}
	return nil
}

func comparisons(f formula.Formula) (n int) {
	for _, part := range f.Parts {
		n += comparisons(part)
	}
	return max(n, 1)
}

func firstComparison(f formula.Formula) formula.Formula {
	for f.Parts != nil {
		f = f.Parts[0]
	}
	return f
}

// namedSets lists the sets of cards that a question speaks of. They differ from
// its formula's: "are all your cards red?" counts the black ones.
func namedSets(f formula.Formula) (sets []card.Set) {
	switch o := f.Origin.(type) {
	case universal:
		return []card.Set{o.of, o.are}
	case extremeCard:
		return []card.Set{o.cards, o.wanted}
	case contest:
		return []card.Set{o.winner.cards, o.loser.cards}
	}
	for _, part := range f.Parts {
		sets = append(sets, namedSets(part)...)
	}
	return slices.DeleteFunc(append(sets, f.Left.Cards, f.Right.Cards), func(cards card.Set) bool { return cards == 0 })
}

func subjectOf(f formula.Formula) card.Set { return union(namedSets(f)) }
