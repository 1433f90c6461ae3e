package language

import (
	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// remark is the rest of a question whose cards were named before it, as in
// "sixes, got any?" or "hearts, but none of them face cards".
type remark struct {
	about func(topic group) any
	// counts is set when it needs the topic in the plural.
	counts bool
}

// A topic ties with a list of three, so that "hearts, 2 or 3?" has both readings.
const topicCost = 2 * itemCost

func howMany(q quantity) remark {
	return remark{counts: q.largest() != 1 || !q.bare, about: func(topic group) any {
		return provided(!q.ranking && q.largest() <= topic.cards.Len(), q.of(formula.CountOf(topic.cards)))
	}}
}

func narrowed(q quantity, cards card.Set) remark {
	return remark{about: func(topic group) any {
		return provided(topic.cards&cards != 0 && !within(topic.cards, cards), q.of(formula.CountOf(topic.cards&cards)))
	}}
}

func addRemarks(g *chart.Grammar) {
	one := quantity{tests: atLeast(1).tests, bare: true}
	g.Rule("Them", "them/those/these/they/which", nil)
	g.Rule("Amount", "any/some/either [1] | 1 | anything", one)
	g.Rule("Amount", "none/neither", compared(formula.Equal, 0))
	g.Rule("Amount", "Quantity [cards]", nil)
	g.Rule("Amount", "Quantity [of Them] Afterthought", func(q quantity, r relation) any {
		amended, ok := q.amended(r)
		return provided(ok, amended)
	})
	g.Rule("Amount", "[a/an] Parity number/amount/count", nil)
	g.Rule("Remark", "[Holder] Amount [of Them] [Together] | is/are it/that Amount", howMany)
	g.Rule("Remark", "Holder (it/that [1/card] | him/her) | is it/that/he/she (@ | yours)", remark{about: func(topic group) any {
		return provided(topic.cards.Len() == 1, formula.Any(topic.cards))
	}})
	g.Rule("Remark", "[are you | you are] [all] out/void [of/in Them]", howMany(compared(formula.Equal, 0)))
	g.Rule("All", "all | them all | every 1 | the lot | the whole/full/complete set/lot", 0)
	g.Rule("All", "all Number", nil)
	g.Rule("All", "[them] both", 2)
	g.Rule("Remark", "[Holder] All [of Them]", func(n int) any {
		return remark{about: func(topic group) any { return provided(n == 0 || n == topic.cards.Len(), allOf(topic.cards).Formula) }}
	})
	g.Rule("Remark", "[Holder] [a/any] Tuple [of Them]", func(n tuple) any {
		return remark{counts: true, about: func(topic group) any {
			return provided(oneRank(topic.cards), atLeast(int(n)).of(formula.CountOf(topic.cards)))
		}}
	})
	g.Rule("Remark", "[Holder] Quantity of each", func(q quantity) any {
		return remark{about: func(topic group) any { return provided(len(topic.parts) > 1, countEach(formula.And, q, topic.parts)) }}
	})
	g.Rule("Remark", "[Holder] ([the] same | [an] equal) number/amount [of each]", remark{about: balanced})
	g.Rule("Remark", "[Holder] Items", func(it items) any {
		describes := !it.some(func(k kind) bool { return k.named() || k.vague || k.described() && !k.elliptic && k.noun != card.Deck })
		return provided(describes && it.group().op != formula.And, narrowed(one, it.group().cards))
	})
	g.Rule("Remark", "[Holder] Bounds", func(b bound) any {
		// "Clubs, 3 or more?" is a count, but "clubs, 9 or more?" may be either.
		return provided(!b.vague || within(ranksFrom(card.Ace, 6), b.cards) || ranksFrom(card.Ace, 6)&b.cards == 0, narrowed(one, b.cards))
	})
	g.Rule("Remark", "[Holder] any Bounds", func(b bound) any { return costing(-1, narrowed(one, b.cards)) })
	g.Rule("Remark", "is the/their/your count/number Test", howMany)
	g.Rule("Remark", "[Holder] Items", func(it items) any {
		// "Hearts: the 5 or the 6?" picks cards out of the topic.
		picks := !it.some(func(k kind) bool { return k.particular || k.plural || !oneRank(k.cards()) }) && it.first().article == definite
		return provided(picks && it.group().op != formula.And, narrowed(one, it.group().cards))
	})
	g.Rule("Remark", "Reference", nil)

	every := func(p group) any {
		return remark{about: func(topic group) any { return allAre(topic.cards, p) }}
	}
	portion := func(q quantity, p group) any { return narrowed(q, p.cards) }
	g.Rule("Reference", "Be Portion of Them Predicate", portion)
	g.Rule("Reference", "[Holder] Items among/amongst/in Them", func(it items) any {
		return provided(it.group().op != formula.And, narrowed(one, it.group().cards))
	})
	g.Rule("Reference", "Be (Them all/both | all/both of Them) Affirmed", every)
	g.Rule("Reference", "do Them AddUp Test | is their Total Test", func(q quantity) any {
		return remark{counts: true, about: func(topic group) any { return satisfying(totalOf(topic.cards), q) }}
	})
	g.Rule("Apposition", "Portion of Them [Be] Predicate", portion)
	g.Rule("Apposition", "(all/both of Them [Be] | Them Be all/both) Affirmed", every)
}

func balanced(p group) any {
	if len(p.parts) != 2 || p.op != formula.And {
		return nil
	}
	return formula.Compare(formula.CountOf(p.parts[0]), formula.Equal, formula.CountOf(p.parts[1]))
}

func addTopics(g *chart.Grammar) {
	g.Rule("Concerning", "as for/to | about/regarding/on/for | speaking of | how are you [doing] for/on | Request", nil)
	g.Rule("Topical", "[Concerning] [either] Items [Together] , Remark", func(it items, r remark) any {
		k := it.first()
		plural := (k.plural || k.elliptic) && k.article != anyArticle
		unfit := it.some(func(k kind) bool { return k.headless || k.vague || k.every }) || k.numeral && k.article == noArticle
		return provided(!unfit && (plural || !r.counts), costing(topicCost, r.about(it.group())))
	})
	g.Rule("Topical", "[Concerning] [a] Tuples , [Holder] Amount [of Them]", func(t formula.Term, q quantity) any { return q.of(t) })
	g.Rule("Topical", "a Feature , [Holder] 1", func(f formula.Formula) any { return costing(holdingCost, f) })
	// "Two kings, have you got them?"
	g.Rule("Topical", "Holding , Holder them/those/that/it", func(h holding) any {
		return provided(!isAny(h.Formula) && !isNone(h.Formula), costing(holdingCost, h.Formula))
	})
	g.Rule("Topical", "[Concerning] Term , ([is it] Test | does it VerbTest)", satisfying)
	g.Rule("Topical", "[Concerning] Extreme , [is it] Predicate", extremeIs)
	g.Rule("Topical", "between Items [,] Holder Quantity [cards] [Together]", func(it items, q quantity) any {
		return provided(it.first().plural, howMany(q).about(it.group()))
	})
	g.Rule("Topical", "Counted vs/versus/or/and Counted , [Holder] MoreOrFewer Counted", func(a, b, named card.Set, r relations) any {
		return provided(a&b == 0 && (named == a || named == b), formula.Compare(formula.CountOf(named), r[0], formula.CountOf((a|b)&^named)))
	})
	g.Rule("Topical", "[Holder] Holding WideSeparator Reference/Apposition", func(h holding, s separator, r remark) any {
		if s.op == formula.Or || h.Left.Measure != formula.Count || h.Right.Measure != formula.Number {
			return nil
		}
		f, ok := r.about(groupOf(h.Left.Cards)).(formula.Formula)
		if !isAny(h.Formula) || !isAny(f) {
			f = formula.Join(formula.And, h.Formula, f)
		}
		return provided(ok, costing(holdingCost, f))
	})

	// "Give me your nines" asks, as in Go Fish, whether there are any.
	g.Rule("Demand", "[can/could/would/will you [be so kind as to | mind]] (spare [me] | lend me | giving me | give/show/pass/hand me/us | hand over | lay [out/down] | put down/out | cough up | fork over)", nil)
	g.Rule("Demand", "can/could/may i (have/get/take/borrow | trouble you for) | how about giving me | let us/me have | i will take/have", nil)
	g.Rule("Request", "Demand | i (would like/love | want/need) | [i am] (looking/fishing for | after)", nil)
	g.Rule("Wanted", "[all [of]] Items [Held]", func(it items) any {
		cards := it.group().cards
		plural := !it.some(func(k kind) bool { return !k.plural })
		return provided(cards != card.Deck && plural || cards.Len() == 1, formula.Any(cards))
	})
	g.Rule("Wanted", "Holding", func(h holding) any {
		return provided(h.About() != card.Deck || !isAny(h.Formula), costing(holdingCost, h.Formula))
	})
	g.Rule("Topical", "Request Wanted [out/down] [on the table] [[,] if you Have any/1/it/them]", nil)
}

func (englishReader) Demands(text string) bool {
	return grammar().Find("Demand", tokenize(text).words(), tryingSteps) != nil
}
