//go:build !js

package message

import (
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	icu "github.com/kaptinlin/messageformat-go/v1"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/number"
	"golang.org/x/text/unicode/norm"
)

// While a message is being worded, Unicode's noncharacters mark its cards and names. A card's code follows its end.
const (
	cardStart = "\uFDD0"
	cardEnd   = "\uFDD1"
	nameStart = "\uFDD2"
)

var unmark = strings.NewReplacer(cardStart, "", cardEnd, "", nameStart, "")

// In words the message in one of [Languages], or else in English.
func (m Message) In(language string) string {
	c, known := catalogues[language]
	if !known {
		c = catalogues[English]
	}
	text, _ := spansOf(c().word(m, ""))
	return text
}

// Spans words the message in English, and says where it names single cards.
func (m Message) Spans() (string, []Span) { return spansOf(catalogues[English]().word(m, "")) }

func spansOf(marked string) (string, []Span) {
	pieces := strings.Split(strings.ReplaceAll(marked, nameStart, ""), cardStart)
	text := pieces[0]
	var spans []Span
	for _, piece := range pieces[1:] {
		name, rest, _ := strings.Cut(piece, cardEnd)
		spans = append(spans, Span{rest[:2], len(text), len(text) + len(name)})
		text += name + rest[2:]
	}
	return text, spans
}

// word gives a message in a grammatical form, such as "acc".
func (c catalogue) word(m Message, form string) string {
	parse, known := c.messages[m.Kind]
	if !known {
		return m.Kind
	}
	tokens, _ := parse()
	text := phrase{c, m, form}.write(tokens, 0)
	if m.Kind == "card.name" {
		return fmt.Sprint(cardStart, text, cardEnd, m.Args["rank"], m.Args["suit"])
	}
	return text
}

// phrase is a message that is being worded.
type phrase struct {
	catalogue
	message Message
	form    string
}

func (p phrase) write(tokens []icu.Token, count float64) string {
	var text strings.Builder
	for _, token := range tokens {
		switch token := token.(type) {
		case *icu.Content:
			text.WriteString(token.Value)
		case *icu.PlainArg:
			text.WriteString(p.argument(token.Arg))
		case *icu.Octothorpe:
			text.WriteString(p.numbers.Sprint(number.Decimal(count)))
		case *icu.FunctionArg:
			if n := p.number(token.Arg); strings.TrimSpace(p.write(token.Param, 0)) == "percent" {
				text.WriteString(p.numbers.Sprint(number.Percent(math.Round(n*100) / 100)))
			} else {
				text.WriteString(p.numbers.Sprint(number.Decimal(n)))
			}
		case *icu.Select:
			text.WriteString(p.write(p.choose(token), p.number(token.Arg)))
		}
	}
	return text.String()
}

var pluralCategories = map[plural.Form]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

func (p phrase) choose(choice *icu.Select) []icu.Token {
	keys := []string{p.argument(choice.Arg), "other"}
	if choice.Type != "select" {
		rules, n := plural.Cardinal, p.number(choice.Arg)
		if choice.Type == "selectordinal" {
			rules = plural.Ordinal
		}
		// Counts are whole, or have one decimal.
		tenths := int(math.Round(math.Abs(n) * 10))
		decimals := min(tenths%10, 1)
		keys = []string{"=" + keys[0], pluralCategories[rules.MatchPlural(p.tag, tenths/10, decimals, decimals, tenths%10, tenths%10)], "other"}
	}
	for _, key := range keys {
		for _, option := range choice.Cases {
			if option.Key == key {
				return option.Tokens
			}
		}
	}
	return nil
}

func (p phrase) number(name string) float64 {
	if n, isWhole := p.message.Args[name].(int); isWhole {
		return float64(n)
	}
	n, _ := p.message.Args[name].(float64)
	return n
}

// argument words a placeholder such as card, card_acc or card_acc_cap.
func (p phrase) argument(placeholder string) string {
	if placeholder == "form" {
		return p.form
	}
	name, form, _ := strings.Cut(placeholder, "_")
	if last := strings.LastIndex(placeholder, "_"); last >= 0 {
		if change, builtIn := builtInForms[placeholder[last+1:]]; builtIn {
			return change(p.argument(placeholder[:last]))
		}
	} else {
		form = p.form
	}
	switch value := p.message.Args[name].(type) {
	case Message:
		return p.word(value, form)
	case map[string]any: // A message that has been through JSON.
		kind, _ := value["kind"].(string)
		args, _ := value["args"].(map[string]any)
		return p.word(Message{kind, args}, form)
	default:
		if p.message.Kind == "player.named" {
			return nameStart + unmark.Replace(fmt.Sprint(value))
		}
		return unmark.Replace(fmt.Sprint(value))
	}
}

var builtInForms = map[string]func(string) string{
	"cap":     capital,
	"initial": initial,
	"vowel":   func(text string) string { return fmt.Sprint(strings.ContainsAny(initial(text), "aeiou")) },
}

// capital leaves a name alone, since its mark comes first.
func capital(text string) string {
	rest := strings.TrimLeft(text, cardStart+"¿¡")
	first, size := utf8.DecodeRuneInString(rest)
	if size == 0 {
		return text
	}
	return text[:len(text)-len(rest)] + string(unicode.ToUpper(first)) + rest[size:]
}

func initial(text string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(norm.NFD.String(strings.ToLower(unmark.Replace(text))), "h"))
	return string(first)
}
