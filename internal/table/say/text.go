// Package say words cards, ranks and players for the sentences of proofs, hints
// and reviews. A sentence is put together from these pieces, so it knows where
// it names a card, and a player's name is never searched for in finished text.
package say

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"diplomat/card"
)

// Text is a phrase or a few sentences.
type Text struct {
	Words string
	// Cards are the places where Words name single cards, in order.
	Cards []Mention
	// named is set when Words start with a player's name, whose case is theirs to choose.
	named bool
}

// Mention says that the bytes from Start up to End name a card, as "7 of hearts" does.
type Mention struct {
	Card       card.Card
	Start, End int
}

func (t Text) String() string { return t.Words }

// Phrase puts an argument in place of each %v. A [Text] keeps its mentions, a
// card is written as by [Card], and anything else as by [fmt.Sprint].
func Phrase(format string, args ...any) Text {
	var t Text
	for i, literal := range strings.Split(format, "%v") {
		if i > 0 {
			t.add(textOf(args[i-1]))
		}
		t.add(Text{Words: literal})
	}
	return t
}

// Sentence is [Phrase] with a capital letter.
func Sentence(format string, args ...any) Text {
	t := Phrase(format, args...)
	if first, size := utf8.DecodeRuneInString(t.Words); size == 1 && !t.named {
		t.Words = string(unicode.ToUpper(first)) + t.Words[size:]
	}
	return t
}

// Join puts a separator between the texts that are not empty.
func Join(separator string, texts ...Text) Text {
	var t Text
	for _, next := range texts {
		if t.Words != "" && next.Words != "" {
			t.Words += separator
		}
		t.add(next)
	}
	return t
}

// List writes "a, b and c", with the given conjunction.
func List(conjunction string, items ...Text) Text {
	if len(items) < 2 {
		return Join("", items...)
	}
	last := len(items) - 1
	return Join(" "+conjunction+" ", Join(", ", items[:last]...), items[last])
}

func textOf(arg any) Text {
	switch arg := arg.(type) {
	case Text:
		return arg
	case card.Card:
		return Card(arg)
	}
	return Text{Words: fmt.Sprint(arg)}
}

func (t *Text) add(next Text) {
	if t.Words == "" {
		t.named = next.named
	}
	for _, m := range next.Cards {
		t.Cards = append(t.Cards, Mention{m.Card, m.Start + len(t.Words), m.End + len(t.Words)})
	}
	t.Words += next.Words
}
