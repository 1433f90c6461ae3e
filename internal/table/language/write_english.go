package language

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"diplomat/internal/message"
	"diplomat/locales"
)

// InEnglish words a question as its String method does, but also in a browser's engine. That has no
// room for the ICU library, and still needs the English, since [Words] chooses by reading it back.
func InEnglish(question message.Message) string { return english(question, "") }

func wordCount(phrase message.Message) int { return strings.Count(InEnglish(phrase), " ") + 1 }

// segment is some text and then a placeholder, which may choose among cases.
type segment struct {
	text, placeholder string
	cases             map[string][]segment
}

var englishPhrases = sync.OnceValue(func() map[string]func() []segment {
	var texts map[string]string
	for _, file := range locales.EnglishQuestions() {
		_ = json.Unmarshal(file, &texts) // CI has checked the files.
	}
	phrases := map[string]func() []segment{}
	for kind, text := range texts {
		phrases[kind] = sync.OnceValue(func() []segment {
			all, _ := segments(text)
			return all
		})
	}
	return phrases
})

// segments reads the ICU that English questions use, which is plain arguments and choices.
// It stops at the end or a closing brace, and returns what follows.
func segments(text string) (all []segment, rest string) {
	for {
		i := strings.IndexAny(text, "{}")
		if i < 0 {
			return append(all, segment{text: text}), ""
		}
		s := segment{text: text[:i]}
		if text[i] == '}' {
			return append(all, s), text[i+1:]
		}
		end := i + strings.IndexAny(text[i:], ",}")
		if s.placeholder, text = text[i+1:end], text[end:]; text[0] == ',' {
			s.cases = map[string][]segment{}
			_, text, _ = strings.Cut(text[1:], ",")
			for text[0] != '}' {
				key, body, _ := strings.Cut(text, "{")
				s.cases[strings.Trim(key, " =")], text = segments(body)
			}
		}
		all, text = append(all, s), text[1:]
	}
}

func english(m message.Message, form string) string {
	var text strings.Builder
	phrase{m, form}.write(&text, englishPhrases()[m.Kind]())
	return text.String()
}

// phrase is a message in one of its forms.
type phrase struct {
	message message.Message
	form    string
}

func (p phrase) write(text *strings.Builder, all []segment) {
	for _, s := range all {
		text.WriteString(s.text)
		if s.cases != nil {
			chosen, found := s.cases[p.value(s.placeholder)]
			if !found {
				chosen = s.cases["other"]
			}
			p.write(text, chosen)
		} else if s.placeholder != "" {
			text.WriteString(p.value(s.placeholder))
		}
	}
}

func (p phrase) value(placeholder string) string {
	if placeholder == "form" {
		return p.form
	}
	name, form, _ := strings.Cut(placeholder, "_")
	switch value := p.message.Args[name].(type) {
	case string:
		return value
	case message.Message:
		if form == "cap" {
			text := english(value, p.form)
			return strings.ToUpper(text[:1]) + text[1:]
		}
		return english(value, cmp.Or(form, p.form))
	default:
		return fmt.Sprint(value)
	}
}
