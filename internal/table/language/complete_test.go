package language

import (
	"slices"
	"testing"
)

func TestCompletions(t *testing.T) {
	for _, c := range []struct{ typed, offered, withheld string }{
		{"do y", "Do you have any ", "Are all your cards "},
		{"any red k", "any red kings ", "any red hearts "},
		{"any even ", "any even cards ", "any even kings "},
		{"do you have the 7 ", "do you have the 7 of hearts ", "do you have the 7 kings "},
		{"more hearts ", "more hearts than ", "more hearts spades "},
		{"any hearts hi", "any hearts higher than ", "any hearts highest "},
	} {
		if got := English.Complete(c.typed); !slices.Contains(got, c.offered) || slices.Contains(got, c.withheld) {
			t.Errorf("Complete(%q) = %q", c.typed, got)
		}
	}
}
