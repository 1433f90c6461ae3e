// Package chart finds every parse of a sentence under a grammar whose rules
// compute meanings. It knows nothing about cards.
package chart

import (
	"reflect"
	"strings"
	"unicode"
)

// Grammar is a set of rules. It is safe to share once they are all added.
type Grammar struct {
	symbols map[string]*symbol
	words   map[string]bool
}

type symbol struct {
	id    int
	rules []rule
	class func(sense string) any
}

type rule struct {
	pattern *node
	meaning any
	action  reflect.Value
}

// A node is a word, a symbol, the mark, or a choice among sequences of nodes.
// An empty sequence makes a choice optional.
type node struct {
	word    string
	symbol  *symbol
	choices []*node
	next    *node
}

// Mark in a pattern takes no token, and matches after a token that is Marked.
const Mark = "@"

// What an action may return besides a meaning. Nil rejects the parse.
type (
	// Several holds meanings that are equally natural.
	Several []any
	// Objection rejects the parse, with a reason to give if nothing else fits.
	Objection string
	// Costly is a meaning that loses to a cheaper one for the same words.
	Costly struct {
		Meaning any
		Cost    int
	}
)

// New returns a grammar with no rules.
func New() *Grammar { return &Grammar{symbols: map[string]*symbol{}, words: map[string]bool{}} }

// Rule adds a way to say the symbol name. In the pattern, capitalised words
// are symbols, a/b is either word, | parts alternatives, ( ) group, and [ ]
// may be left out. No symbol may begin with itself.
//
// A nil meaning passes on that of the pattern's first symbol that has one. A
// function is an action: each parameter gets the next meaning of its type
// among the pattern's symbols, or else its zero value. Any other meaning is a
// constant.
func (g *Grammar) Rule(name, pattern string, meaning any) {
	fields := strings.Fields(strings.NewReplacer("(", " ( ", ")", " ) ", "[", " [ ", "]", " ] ", "|", " | ").Replace(pattern))
	r := rule{pattern: g.choice(&fields), meaning: meaning}
	if action := reflect.ValueOf(meaning); action.Kind() == reflect.Func {
		r.action = action
	}
	s := g.symbol(name)
	s.rules = append(s.rules, r)
}

// Class makes name match any one token for which read returns a meaning.
func (g *Grammar) Class(name string, read func(sense string) any) { g.symbol(name).class = read }

// Words returns the words that patterns use.
func (g *Grammar) Words() map[string]bool { return g.words }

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

// choice compiles fields up to and including a closing bracket.
func (g *Grammar) choice(fields *[]string) *node {
	choice := &node{choices: []*node{nil}}
	tail := &choice.choices[0]
	for len(*fields) > 0 {
		field := (*fields)[0]
		*fields = (*fields)[1:]
		switch field {
		case "]":
			choice.choices = append(choice.choices, nil)
			return choice
		case ")":
			return choice
		case "|":
			choice.choices = append(choice.choices, nil)
			tail = &choice.choices[len(choice.choices)-1]
			continue
		case "(", "[":
			*tail = g.choice(fields)
		default:
			*tail = g.leaf(field)
		}
		tail = &(*tail).next
	}
	return choice
}

func (g *Grammar) leaf(field string) *node {
	if strings.Contains(field, "/") {
		choice := &node{}
		for one := range strings.SplitSeq(field, "/") {
			choice.choices = append(choice.choices, g.leaf(one))
		}
		return choice
	}
	if unicode.IsUpper([]rune(field)[0]) {
		return &node{symbol: g.symbol(field)}
	}
	g.words[field] = true
	return &node{word: field}
}
