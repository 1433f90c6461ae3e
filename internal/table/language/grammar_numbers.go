package language

import (
	"slices"

	"diplomat/card"
	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// relation is a comparison. A ranking one, such as "higher than", is plainly
// about ranks even with no noun beside it.
type relation struct {
	op      formula.Op
	ranking bool
}

func addRelations(g *chart.Grammar) {
	g.Rule("Strict", "[strictly] more/greater/longer than | over | north of | > | exceeding | in excess of", relation{op: formula.More})
	g.Rule("Strict", "[strictly] less/fewer/lesser/shorter than | under | south of | <", relation{op: formula.Less})
	g.Rule("Strict", "[strictly] (higher/bigger/larger/better than | above) | past/beyond | that beat/beats/outrank/outranks", relation{formula.More, true})
	g.Rule("Strict", "[strictly] (lower/smaller/worse than | below/beneath)", relation{formula.Less, true})
	g.Rule("Relation", "Strict", nil)
	g.Rule("Relation", "no/not Strict", func(r relation) any { return relation{r.op.Opposite(), r.ranking} })
	g.Rule("Relation", "Strict or (equal [to] | exactly | at) | (equal [to] | at) or Strict", func(r relation) any {
		return relation{r.op.Flipped().Opposite(), r.ranking}
	})
	g.Rule("Relation", "at [the very] least | >= | [a] minimum/min [of] | greater/more/higher or equal [to]", relation{op: formula.AtLeast})
	g.Rule("Relation", "at [the] [very] most | <= | [a] maximum/max [of] | less/lower or equal [to]", relation{op: formula.AtMost})
	g.Rule("Relation", "exactly | = | [exactly] equal to | equals | [exactly] the same as", relation{op: formula.Equal})
	g.Rule("Relation", "!= | not (exactly | equal to) | different from/to/than | anything/something other than", relation{op: formula.Unequal})

	g.Rule("OrBeyond", "or/and more/greater/over/longer | + | plus", relation{op: formula.AtLeast})
	g.Rule("OrBeyond", "or/and less/fewer/under/shorter", relation{op: formula.AtMost})
	g.Rule("OrBeyond", "or/and higher/above/up/upwards/better/bigger/larger", relation{formula.AtLeast, true})
	g.Rule("OrBeyond", "or/and lower/below/down/smaller/worse", relation{formula.AtMost, true})
	g.Rule("Afterthought", "OrBeyond", func(r relation) any { return provided(!r.ranking, r) })
	g.Rule("Afterthought", "[,] (at least | minimum/min | if not more) | or better", relation{op: formula.AtLeast})
	g.Rule("Afterthought", "[,] (at [the] most | maximum/max/tops)", relation{op: formula.AtMost})
	g.Rule("Afterthought", "[,] (exactly | on the nose/dot | and no more | no more [,] [and] no less/fewer)", relation{op: formula.Equal})
}

// test is what a number must satisfy: a comparison with right, or a parity.
// With peers, right is the same measure of those cards.
type test struct {
	op    formula.Op
	right formula.Term
	peers card.Set
	even  bool
}

// quantity is one or more tests joined by op. A bare number is exact in "is
// your total 20?", and a minimum in "two kings".
type quantity struct {
	tests []test
	op    formula.Op
	bare  bool
	// inCards is set by "5 cards", which no total can be.
	inCards bool
	// ranking is set by "above 9", which is more likely a rank than a count.
	ranking bool
}

func compared(op formula.Op, n int) quantity {
	return quantity{tests: []test{{op: op, right: formula.Num(n)}}}
}

func atLeast(n int) quantity { return compared(formula.AtLeast, n) }

func both(op formula.Op, a, b quantity) any {
	if len(a.tests) > 1 && a.op != op || len(b.tests) > 1 && b.op != op {
		return nil
	}
	return quantity{tests: slices.Concat(a.tests, b.tests), op: op, inCards: a.inCards || b.inCards}
}

func between(low, high int) any {
	return both(formula.And, atLeast(min(low, high)), compared(formula.AtMost, max(low, high)))
}

func (q quantity) of(term formula.Term) formula.Formula {
	parts := make([]formula.Formula, len(q.tests))
	for i, t := range q.tests {
		switch {
		case t.even:
			parts[i] = formula.Negate(formula.IsOdd(term))
		case t.op == formula.Odd:
			parts[i] = formula.IsOdd(term)
		case t.peers != 0:
			parts[i] = formula.Compare(term, t.op, formula.Term{Measure: term.Measure, N: term.N, Cards: t.peers})
		default:
			parts[i] = formula.Compare(term, t.op, t.right)
		}
	}
	return formula.Join(q.op, parts...)
}

// single returns the one comparison with a number that q is, with "more than
// 2" as "at least 3" and "fewer than 3" as "at most 2".
func (q quantity) single() (op formula.Op, n int, ok bool) {
	if len(q.tests) != 1 || !q.numeric() {
		return 0, 0, false
	}
	switch op, n = q.tests[0].op, q.tests[0].right.N; op {
	case formula.More:
		op, n = formula.AtLeast, n+1
	case formula.Less:
		op, n = formula.AtMost, n-1
	}
	return op, n, n >= 0
}

func (q quantity) numeric() bool {
	return !slices.ContainsFunc(q.tests, func(t test) bool { return t.op == formula.Odd || t.peers|t.right.Cards != 0 })
}

func (q quantity) largest() (n int) {
	for _, t := range q.tests {
		n = max(n, t.right.N)
	}
	return n
}

// amended applies words that follow the noun, as in "five hearts or more".
func (q quantity) amended(r relation) (quantity, bool) {
	op, n, ok := q.single()
	if !q.bare {
		return q, ok && op == r.op
	}
	return compared(r.op, n), ok
}

func addQuantities(g *chart.Grammar) {
	g.Rule("Number", "a couple [of]", 2)
	g.Rule("Number", "half a dozen", 6)
	g.Rule("Number", "a dozen", 12)
	g.Rule("Parity", "odd | uneven", quantity{tests: []test{{op: formula.Odd}}})
	g.Rule("Parity", "even", quantity{tests: []test{{op: formula.Odd, even: true}}})

	g.Rule("Limit", "Relation Number | Number OrBeyond", func(r relation, n int) any {
		return quantity{tests: compared(r.op, n).tests, ranking: r.ranking}
	})
	g.Rule("Limit", "strictly between Number and Number", func(low, high int) any { return provided(low+1 < high, between(low+1, high-1)) })
	g.Rule("Limit", "between Number and/to Number | [from] Number to/through Number", between)
	g.Rule("Limit", "in the range [of/from] Number to Number", between)
	g.Rule("Exact", "Number", func(n int) any { return compared(formula.Equal, n) })
	g.Rule("Choice", "Exact [,] or [exactly] Exact | Exact , Choice", func(a, b quantity) any { return both(formula.Or, a, b) })

	g.Rule("Quantity", "Limit | [either/exactly/only/just] Choice", nil)
	g.Rule("Quantity", "Limit [,] and/but Limit", func(a, b quantity) any { return both(formula.And, a, b) })
	g.Rule("Quantity", "[either] Limit [,] or Limit", func(a, b quantity) any { return both(formula.Or, a, b) })
	g.Rule("Quantity", "[any] Number [x]", bareNumber)
	g.Rule("Quantity", "at least Number or more | as many as Number", atLeast)
	g.Rule("Quantity", "only/just [the] Exact", nil)
	g.Rule("Quantity", "1 and only 1 | only/just/exactly a single", compared(formula.Equal, 1))
	g.Rule("Quantity", "up to Number", func(n int) any { return compared(formula.AtMost, n) })
	g.Rule("Quantity", "couple [of] | multiple | more than a single", atLeast(2))
	g.Rule("Quantity", "(no/not more than | at most) a single", compared(formula.AtMost, 1))
	g.Rule("Quantity", "[a/an] Parity number/amount/count/quantity of | Parity many", nil)
}

// bareNumber is the "two" of "two kings".
func bareNumber(n int) quantity {
	if n == 0 {
		return compared(formula.Equal, 0)
	}
	return quantity{tests: atLeast(n).tests, bare: true}
}
