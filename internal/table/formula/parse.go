package formula

import (
	"slices"
	"strconv"
	"strings"

	"diplomat/card"
	"diplomat/internal/message"
)

// SyntaxError marks the bytes from Start to End of a text that [Parse] refused.
type SyntaxError struct {
	Start, End int
	Reason     message.Message
}

func (e *SyntaxError) Error() string { return e.Reason.Error() }

func (e *SyntaxError) Unwrap() error { return e.Reason }

// Quoted is part of a question in quotation marks.
func Quoted(text string) message.Message { return message.New("reading.quoted", "text", text) }

// Parse reads the notation, with or without its braces, in any letter case.
func Parse(text string) (Formula, error) {
	if TooLong(text) {
		return Formula{}, ErrTooLong
	}
	p := &parser{scanner: scanner{text: text}}
	p.advance()
	braced := p.take("{")
	f := p.joined(Or)
	if braced {
		p.expect("}")
	}
	if p.token != "" {
		p.fail(message.New("formula.joint", "and", Quoted("and"), "or", Quoted("or")))
	}
	if p.err == nil {
		p.err = f.Check()
	}
	if p.err != nil {
		return Formula{}, p.err
	}
	return f, nil
}

// After its first error the parser sees no more tokens, and so unwinds.
type parser struct {
	scanner
	depth int
	err   error
}

func (p *parser) stop(err error) {
	if p.err == nil {
		p.err = err
	}
	p.token = ""
}

func (p *parser) fail(wanted message.Message) {
	reason := message.New("formula.endsEarly", "wanted", wanted)
	if p.token != "" {
		escaped := strconv.Quote(strings.ToValidUTF8(p.text[p.start:min(p.end, p.start+24)], ""))
		reason = message.New("formula.unexpected", "wanted", wanted, "found", Quoted(escaped[1:len(escaped)-1]))
	}
	p.stop(&SyntaxError{p.start, p.end, reason})
}

func (p *parser) take(token string) bool {
	if p.token != token {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(token string) {
	if !p.take(token) {
		p.fail(Quoted(token))
	}
}

func (p *parser) joined(op Op) Formula {
	var parts []Formula
	for more := true; more; more = p.take(opNames[op]) {
		if op == Or {
			parts = append(parts, p.joined(And))
		} else {
			parts = append(parts, p.operand())
		}
	}
	return Join(op, parts...)
}

func (p *parser) operand() Formula {
	// A level of the tree may be written with a bracket as well as a word.
	if p.depth++; p.depth > 2*MaxDepth+2 {
		p.stop(ErrTooDeep)
	}
	defer func() { p.depth-- }()
	switch {
	case p.take("not"):
		return Negate(p.operand())
	case p.take("("):
		defer p.expect(")")
		return p.joined(Or)
	case p.take("odd"):
		p.expect("(")
		defer p.expect(")")
		return IsOdd(p.term())
	}
	left := p.term()
	op := slices.Index(opNames[:Odd], p.token)
	if op < 0 {
		p.fail(message.New("formula.comparison", "signs", "= != < <= > >="))
		return Formula{}
	}
	p.advance()
	return Compare(left, Op(op), p.term())
}

func (p *parser) term() Term {
	measure := slices.Index(measureNames[:], p.token)
	if measure <= 0 {
		return Num(p.number(message.New("formula.term")))
	}
	p.advance()
	t := Term{Measure: Measure(measure)}
	p.expect("(")
	if t.Measure == Ranks || t.Measure == Suits {
		t.N = p.number(message.New("formula.number"))
		p.expect(",")
	}
	for more := true; more; more = p.take(",") {
		t.Cards |= p.cards()
	}
	p.expect(")")
	return t
}

func (p *parser) number(wanted message.Message) int {
	n, err := strconv.Atoi(p.token)
	if err != nil {
		p.fail(wanted)
		return 0
	}
	p.advance()
	return n
}

func (p *parser) cards() card.Set {
	cards := readPattern(p.token)
	if cards == 0 {
		p.fail(message.New("formula.cards"))
		return 0
	}
	p.advance()
	return cards
}

func readPattern(text string) card.Set {
	if text == "*" || text == "**" {
		return card.Deck
	}
	if rest, ok := strings.CutPrefix(text, "*"); ok {
		if suit, err := card.ParseSuit(rest); err == nil {
			return card.OfSuit(suit)
		}
	} else if rest, ok := strings.CutSuffix(text, "*"); ok {
		if rank, err := card.ParseRank(rest); err == nil {
			return card.OfRank(rank)
		}
	} else if c, err := card.Parse(text); err == nil {
		return card.SetOf(c)
	}
	return 0
}
