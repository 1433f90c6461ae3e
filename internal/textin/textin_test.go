package textin

import (
	"maps"
	"testing"
)

func TestLinesAreCleanedAndKeepTheirNumbers(t *testing.T) {
	text := "\ufeffone # \"note\"\r\n\r\n# only a note\n ask “a #1?” yes # note\rlast"
	want := map[int]string{1: "one", 4: `ask "a #1?" yes`, 5: "last"}
	if got := maps.Collect(Lines(text)); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
