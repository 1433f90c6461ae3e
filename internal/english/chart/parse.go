package chart

import (
	"reflect"
	"slices"
)

const (
	// A sentence that needs more steps than this is given up.
	stepBudget = 3_000_000
	// A stretch of words with this many meanings is ambiguous enough.
	mostMeanings = 6
)

// Token is a word of the sentence, with each thing that it may stand for.
type Token struct {
	Senses []string
	Marked bool
}

// Result is what [Grammar.Parse] found.
type Result struct {
	// Meanings are the cheapest meanings of the whole sentence.
	Meanings []any
	// Furthest counts the tokens that the longest attempt took.
	Furthest int
	// Objection is the one that reached furthest, over tokens From up to To.
	Objection Objection
	From, To  int
	// GaveUp is set, with no meanings, when the step budget ran out.
	GaveUp bool
}

// span holds a symbol's cheapest meanings from some token up to end.
type span struct {
	end, cost int
	meanings  []any
}

type place struct{ symbol, start int }

type parser struct {
	Result
	tokens []Token
	found  map[place][]span
	steps  int
}

// attempt is one symbol being matched from one token.
type attempt struct {
	*parser
	rule  *rule
	start int
	spans []span
	args  []any
}

// rest is what remains to match once an inner sequence ends.
type rest struct {
	node  *node
	outer *rest
}

// Parse reads all the tokens as the symbol name.
func (g *Grammar) Parse(name string, tokens []Token) Result {
	p := &parser{tokens: tokens, found: make(map[place][]span, 256)}
	for _, s := range p.parse(g.symbols[name], 0) {
		if s.end == len(tokens) && !p.GaveUp {
			p.Meanings = s.meanings
		}
	}
	return p.Result
}

func (p *parser) parse(s *symbol, start int) []span {
	if spans, ok := p.found[place{s.id, start}]; ok {
		return spans
	}
	a := attempt{parser: p, start: start}
	if s.class != nil && start < len(p.tokens) {
		for _, sense := range p.tokens[start].Senses {
			if meaning := s.class(sense); meaning != nil {
				p.Furthest = max(p.Furthest, start+1)
				a.keep(meaning, start+1, 0)
			}
		}
	}
	for i := range s.rules {
		a.rule = &s.rules[i]
		a.match(a.rule.pattern, nil, start, 0)
	}
	p.found[place{s.id, start}] = a.spans
	return a.spans
}

func (a *attempt) match(n *node, then *rest, at, cost int) {
	if a.steps++; a.steps > stepBudget {
		a.GaveUp = true
		return
	}
	switch {
	case n == nil && then == nil:
		a.finish(at, cost)
	case n == nil:
		a.match(then.node, then.outer, at, cost)
	case n.choices != nil:
		after := rest{n.next, then}
		for _, choice := range n.choices {
			a.match(choice, &after, at, cost)
		}
	case n.symbol != nil:
		for _, s := range a.parse(n.symbol, at) {
			for _, meaning := range s.meanings {
				a.args = append(a.args, meaning)
				a.match(n.next, then, s.end, cost+s.cost)
				a.args = a.args[:len(a.args)-1]
			}
		}
	case n.word == Mark:
		if at > 0 && a.tokens[at-1].Marked {
			a.match(n.next, then, at, cost)
		}
	case at < len(a.tokens) && slices.Contains(a.tokens[at].Senses, n.word):
		a.Furthest = max(a.Furthest, at+1)
		a.match(n.next, then, at+1, cost)
	}
}

// nothing is the meaning of words that only have to be there.
type nothing struct{}

func (a *attempt) finish(end, cost int) {
	meaning := a.rule.meaning
	switch {
	case a.rule.action.IsValid():
		// An action costs about as much as this many steps.
		a.steps += 20
		meaning = call(a.rule.action, a.args)
	case meaning == nil:
		meaning = nothing{}
		if i := slices.IndexFunc(a.args, func(arg any) bool { return arg != meaning }); i >= 0 {
			meaning = a.args[i]
		}
	}
	a.keep(meaning, end, cost)
}

func call(action reflect.Value, args []any) any {
	in := make([]reflect.Value, action.Type().NumIn())
	var used uint64
	for i := range in {
		wanted := action.Type().In(i)
		in[i] = reflect.Zero(wanted)
		for j, arg := range args {
			if used&(1<<j) == 0 && reflect.TypeOf(arg) == wanted {
				in[i], used = reflect.ValueOf(arg), used|1<<j
				break
			}
		}
	}
	return action.Call(in)[0].Interface()
}

func (a *attempt) keep(meaning any, end, cost int) {
	switch m := meaning.(type) {
	case nil:
	case Objection:
		if end > a.To || end == a.To && a.start < a.From {
			a.Objection, a.From, a.To = m, a.start, end
		}
	case Several:
		for _, one := range m {
			a.keep(one, end, cost)
		}
	case Costly:
		a.keep(m.Meaning, end, cost+m.Cost)
	default:
		i := slices.IndexFunc(a.spans, func(s span) bool { return s.end == end })
		switch {
		case i < 0:
			a.spans = append(a.spans, span{end, cost, []any{meaning}})
		case cost < a.spans[i].cost:
			a.spans[i] = span{end, cost, []any{meaning}}
		case cost == a.spans[i].cost && len(a.spans[i].meanings) < mostMeanings:
			a.steps += 50
			if !slices.ContainsFunc(a.spans[i].meanings, func(old any) bool { return reflect.DeepEqual(old, meaning) }) {
				a.spans[i].meanings = append(a.spans[i].meanings, meaning)
			}
		}
	}
}
