package question_test

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"diplomat/table/question"
)

func TestTheManualsExamplesReadAsItSays(t *testing.T) {
	manual, err := os.ReadFile("../../docs/questions.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := func(from, to string) []string {
		_, rest, _ := strings.Cut(string(manual), from)
		part, _, _ := strings.Cut(rest, to)
		found := regexp.MustCompile("`[^`]+`").FindAllString(part, -1)
		if found == nil {
			t.Fatalf("no examples after %q", from)
		}
		for i := range found {
			found[i] = strings.Trim(found[i], "`")
		}
		return found
	}
	for _, text := range examples("## What you can ask", "Letter case") {
		if _, err := question.Read(text); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
	for i, text := range examples("| About | Spanish", "Accents") {
		if _, err := question.ReadIn(plainLanguages[i%len(plainLanguages)], text); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
	for i, text := range examples("| Ambiguous |", "Anything else") {
		_, err := question.Read(text)
		if plain := i%2 == 1; plain && err != nil || !plain && !errors.As(err, new(*question.AmbiguousError)) {
			t.Errorf("%q: %v", text, err)
		}
	}
	for _, text := range examples("Anything else", "## In Spanish") {
		if _, err := question.Read(text); !errors.As(err, new(*question.NotUnderstoodError)) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
