package language

import (
	"slices"

	"diplomat/internal/table/formula"
	"diplomat/internal/table/language/chart"
)

// commaOnly is the op of a separator that says neither "and" nor "or".
const commaOnly formula.Op = 0

// separator stands between the members of a list. Where "and" and "or" meet,
// the one whose separators all pause longer is the outer one.
type separator struct {
	op    formula.Op
	pause int
}

// list has one separator fewer than it has members.
type list[T any] struct {
	members    []T
	separators []separator
}

func listOf[T any](member T) list[T] { return list[T]{members: []T{member}} }

func prepend[T any](member T, s separator, rest list[T]) list[T] {
	// In "a, b or c" the comma means "or", and in "a, b, or c" it is no pause.
	if s.op == commaOnly && len(rest.separators) > 0 {
		s = rest.separators[0]
	}
	return list[T]{append([]T{member}, rest.members...), append([]separator{s}, rest.separators...)}
}

// prepending is [prepend] at the cost of one more member.
func prepending[T any](cost int) any {
	return costing(cost, func(member T, s separator, rest list[T]) any {
		if s.op == commaOnly && len(rest.members) == 1 {
			return costing(commasCost, prepend(member, s, rest))
		}
		return prepend(member, s, rest)
	})
}

// op returns what all the separators say, if they agree.
func (l list[T]) op() (op formula.Op, uniform bool) {
	if len(l.separators) == 0 {
		return commaOnly, true
	}
	op = l.separators[0].op
	return op, !slices.ContainsFunc(l.separators, func(s separator) bool { return s.op != op })
}

func addSeparators(g *chart.Grammar) {
	g.Rule("Conjunction", "and | plus | + | as well as | along/together with", separator{op: formula.And})
	g.Rule("Conjunction", "or [else] | and or [or] | or [,] failing that [,]", separator{op: formula.Or})
	g.Rule("Separator", "Conjunction", nil)
	g.Rule("Separator", ", Conjunction", func(s separator) any { return separator{s.op, 4} })
	g.Rule("Separator", ",", separator{})
	g.Rule("WideSeparator", "Separator", nil)
	g.Rule("WideSeparator", "[,] but/yet/while", separator{formula.And, 2})
}

type joiner func(op formula.Op, parts ...formula.Formula) formula.Formula

// groupings gives the natural ways to combine a list's formulas.
func groupings(l list[formula.Formula], join joiner) (readings []formula.Formula) {
	if len(l.members) == 1 {
		return l.members
	}
	op, uniform := l.op()
	switch {
	case uniform && op == commaOnly:
		return []formula.Formula{join(formula.Or, l.members...), join(formula.And, l.members...)}
	case uniform:
		return []formula.Formula{join(op, l.members...)}
	case slices.ContainsFunc(l.separators, func(s separator) bool { return s.op == commaOnly }):
		return nil
	}
	for _, ops := range [][2]formula.Op{{formula.Or, formula.And}, {formula.And, formula.Or}} {
		outer, inner := ops[0], ops[1]
		if pausesLonger(l.separators, inner) {
			continue
		}
		var parts []formula.Formula
		start := 0
		for i := range l.members {
			if i == len(l.separators) || l.separators[i].op == outer {
				parts, start = append(parts, join(inner, l.members[start:i+1]...)), i+1
			}
		}
		readings = append(readings, join(outer, parts...))
	}
	return readings
}

func pausesLonger(separators []separator, op formula.Op) bool {
	for _, a := range separators {
		if a.op == op && slices.ContainsFunc(separators, func(b separator) bool { return b.op != op && b.pause >= a.pause }) {
			return false
		}
	}
	return true
}

// joinMerging writes "a king or a queen" as one count of both ranks.
func joinMerging(op formula.Op, parts ...formula.Formula) formula.Formula {
	var merged []formula.Formula
	for _, part := range parts {
		if last := len(merged) - 1; op == formula.Or && last >= 0 && isAny(merged[last]) && isAny(part) {
			merged[last] = formula.Any(merged[last].Left.Cards | part.Left.Cards)
		} else {
			merged = append(merged, part)
		}
	}
	return formula.Join(op, merged...)
}

func isAny(f formula.Formula) bool { return f.Same(formula.Any(f.Left.Cards)) }

func isNone(f formula.Formula) bool { return f.Same(formula.None(f.Left.Cards)) }

// opposite negates f in the plainest way.
func opposite(f formula.Formula) formula.Formula {
	switch {
	case f.Op == formula.Not:
		return f.Parts[0]
	case f.Op == formula.AtLeast && f.Right == formula.Num(1) && f.Left.Measure != formula.Number:
		return formula.Compare(f.Left, formula.Equal, formula.Num(0))
	case isNone(f):
		return formula.Any(f.Left.Cards)
	case f.Op < formula.Odd:
		return formula.Compare(f.Left, f.Op.Opposite(), f.Right)
	}
	return formula.Negate(f)
}

func joinEach[T any](op formula.Op, values []T, part func(T) formula.Formula) formula.Formula {
	parts := make([]formula.Formula, len(values))
	for i, value := range values {
		parts[i] = part(value)
	}
	return joinMerging(op, parts...)
}
