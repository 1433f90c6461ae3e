package chart

import (
	"strings"
	"unicode"
)

type nodeKind uint8

const (
	endNode nodeKind = iota
	wordNode
	symbolNode
	markNode
	forkNode
)

// A pattern is a graph of nodes that leads to one end. A fork goes on to all
// its nexts, and the other kinds to their only one.
type node struct {
	kind   nodeKind
	word   int
	symbol *symbol
	next   []*node
	// first holds the terminals that can come next, and mayEnd says that none
	// has to. They spare the parser nearly all its dead ends.
	first  terminalSet
	mayEnd bool
}

type terminalSet []uint64

func (s terminalSet) has(terminal int) bool {
	return terminal/64 < len(s) && s[terminal/64]>>(terminal%64)&1 != 0
}

func (s *terminalSet) add(terminal int) {
	one := make(terminalSet, terminal/64+1)
	one[terminal/64] = 1 << (terminal % 64)
	s.include(one)
}

func (s *terminalSet) include(other terminalSet) (grew bool) {
	for i, bits := range other {
		if i == len(*s) {
			*s = append(*s, 0)
		}
		grew = grew || bits&^(*s)[i] != 0
		(*s)[i] |= bits
	}
	return grew
}

var spaced = strings.NewReplacer("(", " ( ", ")", " ) ", "[", " [ ", "]", " ] ", "|", " | ")

func (g *Grammar) compile(pattern string) *node {
	fields := strings.Fields(spaced.Replace(pattern))
	return g.choice(&fields, g.node(node{kind: endNode, mayEnd: true}))
}

func (g *Grammar) node(n node) *node {
	g.nodes = append(g.nodes, &n)
	return &n
}

// choice compiles fields from the last back to an opening bracket, so that
// each node is made after the one that follows it.
func (g *Grammar) choice(fields *[]string, then *node) *node {
	var starts []*node
	start := then
	for open := false; !open && len(*fields) > 0; {
		field := (*fields)[len(*fields)-1]
		*fields = (*fields)[:len(*fields)-1]
		switch field {
		case "[":
			starts, open = append(starts, then), true
		case "(":
			open = true
		case "|":
			starts, start = append(starts, start), then
		case ")", "]":
			start = g.choice(fields, start)
		default:
			start = g.leaf(field, start)
		}
	}
	return g.fork(append(starts, start))
}

func (g *Grammar) fork(starts []*node) *node {
	if len(starts) == 1 {
		return starts[0]
	}
	return g.node(node{kind: forkNode, next: starts})
}

func (g *Grammar) leaf(field string, then *node) *node {
	var starts []*node
	for one := range strings.SplitSeq(field, "/") {
		n := g.node(node{kind: wordNode, next: []*node{then}})
		switch _, known := g.words[one]; {
		case one == Mark:
			n.kind = markNode
		case unicode.IsUpper([]rune(one)[0]):
			n.kind, n.symbol = symbolNode, g.symbol(one)
		default:
			if !known {
				g.words[one] = g.newTerminal()
			}
			n.word = g.words[one]
			n.first.add(n.word)
		}
		starts = append(starts, n)
	}
	return g.fork(starts)
}

// Finish readies the grammar, once all its rules are added. Every symbol must
// take at least one token.
func (g *Grammar) Finish() {
	for grew := true; grew; {
		grew = false
		for _, n := range g.nodes {
			if n.kind == symbolNode {
				grew = n.first.include(n.symbol.first) || grew
			}
			if n.kind == forkNode || n.kind == markNode {
				for _, next := range n.next {
					grew = n.first.include(next.first) || grew
					n.mayEnd = n.mayEnd || next.mayEnd
				}
			}
		}
		for _, s := range g.symbols {
			for _, r := range s.rules {
				grew = s.first.include(r.pattern.first) || grew
			}
		}
	}
}
