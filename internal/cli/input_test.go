package cli

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func printed(t *testing.T, in io.Reader, args ...string) (string, error) {
	var out strings.Builder
	err := run(t.Context(), args, &console{in: in, out: &out, errs: io.Discard})
	return out.String(), err
}

func TestArgumentsAsPeopleTypeThemGiveTheSameResult(t *testing.T) {
	line, _ := printed(t, nil, "table", "puzzle", "--daily", "2026-12-25", "--json")
	var puzzle tablePuzzle
	if err := json.Unmarshal([]byte(line), &puzzle); err != nil {
		t.Fatal(err)
	}
	const link = "https://cards.example/table/?puzzle="
	for command, forms := range map[string][]string{
		"solitaire deal":      {"1617-1618", "１６１７－１６１８", "＃１，６１７-1618"},
		"table puzzle --code": {puzzle.Code, puzzle.Code + ".", "<" + link + puzzle.Code + "&utm=x>", strings.ToUpper(link + puzzle.Code), link + "2026-12-25."},
	} {
		want, _ := printed(t, nil, append(strings.Fields(command), forms[0])...)
		for _, form := range forms {
			if got, err := printed(t, nil, append(strings.Fields(command), form)...); err != nil || got != want {
				t.Errorf("%s %s: %q, %v", command, form, got, err)
			}
		}
	}
}

// endless repeats a line for ever.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("d d d\n", 500)), nil }

func TestInputPastALimitIsRefused(t *testing.T) {
	huge := filepath.Join(t.TempDir(), "huge")
	if err := errors.Join(os.WriteFile(huge, nil, 0o600), os.Truncate(huge, 100<<20)); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		in   io.Reader
		args []string
		want string
	}{
		{nil, []string{"table", "replay", huge}, "limit of 8 MB"},
		{nil, []string{"solitaire", "solve", huge}, "limit of 64 MB"},
		{endless{}, []string{"solitaire", "hint", "-"}, "limit of 8 MB"},
		{strings.NewReader("players 3\n" + strings.Repeat("x", 2<<20)), []string{"table", "replay", "-"}, "line 2: it is over the limit of 1 MB"},
	} {
		if _, err := printed(t, c.in, c.args...); !errors.As(err, new(refusal)) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: %v", c.args, err)
		}
	}
}
