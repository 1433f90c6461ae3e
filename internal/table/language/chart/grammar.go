// Package chart finds every parse of a sentence under a grammar whose rules
// compute meanings. It knows nothing about cards.
package chart

import (
	"iter"
	"maps"
	"reflect"
	"slices"
)

// Grammar is a set of rules. It is safe to share after [Grammar.Finish].
type Grammar struct {
	symbols map[string]*symbol
	// Words and classes are the terminals, which share one numbering.
	words     map[string]int
	classes   []*symbol
	terminals int
	nodes     []*node
}

type symbol struct {
	id    int
	rules []rule
	first terminalSet
	// kind is the type of all its meanings, if that is declared.
	kind reflect.Type
	// A class reads one token, and is a terminal.
	class    func(sense string) any
	terminal int
}

type rule struct {
	pattern *node
	meaning any
	// cost is what the rule adds at least.
	cost   int
	action reflect.Value
	params []reflect.Type
}

// Mark in a pattern takes no token, and matches after a token that is Marked.
const Mark = "@"

// What an action may return besides a meaning. Nil rejects the parse.
type (
	// Several holds meanings that are equally natural.
	Several []any
	// Objection rejects the parse, with a reason to give if nothing else fits.
	Objection struct{ Reason error }
	// Costly is a meaning that loses to a cheaper one for the same words.
	Costly struct {
		Meaning any
		Cost    int
	}
)

// New returns a grammar with no rules.
func New() *Grammar { return &Grammar{symbols: map[string]*symbol{}, words: map[string]int{}} }

// Rule adds a way to say the symbol name. In the pattern, capitalised words
// are symbols, a/b is either word, | parts alternatives, ( ) group, and [ ]
// may be left out. No symbol may begin with itself.
//
// A nil meaning passes on that of the pattern's first symbol that has one. A
// function is an action: each parameter gets the next meaning of its type
// among the pattern's symbols, or else its zero value. Any other meaning is a
// constant. A [Costly] action is not called where a cheaper meaning is known,
// and must not lower the cost.
func (g *Grammar) Rule(name, pattern string, meaning any) {
	r := rule{pattern: g.compile(pattern), meaning: meaning}
	if costly, ok := meaning.(Costly); ok && costly.Cost > 0 {
		r.meaning, r.cost = costly.Meaning, costly.Cost
	}
	if action := reflect.ValueOf(r.meaning); action.Kind() == reflect.Func {
		r.action, r.params = action, slices.Collect(action.Type().Ins())
	}
	s := g.symbol(name)
	s.rules = append(s.rules, r)
}

// Class makes name match any one token for which read returns a meaning.
func (g *Grammar) Class(name string, read func(sense string) any) {
	s := g.symbol(name)
	s.class, s.terminal = read, g.newTerminal()
	s.first.add(s.terminal)
	g.classes = append(g.classes, s)
}

// Declare gives symbols the type of meaning that example has. A parse that gives one of them any
// other is rejected, where an action would have taken a zero value in its place.
func (g *Grammar) Declare(example any, names ...string) {
	for _, name := range names {
		g.symbol(name).kind = reflect.TypeOf(example)
	}
}

// Words yields the words that patterns use.
func (g *Grammar) Words() iter.Seq[string] { return maps.Keys(g.words) }

// Undefined lists symbols that patterns use and no rule defines.
func (g *Grammar) Undefined() []string {
	var names []string
	for name, s := range g.symbols {
		if s.rules == nil && s.class == nil {
			names = append(names, name)
		}
	}
	return names
}

func (g *Grammar) symbol(name string) *symbol {
	if g.symbols[name] == nil {
		g.symbols[name] = &symbol{id: len(g.symbols)}
	}
	return g.symbols[name]
}

func (g *Grammar) newTerminal() int {
	g.terminals++
	return g.terminals - 1
}
