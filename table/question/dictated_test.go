package question_test

import (
	"errors"
	"slices"
	"testing"

	"diplomat/table/question"
)

func TestDictatedQuestionsAreReadOrSuggestedAndNeverMisread(t *testing.T) {
	var read, suggested int
	questions := labelledIn(t, "dictated.txt")
	for _, q := range questions {
		want, err := question.Parse(q.label)
		if err != nil {
			t.Fatal(err)
		}
		meant := func(f question.Formula) bool { _, differs := tellingHand(f, want); return !differs }
		got, err := question.Read(q.text)
		refusal, refused := errors.AsType[*question.NotUnderstoodError](err)
		ambiguous, _ := errors.AsType[*question.AmbiguousError](err)
		switch {
		case err == nil && meant(got):
			read++
		case err == nil:
			t.Errorf("%q is misread as %q", q.text, got.English())
		case refused && refusal.Suggestion != "" && meant(mustRead(t, refusal.Suggestion)),
			ambiguous != nil && slices.ContainsFunc(ambiguous.Readings, meant):
			suggested++
		default:
			t.Logf("missed %q: %v", q.text, err)
		}
	}
	t.Logf("of %d, %d are read and %d suggested", len(questions), read, suggested)
	if missed := len(questions) - read - suggested; missed > 0 {
		t.Errorf("%d are missed", missed)
	}
}

func mustRead(t *testing.T, text string) question.Formula {
	t.Helper()
	f, err := question.Read(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return f
}
