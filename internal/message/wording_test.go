package message_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"diplomat/card"
	"diplomat/internal/cardwords"
	"diplomat/internal/message"
)

// The pages word the same cases, in web/shared/words/catalogue.test.ts.
func TestWording(t *testing.T) {
	var cases []struct {
		Message message.Message
		Worded  map[string]string
	}
	content, err := os.ReadFile("testdata/worded.json")
	if err = errors.Join(err, json.Unmarshal(content, &cases)); err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	for _, c := range cases {
		for _, language := range message.Languages {
			if got := c.Message.In(language); got != c.Worded[language] {
				t.Errorf("%s in %s: got %q, want %q", c.Message.Kind, language, got, c.Worded[language])
			}
		}
	}
}

func TestSpansAreCardsAndNeverNames(t *testing.T) {
	m := message.And(message.Player("7 of hearts \uFDD0x\uFDD1QS"), cardwords.The(card.New(card.Queen, card.Spades)))
	text, spans := m.Spans()
	if want := []message.Span{{Card: "QS", Start: 24, End: 39}}; text != "7 of hearts xQS and the queen of spades" || !slices.Equal(spans, want) {
		t.Errorf("got %q, %v", text, spans)
	}
}

func TestAnErrorKeepsItsMessage(t *testing.T) {
	wrapped := fmt.Errorf("line 3: %w", message.Seat(2))
	if !errors.Is(wrapped, message.Seat(5)) || errors.Is(wrapped, message.You) || message.Of(wrapped).In("de") != "Platz 2" {
		t.Errorf("lost in %v", wrapped)
	}
	if got := message.Of(errors.New("disk full")).String(); got != "Something went wrong: disk full" {
		t.Error(got)
	}
}

func TestMatch(t *testing.T) {
	for wanted, want := range map[string]string{"": "en", "es-MX": "es", "it, de-CH;q=0.8, en;q=0.5": "de", "ja": "en", "FR": "fr", ";;": "en"} {
		if got := message.Match(wanted); got != want {
			t.Errorf("%q: got %s, want %s", wanted, got, want)
		}
	}
}
