package chart

import (
	"reflect"
	"slices"
	"sync"
)

const (
	// A stretch of words with this many meanings is ambiguous enough.
	mostMeanings = 6
	// A long list has a span for every stretch of it. Only its shortest and
	// longest are kept, as in a beam search, or the work would grow as its cube.
	keptSpans = 5
	// What an action, and a comparison of meanings, cost in steps.
	actionSteps     = 20
	comparisonSteps = 40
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
	Objection error
	From, To  int
	// GaveUp is set, with no meanings, when Steps passed the budget.
	GaveUp bool
	Steps  int
}

// span holds a symbol's cheapest meanings from some token up to end.
type span struct {
	end, cost int
	meanings  []any
}

type parser struct {
	Result
	budget int
	tokens []Token
	// terminals[i] lists what token i can be. There are none at the end.
	terminals [][]int
	// found holds the spans of each symbol from each token, once sought.
	found map[int][]span
	// args is a stack of the meanings that the open rules have matched.
	args []any
}

// attempt is one symbol being matched from one token.
type attempt struct {
	*parser
	kind            reflect.Type
	rule            *rule
	start, firstArg int
	spans           []span
}

// Parse reads all the tokens as the symbol name, in a budget of steps.
func (g *Grammar) Parse(name string, tokens []Token, budget int) Result {
	p := g.newParser(tokens, budget)
	defer p.release()
	for _, s := range p.parse(g.symbols[name], 0) {
		if s.end == len(tokens) && !p.GaveUp {
			p.Meanings = s.meanings
		}
	}
	return p.Result
}

// Find returns a meaning for each of the longest stretches, from left to right,
// that read as the symbol name.
func (g *Grammar) Find(name string, tokens []Token, budget int) (meanings []any) {
	p := g.newParser(tokens, budget)
	defer p.release()
	for start := 0; start < len(tokens); start++ {
		if spans := p.parse(g.symbols[name], start); len(spans) > 0 {
			longest := slices.MaxFunc(spans, func(a, b span) int { return a.end - b.end })
			meanings, start = append(meanings, longest.meanings[0]), longest.end-1
		}
	}
	return meanings
}

// Longest counts the tokens of the longest stretch from start that reads as the symbol name, which must be a small one.
func (g *Grammar) Longest(name string, tokens []Token, start int) (length int) {
	const mostTokens, budget = 12, 5000
	p := g.newParser(tokens[start:min(start+mostTokens, len(tokens))], budget)
	defer p.release()
	for _, s := range p.parse(g.symbols[name], 0) {
		length = max(length, s.end)
	}
	return length
}

// spareMemos saves making a table for each of the many parses that one keystroke tries.
var spareMemos = sync.Pool{New: func() any { return make(map[int][]span, 128) }}

func (p *parser) release() {
	// Clearing a large one would slow every later parse.
	const largestKept = 400
	if len(p.found) <= largestKept {
		clear(p.found)
		spareMemos.Put(p.found)
	}
}

func (g *Grammar) newParser(tokens []Token, budget int) *parser {
	p := &parser{budget: budget, tokens: tokens, terminals: make([][]int, len(tokens)+1), found: spareMemos.Get().(map[int][]span)}
	for i, t := range tokens {
		for _, sense := range t.Senses {
			if word, ok := g.words[sense]; ok {
				p.terminals[i] = append(p.terminals[i], word)
			}
			for _, s := range g.classes {
				if s.class(sense) != nil {
					p.terminals[i] = append(p.terminals[i], s.terminal)
				}
			}
		}
	}
	return p
}

func (p *parser) parse(s *symbol, start int) []span {
	key := s.id*len(p.terminals) + start
	if spans, ok := p.found[key]; ok {
		return spans
	}
	a := attempt{parser: p, kind: s.kind, start: start, firstArg: len(p.args)}
	if s.class != nil {
		p.Furthest = max(p.Furthest, start+1)
		for _, sense := range p.tokens[start].Senses {
			a.keep(s.class(sense), start+1, 0)
		}
	}
	for i := range s.rules {
		if a.rule = &s.rules[i]; p.allows(a.rule.pattern, start) {
			a.match(a.rule.pattern, start, 0)
		}
	}
	if len(a.spans) > 2*keptSpans {
		slices.SortFunc(a.spans, func(a, b span) int { return a.end - b.end })
		a.spans = slices.Delete(a.spans, keptSpans, len(a.spans)-keptSpans)
	}
	p.found[key] = a.spans
	return a.spans
}

func (p *parser) allows(n *node, at int) bool {
	for _, terminal := range p.terminals[at] {
		if n.first.has(terminal) {
			return true
		}
	}
	return n.mayEnd
}

// match takes a node that allows the token at which it stands.
func (a *attempt) match(n *node, at, cost int) {
	if a.Steps++; a.Steps > a.budget {
		a.GaveUp = true
		return
	}
	switch n.kind {
	case endNode:
		a.finish(at, cost)
	case wordNode:
		a.Furthest = max(a.Furthest, at+1)
		a.follow(n, at+1, cost)
	case symbolNode:
		for _, s := range a.parse(n.symbol, at) {
			for _, meaning := range s.meanings {
				a.args = append(a.args, meaning)
				a.follow(n, s.end, cost+s.cost)
				a.args = a.args[:len(a.args)-1]
			}
		}
	case markNode:
		if at > 0 && a.tokens[at-1].Marked {
			a.follow(n, at, cost)
		}
	case forkNode:
		a.follow(n, at, cost)
	}
}

func (a *attempt) follow(n *node, at, cost int) {
	a.Steps++
	for _, next := range n.next {
		if a.allows(next, at) {
			a.match(next, at, cost)
		}
	}
}

// nothing is the meaning of words that only have to be there.
type nothing struct{}

func (a *attempt) finish(end, cost int) {
	meaning, args := a.rule.meaning, a.args[a.firstArg:]
	cost += a.rule.cost
	switch {
	case a.rule.cost > 0 && slices.ContainsFunc(a.spans, func(s span) bool { return s.end == end && s.cost < cost }):
		return
	case a.rule.action.IsValid():
		// An action's work grows with the lists that it is handed.
		a.Steps += actionSteps + (end-a.start)/8
		meaning = a.rule.call(args)
	case meaning == nil:
		meaning = nothing{}
		if i := slices.IndexFunc(args, func(arg any) bool { return arg != meaning }); i >= 0 {
			meaning = args[i]
		}
	}
	a.keep(meaning, end, cost)
}

func (r *rule) call(args []any) any {
	in := make([]reflect.Value, 0, 6)
	var used uint64
	for i, wanted := range r.params {
		for j, arg := range args {
			if used&(1<<j) == 0 && reflect.TypeOf(arg) == wanted {
				in, used = append(in, reflect.ValueOf(arg)), used|1<<j
				break
			}
		}
		if len(in) == i {
			in = append(in, reflect.Zero(wanted))
		}
	}
	return r.action.Call(in)[0].Interface()
}

func (a *attempt) keep(meaning any, end, cost int) {
	switch m := meaning.(type) {
	case nil:
	case Objection:
		if end > a.To || end == a.To && a.start < a.From {
			a.Objection, a.From, a.To = m.Reason, a.start, end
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
		case a.kind != nil && reflect.TypeOf(meaning) != a.kind:
		case i < 0:
			a.spans = append(a.spans, span{end, cost, []any{meaning}})
		case cost < a.spans[i].cost:
			a.spans[i] = span{end, cost, []any{meaning}}
		case cost == a.spans[i].cost && len(a.spans[i].meanings) < mostMeanings:
			a.Steps += comparisonSteps + (end-a.start)/2
			if !slices.ContainsFunc(a.spans[i].meanings, func(old any) bool { return reflect.DeepEqual(old, meaning) }) {
				a.spans[i].meanings = append(a.spans[i].meanings, meaning)
			}
		}
	}
}
